"""A game of Dress for the Occasion, and how a finished round scores."""

from dataclasses import dataclass, field
from typing import TypeAlias

from game.fashion.deck import Deck
from game.fashion.draft import Draft
from game.fashion.outfit import Outfit
from game.fashion.shapes import ShapesBySeat
from game.fashion.table import Look, Phase
from game.fashion.themes import Theme, lettered
from game.players import clockwise
from game.saves.codec import OPTIONAL

FEWEST, MOST = 3, 6
ROUNDS = 3
ROUND_COUNTS = (1, 2, 3, 4, 5)

# A letter for each seat's outfit, and None for the guesser's own.
Ballot: TypeAlias = tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, all of it public. Letters, outfits and ballots are by seat."""

    first: int
    themes: tuple[Theme, ...]
    letters: tuple[str, ...]
    outfits: tuple[Outfit, ...]
    ballots: tuple[Ballot, ...]

    @property
    def looks(self) -> tuple[Look, ...]:
        """In the order of the reveal."""
        return tuple(
            Look(seat, lettered(self.themes, self.letters[seat]), self.outfits[seat])
            for seat in clockwise(self.first, len(self.outfits))
        )

    def guessed_by(self, designer: int) -> tuple[int, ...]:
        """The seats that guessed this designer's theme."""
        letter = self.letters[designer]
        return tuple(seat for seat, ballot in enumerate(self.ballots) if ballot[designer] == letter)

    def right_guesses(self, seat: int) -> int:
        return sum(seat in self.guessed_by(designer) for designer in range(len(self.letters)))

    def points(self, seat: int) -> int:
        return self.right_guesses(seat) + len(self.guessed_by(seat))


@dataclass(frozen=True, slots=True)
class State:
    """`first` began the first round. Letters, outfits and ballots are this round's, by seat."""

    players: tuple[str, ...]
    seed: int
    first: int
    deck: Deck
    history: tuple[Round, ...] = ()
    letters: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    outfits: tuple[Outfit | None, ...] = ()
    ballots: tuple[Ballot | None, ...] = ()
    rounds: int = field(default=ROUNDS, metadata=OPTIONAL)
    dealt_templates: bool = field(default=False, metadata=OPTIONAL)
    scissors: bool = field(default=False, metadata=OPTIONAL)
    dealt_shapes: bool = field(default=False, metadata=OPTIONAL)
    shapes: ShapesBySeat = field(default=(), metadata=OPTIONAL)

    @property
    def designers(self) -> tuple[int, ...]:
        """Everyone, from this round's first player. Nobody once the game is over."""
        if len(self.history) == self.rounds:
            return ()
        return clockwise(self.first + len(self.history), len(self.players))

    @property
    def draft(self) -> Draft:
        one_of_each = self.dealt_templates or len(self.players) == MOST
        return Draft(self.designers, self.picks, one_of_each)

    @property
    def phase(self) -> Phase:
        if not self.designers:
            return Phase.OVER
        if not self.draft.is_over:
            return Phase.DRAFT
        return Phase.DESIGN if None in self.outfits else Phase.GUESS
