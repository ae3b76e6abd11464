"""What an audience may know of a game of Design Team. The public knows what the Police knows."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.fashion.design_team.claims import Claim, most_outfits
from game.fashion.design_team.rules import (
    Agree,
    Match,
    Move,
    Plan,
    awaiting,
    line_up,
    scores,
    verdict,
)
from game.fashion.design_team.state import Entry, Round, State
from game.fashion.random_design import random_design
from game.fashion.shapes import ShapesBySeat, allowed_shapes
from game.fashion.table import Phase
from game.fashion.themes import LETTERS, Theme
from game.fashion.wardrobe import TEMPLATES

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, slots=True)
class View:
    """`hands`, `shapes` and `claims` are by seat, and empty unless the audience is all designers.

    The Police sees the `themes` along with the `entries`, once every outfit is finished.
    """

    players: tuple[str, ...]
    phase: Phase
    awaiting: frozenset[int]
    police: int
    designers: tuple[int, ...]
    themes: tuple[Theme, ...]
    hands: tuple[tuple[str, ...], ...]
    claims: tuple[tuple[Claim, ...], ...]
    entries: tuple[Entry, ...]
    history: tuple[Round, ...]
    tokens: int
    rounds: int
    verdict: int | None
    scissors: bool
    dealt_shapes: bool
    shapes: ShapesBySeat


def view(state: State, seats: Collection[int]) -> View:
    backstage = bool(seats) and set(seats) <= set(state.designers)
    on_show = state.phase is Phase.MATCH
    hands = (() if seat == state.police else hand for seat, hand in enumerate(state.deck.hands))
    return View(
        players=state.players,
        phase=state.phase,
        awaiting=awaiting(state),
        police=state.police,
        designers=state.designers,
        themes=state.deck.themes if backstage or on_show else (),
        hands=tuple(hands) if backstage else (),
        claims=state.claims if backstage else (),
        entries=tuple(entry for entry, _ in line_up(state)) if on_show else (),
        history=state.history,
        tokens=scores(state)[0],
        rounds=state.rounds,
        verdict=verdict(state),
        scissors=state.scissors,
        dealt_shapes=state.dealt_shapes,
        shapes=allowed_shapes(state) if backstage else (),
    )


def random_move(view: View, seat: int, rng: Random) -> Move:
    if view.phase is Phase.MATCH:
        return Match(tuple(rng.sample(LETTERS, len(view.entries))))
    claims = view.claims[seat]
    if view.phase is Phase.DESIGN:
        dealt = view.shapes[seat] if view.dealt_shapes else ()
        return random_design(view.hands[seat], [claim.templates for claim in claims], rng, dealt)
    if all(claim.is_whole for claim in claims):
        return Agree()
    return _random_plan(view, seat, rng)


def _random_plan(view: View, seat: int, rng: Random) -> Plan:
    count = rng.randint(1, most_outfits(len(view.players)))
    held_letters = [[c.letter for c in claims if c.letter] for claims in view.claims]
    held_templates = [[t for c in claims for t in c.templates] for claims in view.claims]
    letters = rng.sample(_share(LETTERS, held_letters, 1, view, seat), count)
    templates = rng.sample(_share(TEMPLATES, held_templates, 2, view, seat), 2 * count)
    return Plan(tuple(Claim(letters[n], tuple(templates[n::count])) for n in range(count)))


def _share(
    pool: Sequence[str], held: list[list[str]], each: int, view: View, seat: int
) -> list[str]:
    """What this seat holds and its part of what is free, so that plans made at once never clash."""
    free = [item for item in pool if not any(item in items for items in held)]
    wanting = [other for other in view.designers for _ in range(each - len(held[other]))] or [seat]
    return held[seat] + [item for n, item in enumerate(free) if wanting[n % len(wanting)] == seat]
