"""How Editor's Request is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from game.errors import IllegalMove
from game.fashion.deck import clear, deal, new_deck
from game.fashion.draft import dealt_picks
from game.fashion.editors_request.state import (
    DUEL_SEATS,
    FEWEST,
    MOST,
    THEMES_OFFERED,
    Round,
    State,
    designers_for,
    possible_editors,
)
from game.fashion.moves import Design, TakeBack, TakeTemplate, check_design, check_turn
from game.fashion.shapes import allowed_shapes, chosen_dealt_shapes, deal_shapes
from game.fashion.table import (
    OFF_OR_ON,
    Phase,
    chosen_option,
    first_seat,
    handed_in,
    refuse_options,
    with_seat,
)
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


Move: TypeAlias = (
    PickTheme | MakeUpTheme | TakeTemplate | Design | TakeBack | Award | ShareWin | InviteGuest
)


def start(
    players: Sequence[str],
    *,
    seed: int,
    first: int | None = None,
    themes: Iterable[str] = (),
    dealt_templates: bool = False,
    duel: bool = False,
    scissors: bool = False,
    dealt_shapes: bool = False,
    seen_themes: Sequence[Theme] = (),
    **unknown: object,
) -> State:
    """`first` is the first Editor's seat, or None for a random one. `themes` is a pack's texts.

    In a `duel`, `first` is Editor in every round, and None means the last seat.
    """
    refuse_options(unknown)
    duel = chosen_option("duel", duel, OFF_OR_ON)
    names = seated(players, DUEL_SEATS, DUEL_SEATS) if duel else seated(players, FEWEST, MOST)
    first = first_seat(len(names) - 1 if duel and first is None else first, len(names), seed)
    state = State(
        names,
        seed,
        first,
        new_deck(len(names), seed, themes, seen_themes),
        dealt_templates=chosen_option("dealt_templates", dealt_templates, OFF_OR_ON),
        duel=duel,
        scissors=chosen_option("scissors", scissors, OFF_OR_ON),
        dealt_shapes=chosen_dealt_shapes(dealt_shapes, scissors),
    )
    return _begin_round(state, first)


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
    is_second_thought = state.phase is Phase.DESIGN and isinstance(move, TakeBack)
    movers = frozenset(state.designers) if is_second_thought else awaiting(state)
    check_turn(seat, len(state.players), movers)
    match state.phase, move:
        case Phase.THEME, PickTheme():
            if move.theme not in state.deck.themes:
                raise IllegalMove("theme_not_offered")
            return _with_theme(state, state.deck.themes[state.deck.themes.index(move.theme)])
        case Phase.THEME, MakeUpTheme():
            return _with_theme(state, _made_up(move.words))
        case Phase.DRAFT, TakeTemplate():
            return replace(state, picks=state.draft.after(move.template))
        case Phase.DESIGN, Design():
            pairs = [state.draft.templates(seat)]
            check_design(move, state.deck.hands[seat], pairs, allowed_shapes(state)[seat])
            return replace(state, outfits=with_seat(state.outfits, seat, move.outfits[0]))
        case Phase.DESIGN, TakeBack() if state.outfits[seat]:
            return replace(state, outfits=with_seat(state.outfits, seat, None))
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


def _with_theme(state: State, theme: Theme) -> State:
    picks = dealt_picks(len(state.designers), state.seed, len(state.history))
    return replace(state, theme=theme, picks=picks if state.dealt_templates else ())


def _begin_round(state: State, editor: int | None) -> State:
    deck = deal(state.deck, state.seed, THEMES_OFFERED, designers_for(state, editor))
    state = replace(state, deck=deck, editor=editor, outfits=(None,) * len(state.players))
    return replace(state, shapes=deal_shapes(state))


def _end_round(state: State, winner: int) -> State:
    assert state.theme is not None
    outfits = handed_in(state.outfits[seat] for seat in state.designers)
    played = Round(state.editor, state.theme, state.designers, outfits, winner)
    deck = clear(state.deck, outfits)
    history = (*state.history, played)
    state = replace(
        state, deck=deck, history=history, editor=None, theme=None, picks=(), outfits=(), shapes=()
    )
    # With no player left to be Editor, the game is won, or all are tied and the table must choose.
    editors = handed_in(possible_editors(state))
    return _begin_round(state, chosen(editors, state.seed, "editor")) if editors else state
