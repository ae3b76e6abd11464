"""How Editor's Request is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from game.errors import IllegalMove
from game.fashion.deck import clear, deal, new_deck
from game.fashion.editors_request.state import (
    FEWEST,
    MOST,
    THEMES_OFFERED,
    Round,
    State,
    designers_for,
    possible_editors,
)
from game.fashion.moves import Design, TakeTemplate, check_design, check_turn
from game.fashion.table import Phase, first_seat, handed_in, refuse_options, with_seat
from game.fashion.themes import LONGEST_THEME, Theme, is_sayable
from game.players import likeness, seated, tidy
from game.shuffle import chosen

# A guest Editor has no seat, and nor has the table as a whole. This one moves for them.
SPOKESPERSON = 0


@dataclass(frozen=True, slots=True)
class PickTheme:
    theme: Theme


@dataclass(frozen=True, slots=True)
class MakeUpTheme:
    words: str


@dataclass(frozen=True, slots=True)
class Award:
    designer: int


@dataclass(frozen=True, slots=True)
class ShareWin:
    """When everyone is tied: stop here."""


@dataclass(frozen=True, slots=True)
class InviteGuest:
    """When everyone is tied: play a last round, with a guest as Editor."""


Move: TypeAlias = PickTheme | MakeUpTheme | TakeTemplate | Design | Award | ShareWin | InviteGuest


def start(
    players: Sequence[str],
    *,
    seed: int,
    first: int | None = None,
    themes: Iterable[str] = (),
    **unknown: object,
) -> State:
    """`first` is the first Editor's seat, or None for a random one. `themes` is a pack's texts."""
    refuse_options(unknown)
    names = seated(players, FEWEST, MOST)
    first = first_seat(first, len(names), seed)
    return _begin_round(State(names, seed, first, new_deck(len(names), seed, themes)), first)


def awaiting(state: State) -> frozenset[int]:
    match state.phase:
        case Phase.OVER:
            return frozenset()
        case Phase.DRAFT:
            return frozenset({state.draft.turn})
        case Phase.DESIGN:
            return frozenset(seat for seat in state.designers if state.outfits[seat] is None)
    return frozenset({SPOKESPERSON if state.editor is None else state.editor})


def apply(state: State, seat: int, move: Move) -> State:
    check_turn(seat, len(state.players), awaiting(state))
    match state.phase, move:
        case Phase.THEME, PickTheme():
            if move.theme not in state.deck.themes:
                raise IllegalMove("theme_not_offered")
            return replace(state, theme=state.deck.themes[state.deck.themes.index(move.theme)])
        case Phase.THEME, MakeUpTheme():
            return replace(state, theme=_made_up(move.words))
        case Phase.DRAFT, TakeTemplate():
            return replace(state, picks=state.draft.after(move.template))
        case Phase.DESIGN, Design():
            check_design(move, state.deck.hands[seat], [state.draft.templates(seat)])
            return replace(state, outfits=with_seat(state.outfits, seat, move.outfits[0]))
        case Phase.JUDGE, Award():
            if type(move.designer) is not int or move.designer not in state.designers:
                raise IllegalMove("not_a_designer")
            return _end_round(state, move.designer)
        case Phase.ALL_TIED, ShareWin():
            return replace(state, shared=True)
        case Phase.ALL_TIED, InviteGuest():
            return _begin_round(state, None)
    raise IllegalMove("wrong_move")


def _made_up(words: str) -> Theme:
    if not isinstance(words, str) or not likeness(words):
        raise IllegalMove("blank_theme")
    if not is_sayable(tidy(words)):
        raise IllegalMove("long_theme", most=LONGEST_THEME)
    return Theme(tidy(words), own=True)


def _begin_round(state: State, editor: int | None) -> State:
    deck = deal(state.deck, state.seed, THEMES_OFFERED, designers_for(state, editor))
    return replace(state, deck=deck, editor=editor, outfits=(None,) * len(state.players))


def _end_round(state: State, winner: int) -> State:
    assert state.theme is not None
    outfits = handed_in(state.outfits[seat] for seat in state.designers)
    played = Round(state.editor, state.theme, state.designers, outfits, winner)
    deck = clear(state.deck, outfits)
    state = State(state.players, state.seed, state.first, deck, (*state.history, played))
    # With no player left to be Editor, the game is won, or all are tied and the table must choose.
    editors = handed_in(possible_editors(state))
    return _begin_round(state, chosen(editors, state.seed, "editor")) if editors else state
