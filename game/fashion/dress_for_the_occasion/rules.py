"""How Dress for the Occasion is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from game.errors import IllegalMove
from game.fashion.deck import clear, deal, new_deck
from game.fashion.draft import dealt_picks
from game.fashion.dress_for_the_occasion.state import (
    FEWEST,
    MOST,
    ROUND_COUNTS,
    ROUNDS,
    Ballot,
    Round,
    State,
)
from game.fashion.moves import Design, TakeBack, TakeTemplate, check_design, check_turn
from game.fashion.shapes import allowed_shapes, chosen_dealt_shapes, deal_shapes
from game.fashion.table import (
    OFF_OR_ON,
    Phase,
    chosen_option,
    first_seat,
    handed_in,
    highest,
    refuse_options,
    with_seat,
)
from game.fashion.themes import LETTERS, Theme
from game.players import seated
from game.saves.codec import OPTIONAL
from game.shuffle import shuffled


@dataclass(frozen=True, slots=True)
class Guess:
    """A sealed ballot: a letter for each seat's outfit, and None for one's own."""

    letters: Ballot
    # Entered in the open, where to refuse the guesser's own letter would give their theme away.
    on_paper: bool = field(default=False, metadata=OPTIONAL)


Move: TypeAlias = TakeTemplate | Design | TakeBack | Guess


def start(
    players: Sequence[str],
    *,
    seed: int,
    first: int | None = None,
    themes: Iterable[str] = (),
    rounds: int = ROUNDS,
    dealt_templates: bool = False,
    scissors: bool = False,
    dealt_shapes: bool = False,
    seen_themes: Sequence[Theme] = (),
    **unknown: object,
) -> State:
    """`first` is the first player's seat, or None for a random one. `themes` is a pack's texts."""
    refuse_options(unknown)
    names = seated(players, FEWEST, MOST)
    first = first_seat(first, len(names), seed)
    state = State(
        names,
        seed,
        first,
        new_deck(len(names), seed, themes, seen_themes),
        rounds=chosen_option("rounds", rounds, ROUND_COUNTS),
        dealt_templates=chosen_option("dealt_templates", dealt_templates, OFF_OR_ON),
        scissors=chosen_option("scissors", scissors, OFF_OR_ON),
        dealt_shapes=chosen_dealt_shapes(dealt_shapes, scissors),
    )
    return _begin_round(state)


def awaiting(state: State) -> frozenset[int]:
    if state.phase is Phase.DRAFT:
        return frozenset({state.draft.turn})
    sealed = state.outfits if state.phase is Phase.DESIGN else state.ballots
    return frozenset(seat for seat in state.designers if sealed[seat] is None)


def apply(state: State, seat: int, move: Move) -> State:
    is_second_thought = state.phase is Phase.DESIGN and isinstance(move, TakeBack)
    movers = frozenset(state.designers) if is_second_thought else awaiting(state)
    check_turn(seat, len(state.players), movers)
    match state.phase, move:
        case Phase.DRAFT, TakeTemplate():
            return replace(state, picks=state.draft.after(move.template))
        case Phase.DESIGN, Design():
            pairs = [state.draft.templates(seat)]
            check_design(move, state.deck.hands[seat], pairs, allowed_shapes(state)[seat])
            return replace(state, outfits=with_seat(state.outfits, seat, move.outfits[0]))
        case Phase.DESIGN, TakeBack() if state.outfits[seat]:
            return replace(state, outfits=with_seat(state.outfits, seat, None))
        case Phase.GUESS, Guess():
            check_ballot(move.letters, seat, state.letters)
            if not isinstance(move.on_paper, bool):
                raise IllegalMove("malformed_ballot")
            if state.letters[seat] in move.letters and not move.on_paper:
                raise IllegalMove("own_letter")
            state = replace(state, ballots=with_seat(state.ballots, seat, move.letters))
            return state if awaiting(state) else _end_round(state)
    raise IllegalMove("wrong_move")


def check_ballot(ballot: Ballot, seat: int, letters: tuple[str, ...]) -> None:
    """A ballot may repeat a letter, but may not leave a blank."""
    if not isinstance(ballot, tuple) or len(ballot) != len(letters) or ballot[seat] is not None:
        raise IllegalMove("malformed_ballot")
    guesses = ballot[:seat] + ballot[seat + 1 :]
    if None in guesses:
        raise IllegalMove("blank_guess")
    if any(letter not in LETTERS for letter in guesses):
        raise IllegalMove("unknown_letter")


def scores(state: State) -> tuple[int, ...]:
    seats = range(len(state.players))
    return tuple(sum(past.points(seat) for past in state.history) for seat in seats)


def right_guesses(state: State) -> tuple[int, ...]:
    seats = range(len(state.players))
    return tuple(sum(past.right_guesses(seat) for past in state.history) for seat in seats)


def winners(state: State) -> tuple[int, ...]:
    """The highest total. A tie goes to the most right guesses, and is then shared."""
    if state.phase is not Phase.OVER:
        return ()
    return highest(zip(scores(state), right_guesses(state), strict=True))


def _begin_round(state: State) -> State:
    seats = len(state.players)
    return replace(
        state,
        deck=deal(state.deck, state.seed, len(LETTERS), state.designers),
        letters=shuffled(LETTERS, state.seed, "letters", len(state.history))[:seats],
        picks=dealt_picks(seats, state.seed, len(state.history)) if state.dealt_templates else (),
        outfits=(None,) * seats,
        ballots=(None,) * seats,
        shapes=deal_shapes(state),
    )


def _end_round(state: State) -> State:
    outfits, ballots = handed_in(state.outfits), handed_in(state.ballots)
    played = Round(state.designers[0], state.deck.themes, state.letters, outfits, ballots)
    deck = clear(state.deck, outfits)
    history = (*state.history, played)
    state = replace(state, deck=deck, history=history, letters=(), picks=(), outfits=(), ballots=())
    return replace(state, shapes=()) if state.phase is Phase.OVER else _begin_round(state)
