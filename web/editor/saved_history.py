"""The last steps of Undo and Redo as one short text, which a page stores beside the outfit.

It is text so that the table, which saves and sends all work at each edit, has nothing to encode.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from game.errors import GameError
from game.fashion.cloths import STUDIO_CARDS
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate, Scissors, check_draft
from game.fashion.wardrobe import TEMPLATES
from game.saves.codec import decode, encode
from web.editor.history import History, Step

T = TypeVar("T")

MOST_UNDOS, MOST_REDOS = 20, 5


@dataclass(frozen=True, slots=True)
class _Saved:
    """Steps share most of their pieces, so each is listed once, and named by its index."""

    hands: tuple[tuple[str, ...], ...]
    cards: tuple[PlacedCard, ...]
    templates: tuple[PlacedTemplate, ...]
    # A hand, two templates, and the cards.
    steps: tuple[tuple[int, ...], ...]
    present: int


def write_history(history: History[Step]) -> str:
    past, future = history.past[-MOST_UNDOS:], history.future[:MOST_REDOS]
    if not past and not future:
        return ""
    hands: dict[tuple[str, ...], int] = {}
    cards: dict[PlacedCard, int] = {}
    templates: dict[PlacedTemplate, int] = {}
    steps = tuple(
        _indexes([hand], hands) + _indexes(worn.templates, templates) + _indexes(worn.cards, cards)
        for hand, worn in (*past, history.present, *future)
    )
    saved = _Saved(tuple(hands), tuple(cards), tuple(templates), steps, len(past))
    return json.dumps(encode(saved), separators=(",", ":"))


def read_history(text: str, present: Step, shapes: Scissors) -> History[Step]:
    """Steps that are damaged, or that don't lead to `present`, are left out. The outfit is safe."""
    if not text:
        return History(present)
    try:
        saved = decode(json.loads(text), _Saved, "undo")
        steps = tuple(_step(saved, indexes, present.outfit) for indexes in saved.steps)
        for hand, outfit in steps:
            check_draft(outfit, hand, TEMPLATES, shapes)
        at = range(len(steps)).index(saved.present)
    except (GameError, ValueError, IndexError, RecursionError):
        return History(present)
    if steps[at] != present or not all(_is_like(step.hand, present.hand) for step in steps):
        return History(present)
    return History(present, steps[:at], steps[at + 1 :])


def _indexes(items: Iterable[T], known: dict[T, int]) -> tuple[int, ...]:
    return tuple(known.setdefault(item, len(known)) for item in items)


def _step(saved: _Saved, indexes: tuple[int, ...], present: Outfit) -> Step:
    cards = tuple(saved.cards[n] for n in indexes[3:])
    templates = tuple(saved.templates[n] for n in indexes[1:3])
    return Step(saved.hands[indexes[0]], Outfit(cards, templates, present.model))


def _is_like(hand: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return len(STUDIO_CARDS.intersection(hand)) == len(hand) == len(other)
