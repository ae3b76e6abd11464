"""How Design Team is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from game.errors import IllegalMove
from game.fashion.deck import clear, deal, new_deck
from game.fashion.design_team.claims import Claim, Claims, after_grab, check_claims
from game.fashion.design_team.state import FEWEST, MOST, ROUND_COUNTS, ROUNDS, Entry, Round, State
from game.fashion.moves import Design, TakeBack, check_design, check_turn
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
from game.fashion.themes import LETTERS, Theme
from game.players import seated
from game.shuffle import shuffled


@dataclass(frozen=True, slots=True)
class Plan:
    """Replaces a designer's claims: one, or up to five for a lone designer."""

    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Grab:
    """Claims a letter or a template for one of a designer's outfits.

    Whoever held it gets what the designer gives up for it, and must agree again.
    """

    item: str
    outfit: int = 0


@dataclass(frozen=True, slots=True)
class LetGo:
    item: str


@dataclass(frozen=True, slots=True)
class Agree:
    """A designer stands by their claims. Planning is done when all have agreed."""


@dataclass(frozen=True, slots=True)
class Match:
    """The Police's letter for each entry, in the order in which they are shown."""

    letters: tuple[str, ...]


Move: TypeAlias = Plan | Grab | LetGo | Agree | Design | TakeBack | Match
# Open to a designer who is no longer awaited.
_SECOND_THOUGHTS = {(Phase.PLAN, Grab), (Phase.PLAN, LetGo), (Phase.DESIGN, TakeBack)}


def start(
    players: Sequence[str],
    *,
    seed: int,
    first: int | None = None,
    themes: Iterable[str] = (),
    rounds: int = ROUNDS,
    scissors: bool = False,
    dealt_shapes: bool = False,
    seen_themes: Sequence[Theme] = (),
    **unknown: object,
) -> State:
    """`first` is the first Police's seat, or None for a random one. `themes` is a pack's texts."""
    refuse_options(unknown)
    names = seated(players, FEWEST, MOST)
    first = first_seat(first, len(names), seed)
    state = State(
        names,
        seed,
        first,
        new_deck(len(names), seed, themes, seen_themes),
        rounds=chosen_option("rounds", rounds, ROUND_COUNTS),
        scissors=chosen_option("scissors", scissors, OFF_OR_ON),
        dealt_shapes=chosen_dealt_shapes(dealt_shapes, scissors),
    )
    return _begin_round(state)


def awaiting(state: State) -> frozenset[int]:
    match state.phase:
        case Phase.PLAN:
            return frozenset(state.designers) - state.agreed
        case Phase.MATCH:
            return frozenset({state.police})
    return frozenset(seat for seat in state.designers if not state.outfits[seat])


def apply(state: State, seat: int, move: Move) -> State:
    phase_and_move = state.phase, type(move)
    movers = frozenset(state.designers) if phase_and_move in _SECOND_THOUGHTS else awaiting(state)
    check_turn(seat, len(state.players), movers)
    claims = state.claims[seat]
    match state.phase, move:
        case Phase.PLAN, Plan():
            check_claims(move.claims, state.claims_besides(seat), len(state.players))
            if move.claims == claims:
                raise IllegalMove("already_claimed")
            return replace(state, claims=with_seat(state.claims, seat, move.claims))
        case Phase.PLAN, Grab():
            return _replanned(state, after_grab(state.claims, seat, move.outfit, move.item))
        case Phase.PLAN, LetGo():
            if not any(move.item in claim.items for claim in claims):
                raise IllegalMove("not_claimed")
            kept = tuple(claim.without(move.item) for claim in claims)
            return _replanned(state, with_seat(state.claims, seat, kept))
        case Phase.PLAN, Agree():
            if not all(claim.is_whole for claim in claims):
                raise IllegalMove("unfinished_claim")
            return replace(state, agreed=state.agreed | {seat})
        case Phase.DESIGN, Design():
            pairs = [claim.templates for claim in claims]
            check_design(move, state.deck.hands[seat], pairs, allowed_shapes(state)[seat])
            return replace(state, outfits=with_seat(state.outfits, seat, move.outfits))
        case Phase.DESIGN, TakeBack() if state.outfits[seat]:
            return replace(state, outfits=with_seat(state.outfits, seat, ()))
        case Phase.MATCH, Match():
            check_matches(move.letters, len(line_up(state)))
            return _end_round(state, move.letters)
    raise IllegalMove("wrong_move")


def _replanned(state: State, claims: Claims) -> State:
    agreed = frozenset(seat for seat in state.agreed if claims[seat] == state.claims[seat])
    return replace(state, claims=claims, agreed=agreed)


def check_matches(letters: tuple[str, ...], entries: int) -> None:
    if not isinstance(letters, tuple) or len(letters) != entries:
        raise IllegalMove("malformed_ballot")
    if None in letters:
        raise IllegalMove("blank_guess")
    if any(letter not in LETTERS for letter in letters):
        raise IllegalMove("unknown_letter")
    if len(set(letters)) != entries:
        raise IllegalMove("letter_used_twice")


def scores(state: State) -> tuple[int, ...]:
    """Every seat has the team's tokens."""
    return (sum(past.is_won for past in state.history),) * len(state.players)


def verdict(state: State) -> int | None:
    """Once the game is over, its verdict from 0 to 6: the tokens, as if out of six rounds."""
    return scores(state)[0] * ROUNDS // state.rounds if state.phase is Phase.OVER else None


def line_up(state: State) -> list[tuple[Entry, Claim]]:
    """The finished outfits from the Police's left. A lone designer's are shuffled."""
    return [
        (Entry(seat, outfit), claim)
        for seat in state.designers
        for outfit, claim in shuffled(
            zip(state.outfits[seat], state.claims[seat], strict=True),
            state.seed,
            "line-up",
            len(state.history),
        )
    ]


def _begin_round(state: State) -> State:
    seats = range(len(state.players))
    return replace(
        state,
        deck=deal(state.deck, state.seed, len(LETTERS), state.designers),
        claims=tuple(() if seat == state.police else (Claim(),) for seat in seats),
        outfits=((),) * len(seats),
        shapes=deal_shapes(state),
    )


def _end_round(state: State, matches: tuple[str, ...]) -> State:
    entries = tuple(entry for entry, _ in line_up(state))
    letters = handed_in(claim.letter for _, claim in line_up(state))
    played = Round(state.police, state.deck.themes, entries, letters, matches)
    deck = clear(state.deck, (entry.outfit for entry in entries))
    history = (*state.history, played)
    state = replace(state, deck=deck, history=history, claims=(), agreed=frozenset(), outfits=())
    return replace(state, shapes=()) if state.phase is Phase.OVER else _begin_round(state)
