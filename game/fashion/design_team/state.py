"""A game of Design Team."""

from dataclasses import dataclass, field

from game.fashion.deck import Deck
from game.fashion.design_team.claims import Claim
from game.fashion.outfit import Outfit
from game.fashion.shapes import ShapesBySeat
from game.fashion.table import Look, Phase
from game.fashion.themes import Theme, lettered
from game.players import clockwise
from game.saves.codec import OPTIONAL

FEWEST, MOST = 2, 6
ROUNDS = 6
ROUND_COUNTS = (3, 6)


@dataclass(frozen=True, slots=True)
class Entry:
    """An outfit on show, which says nothing of its theme."""

    designer: int
    outfit: Outfit


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round. The true `letters` and the Police's `matches` follow `entries`."""

    police: int
    themes: tuple[Theme, ...]
    entries: tuple[Entry, ...]
    letters: tuple[str, ...]
    matches: tuple[str, ...]

    @property
    def is_won(self) -> bool:
        return self.matches == self.letters

    @property
    def looks(self) -> tuple[Look, ...]:
        """In the order of the reveal."""
        return tuple(
            Look(entry.designer, lettered(self.themes, letter), entry.outfit)
            for entry, letter in zip(self.entries, self.letters, strict=True)
        )


@dataclass(frozen=True, slots=True)
class State:
    """`first` was the first Police. Claims and their outfits are this round's, by seat."""

    players: tuple[str, ...]
    seed: int
    first: int
    deck: Deck
    history: tuple[Round, ...] = ()
    claims: tuple[tuple[Claim, ...], ...] = ()
    agreed: frozenset[int] = frozenset()
    outfits: tuple[tuple[Outfit, ...], ...] = ()
    rounds: int = field(default=ROUNDS, metadata=OPTIONAL)
    scissors: bool = field(default=False, metadata=OPTIONAL)
    dealt_shapes: bool = field(default=False, metadata=OPTIONAL)
    shapes: ShapesBySeat = field(default=(), metadata=OPTIONAL)

    @property
    def police(self) -> int:
        return (self.first + len(self.history)) % len(self.players)

    @property
    def designers(self) -> tuple[int, ...]:
        """From the Police's left. Nobody once the game is over."""
        if len(self.history) == self.rounds:
            return ()
        return clockwise(self.police, len(self.players))[1:]

    @property
    def phase(self) -> Phase:
        if not self.designers:
            return Phase.OVER
        if self.agreed != set(self.designers):
            return Phase.PLAN
        return Phase.MATCH if all(self.outfits[seat] for seat in self.designers) else Phase.DESIGN

    def claims_besides(self, seat: int) -> list[Claim]:
        return [claim for other in self.designers if other != seat for claim in self.claims[other]]
