"""What an audience may know of a game of Dress for the Occasion."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.fashion.draft import Draft
from game.fashion.dress_for_the_occasion.rules import (
    Guess,
    Move,
    awaiting,
    right_guesses,
    scores,
    winners,
)
from game.fashion.dress_for_the_occasion.state import Round, State
from game.fashion.moves import TakeTemplate
from game.fashion.outfit import Outfit
from game.fashion.random_design import random_design
from game.fashion.shapes import ShapesBySeat, allowed_shapes
from game.fashion.table import Phase, alone, handed_in
from game.fashion.themes import LETTERS, Theme

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, slots=True)
class View:
    """`letter` is set only for an audience of one. `outfits` is empty until all are handed in."""

    players: tuple[str, ...]
    phase: Phase
    awaiting: frozenset[int]
    designers: tuple[int, ...]
    themes: tuple[Theme, ...]
    hands: tuple[tuple[str, ...], ...]
    draft: Draft
    letter: str | None
    outfits: tuple[Outfit, ...]
    history: tuple[Round, ...]
    scores: tuple[int, ...]
    right_guesses: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: int
    dealt_templates: bool
    scissors: bool
    dealt_shapes: bool
    shapes: ShapesBySeat


def view(state: State, seats: Collection[int]) -> View:
    seat = alone(seats, len(state.players))
    return View(
        players=state.players,
        phase=state.phase,
        awaiting=awaiting(state),
        designers=state.designers,
        themes=state.deck.themes,
        hands=state.deck.hands,
        draft=state.draft,
        letter=state.letters[seat] if seat is not None and state.letters else None,
        outfits=handed_in(state.outfits) if state.phase is Phase.GUESS else (),
        history=state.history,
        scores=scores(state),
        right_guesses=right_guesses(state),
        winners=winners(state),
        rounds=state.rounds,
        dealt_templates=state.dealt_templates,
        scissors=state.scissors,
        dealt_shapes=state.dealt_shapes,
        shapes=allowed_shapes(state),
    )


def random_move(view: View, seat: int, rng: Random) -> Move:
    if view.phase is Phase.DRAFT:
        return TakeTemplate(rng.choice(view.draft.choices))
    if view.phase is Phase.DESIGN:
        dealt = view.shapes[seat] if view.dealt_shapes else ()
        return random_design(view.hands[seat], [view.draft.templates(seat)], rng, dealt)
    allowed = [letter for letter in LETTERS if letter != view.letter]
    seats = range(len(view.players))
    return Guess(tuple(None if other == seat else rng.choice(allowed) for other in seats))
