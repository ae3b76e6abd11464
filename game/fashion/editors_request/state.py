"""A game of Editor's Request, and who does what in each of its rounds."""

from dataclasses import dataclass, field

from game.fashion.deck import Deck
from game.fashion.draft import Draft
from game.fashion.outfit import Outfit
from game.fashion.shapes import ShapesBySeat
from game.fashion.table import Look, Phase, highest
from game.fashion.themes import Theme
from game.players import clockwise
from game.saves.codec import OPTIONAL

FEWEST, MOST = 3, 6
THEMES_OFFERED = 5
# A duel seats two designers and their Editor, and is won with this many tokens.
DUEL_SEATS = 3
DUEL_TOKENS = 3


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round. A guest `editor` is None. Outfits follow `designers`, as they walked."""

    editor: int | None
    theme: Theme
    designers: tuple[int, ...]
    outfits: tuple[Outfit, ...]
    winner: int

    @property
    def looks(self) -> tuple[Look, ...]:
        made = zip(self.designers, self.outfits, strict=True)
        return tuple(Look(seat, self.theme, outfit) for seat, outfit in made)


@dataclass(frozen=True, slots=True)
class State:
    """`first` was the first Editor. `outfits` is by seat, and empty unless a round is under way.

    `editor` is None for a guest, and between rounds. `shared` means that a tied table stopped.
    """

    players: tuple[str, ...]
    seed: int
    first: int
    deck: Deck
    history: tuple[Round, ...] = ()
    editor: int | None = None
    theme: Theme | None = None
    picks: tuple[str, ...] = ()
    outfits: tuple[Outfit | None, ...] = ()
    shared: bool = False
    dealt_templates: bool = field(default=False, metadata=OPTIONAL)
    duel: bool = field(default=False, metadata=OPTIONAL)
    scissors: bool = field(default=False, metadata=OPTIONAL)
    dealt_shapes: bool = field(default=False, metadata=OPTIONAL)
    shapes: ShapesBySeat = field(default=(), metadata=OPTIONAL)

    @property
    def designers(self) -> tuple[int, ...]:
        return designers_for(self, self.editor) if self.outfits else ()

    @property
    def draft(self) -> Draft:
        return Draft(self.designers, self.picks, one_of_each=self.dealt_templates)

    @property
    def phase(self) -> Phase:
        if not self.outfits:
            undecided = len(leaders(self)) == len(self.players) and not self.shared
            return Phase.ALL_TIED if undecided else Phase.OVER
        if self.theme is None:
            return Phase.THEME
        if not self.draft.is_over:
            return Phase.DRAFT
        all_in = all(self.outfits[seat] for seat in self.designers)
        return Phase.JUDGE if all_in else Phase.DESIGN


def scores(state: State) -> tuple[int, ...]:
    awards = [past.winner for past in state.history]
    return tuple(map(awards.count, range(len(state.players))))


def leaders(state: State) -> tuple[int, ...]:
    return highest((tokens,) for tokens in scores(state))


def all_have_edited(state: State) -> bool:
    return not state.duel and len(state.history) >= len(state.players)


def possible_editors(state: State) -> tuple[int | None, ...]:
    """Who may edit the round after `state.history`. Nobody if the game is won."""
    seats, tied = len(state.players), leaders(state)
    if state.duel:
        return () if DUEL_TOKENS in scores(state) else (state.first,)
    if not all_have_edited(state):
        return ((state.first + len(state.history)) % seats,)
    if len(tied) == 1:
        return ()
    return tuple(seat for seat in range(seats) if seat not in tied) or (None,)


def designers_for(state: State, editor: int | None) -> tuple[int, ...]:
    """From the Editor's left: everyone else, or in the tie-break only the tied."""
    if state.duel:
        # The Editor never moves, so the two take turns to go first.
        rivals = clockwise(state.first, DUEL_SEATS)[1:]
        return rivals[::-1] if len(state.history) % 2 else rivals
    # A guest sits where the next Editor would have come from: just before the first.
    order = clockwise(state.first if editor is None else editor + 1, len(state.players))
    taking_part = leaders(state) if all_have_edited(state) else order
    return tuple(seat for seat in order if seat != editor and seat in taking_part)
