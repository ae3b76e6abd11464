"""What there is to notice in an outfit, whatever the theme."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import Literal, NamedTuple, TypeAlias

from game.fashion.dressing.plane import Polygon, Pose, bounds
from game.fashion.dressing.sight import Patch, patches, window_area
from game.fashion.dressing.stage import CELL, Area, area_of, share
from game.fashion.dressing.windows import Window
from game.fashion.knowledge.entries import parts_of
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES, HATS

Kind: TypeAlias = Literal["card", "part", "colour", "garment", "shape"]
HEADWEAR = frozenset({*HATS, "crown", "uncut-hat"})

# A garment or a shape is plain to see once this much of it shows.
_PLAIN_TO_SEE = {"garment": 0.5, "in-front": 0.5, "behind": 0.2}
# A cape worn as a skirt is hardly a cape.
_MISWORN, _FURTHEST_SHIFT, _FURTHEST_TURN = 0.3, 100, 45
_HEAD_Y, _HAND = -330, (240, 50)


class Feature(NamedTuple):
    """`weight` is how much it strikes the eye, up to 1. A card has `parts`, those in sight."""

    kind: Kind
    name: str
    weight: float
    parts: tuple[str, ...] = ()


def cloth_weight(share_of_outfit: float) -> float:
    """A small piece of cloth was chosen too, so it counts for more than its size."""
    return float(share_of_outfit**0.5)


@lru_cache(maxsize=64)
def features(outfit: Outfit) -> tuple[Feature, ...]:
    """The cards in sight from the largest down, then the garments and the shapes."""
    by_card: dict[str, list[Patch]] = {}
    by_window: dict[Window, int] = {}
    for patch in patches(outfit):
        by_window[patch.window] = by_window.get(patch.window, 0) | patch.area
        if patch.card:
            by_card.setdefault(patch.card, []).append(patch)
    whole = sum(patch.size for patch in patches(outfit))
    cards = [
        Feature("card", card, cloth_weight(sum(p.size for p in its) / whole), _parts(outfit, card))
        for card, its in by_card.items()
    ]
    forms: dict[str, Feature] = {}
    for form in sorted(_forms(by_window), key=lambda form: (form.weight, form.name)):
        # A second bag says no more than the first, and nor does a second hat of any kind.
        forms["hat" if form.name in HEADWEAR else form.name] = form
    return (*sorted(cards, key=lambda card: (-card.weight, card.name)), *forms.values())


def bare_share(outfit: Outfit) -> float:
    """How much of the garments in sight has no card under it."""
    garments = [patch for patch in patches(outfit) if patch.window.depth == "garment"]
    bare = sum(patch.size for patch in garments if patch.card is None)
    return bare / max(1, sum(patch.size for patch in garments))


def share_in_sight(outfit: Outfit, part: str) -> float:
    """How much of a picture card's part can be seen, where most of it can."""
    card = part.partition("/")[0]
    # One card has one pose, in however many garments it shows.
    its = [patch for patch in patches(outfit) if patch.card == card]
    if not its:
        return 0
    pose = next(pose for name, pose in its[0].window.cards if name == card)
    area = sum(patch.area for patch in its)
    laid = (_laid(outline, pose) for outline in parts_of(card)[part].outlines)
    return max((area & where).bit_count() / size for where, size in laid)


def _parts(outfit: Outfit, card: str) -> tuple[str, ...]:
    parts = parts_of(card)
    return tuple(name for name in parts if share_in_sight(outfit, name) >= parts[name].needs)


@lru_cache(maxsize=256)
def _laid(outline: Polygon, pose: Pose) -> tuple[Area, int]:
    """Where an outline lies on the stage, and its size with whatever is off the stage."""
    polygon = pose.lay(outline)
    # Moved by whole cells, it is rounded to the grid in the same way.
    x, y = (-CELL * round(n / CELL) for n in bounds((polygon,)).middle)
    return area_of((polygon,)), area_of((Pose(x, y).lay(polygon),)).bit_count()


def _forms(in_sight: dict[Window, int]) -> Iterator[Feature]:
    for window, area in in_sight.items():
        weight = min(1, share(area, window_area(window)) / _PLAIN_TO_SEE[window.depth])
        if window.depth == "garment":
            yield Feature("garment", window.name, weight * (_MISWORN if _is_misworn(window) else 1))
        elif name := window.name if window.name in ACCESSORIES else _uncut_meaning(window):
            yield Feature("shape", name, weight)


def _is_misworn(window: Window) -> bool:
    pose = window.pose
    turn = min(pose.angle, 360 - pose.angle)
    return turn > _FURTHEST_TURN or dist((pose.x, pose.y), (0, 0)) > _FURTHEST_SHIFT


def _uncut_meaning(window: Window) -> str | None:
    x, y = bounds(map(window.pose.lay, window.outline)).middle
    if y < _HEAD_Y:
        return "uncut-hat"
    if window.depth == "behind":
        return "uncut-cape" if y < 0 else None
    return "uncut-bag" if dist((abs(x), y), _HAND) < _FURTHEST_SHIFT else None
