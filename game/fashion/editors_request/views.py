"""What the table knows of a game of Editor's Request. No player has a secret from another."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.fashion.draft import Draft
from game.fashion.editors_request.rules import (
    Award,
    InviteGuest,
    Move,
    PickTheme,
    ShareWin,
    awaiting,
)
from game.fashion.editors_request.state import Round, State, all_have_edited, leaders, scores
from game.fashion.moves import TakeTemplate
from game.fashion.outfit import Outfit
from game.fashion.random_design import random_design
from game.fashion.shapes import ShapesBySeat, allowed_shapes
from game.fashion.table import Phase, handed_in
from game.fashion.themes import Theme

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, slots=True)
class View:
    """A guest `editor` is None. `outfits` follows `designers`, and is empty until all are in."""

    players: tuple[str, ...]
    phase: Phase
    awaiting: frozenset[int]
    editor: int | None
    designers: tuple[int, ...]
    is_tie_break: bool
    themes: tuple[Theme, ...]
    theme: Theme | None
    hands: tuple[tuple[str, ...], ...]
    draft: Draft
    outfits: tuple[Outfit, ...]
    history: tuple[Round, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    dealt_templates: bool
    duel: bool
    scissors: bool
    dealt_shapes: bool
    shapes: ShapesBySeat


def view(state: State, seats: Collection[int]) -> View:
    on_show = state.designers if state.phase is Phase.JUDGE else ()
    return View(
        players=state.players,
        phase=state.phase,
        awaiting=awaiting(state),
        editor=state.editor,
        designers=state.designers,
        is_tie_break=all_have_edited(state) and bool(state.designers),
        themes=state.deck.themes,
        theme=state.theme,
        hands=state.deck.hands,
        draft=state.draft,
        outfits=handed_in(state.outfits[seat] for seat in on_show),
        history=state.history,
        scores=scores(state),
        winners=leaders(state) if state.phase is Phase.OVER else (),
        dealt_templates=state.dealt_templates,
        duel=state.duel,
        scissors=state.scissors,
        dealt_shapes=state.dealt_shapes,
        shapes=allowed_shapes(state),
    )


def random_move(view: View, seat: int, rng: Random) -> Move:
    match view.phase:
        case Phase.THEME:
            return PickTheme(rng.choice(view.themes))
        case Phase.DRAFT:
            return TakeTemplate(rng.choice(view.draft.choices))
        case Phase.DESIGN:
            dealt = view.shapes[seat] if view.dealt_shapes else ()
            return random_design(view.hands[seat], [view.draft.templates(seat)], rng, dealt)
        case Phase.JUDGE:
            return Award(rng.choice(view.designers))
    return ShareWin() if rng.random() < 0.5 else InviteGuest()
