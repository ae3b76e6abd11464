"""What can be seen of an outfit, measured on the stage's grid."""

from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from game.fashion.dressing.outlines import BODY, CARD, FACE, hole_of, shape_of
from game.fashion.dressing.plane import Point, Pose
from game.fashion.dressing.stage import Area, area_of, cell_at
from game.fashion.dressing.windows import LOOSE_BAG, LOOSE_HAT, Window, windows
from game.fashion.outfit import Outfit

# Fewer cells than this are a speck that nobody would notice.
NOTICEABLE = 8


class Patch(NamedTuple):
    """A piece of one card that is in sight, or of bare calico if `card` is None."""

    card: str | None
    window: Window
    area: Area

    @property
    def on(self) -> str:
        """The template or the shape that it shows in."""
        return self.window.name

    @property
    def size(self) -> int:
        return self.area.bit_count()


@lru_cache(maxsize=64)
def patches(outfit: Outfit) -> tuple[Patch, ...]:
    """All that can be noticed, from the front to the back. No two overlap."""
    found, covered = [], 0
    for window in reversed(windows(outfit)):
        if window.depth == "behind":
            covered |= body_area()
        whole = window_area(window)
        bare = whole & ~covered
        covered |= whole
        if window.depth != "garment":
            found.append(Patch(window.cards[0][0], window, bare))
            continue
        for card, pose in reversed(window.cards):
            found.append(Patch(card, window, bare & card_area(pose)))
            bare &= ~card_area(pose)
        found.append(Patch(None, window, bare))
    return tuple(patch for patch in found if patch.size >= NOTICEABLE)


def seen_areas(outfit: Outfit) -> dict[str, Area]:
    """Where each card shows. One that is out of sight is left out."""
    areas: dict[str, Area] = {}
    for card, _, area in patches(outfit):
        if card:
            areas[card] = areas.get(card, 0) | area
    return areas


def seen(outfit: Outfit) -> dict[str, float]:
    """Each card's share of the cloth in sight, largest first. One out of sight is left out."""
    sizes = {card: area.bit_count() for card, area in seen_areas(outfit).items()}
    total = sum(sizes.values())
    return {card: sizes[card] / total for card in sorted(sizes, key=lambda card: -sizes[card])}


def hidden_cards(outfit: Outfit) -> frozenset[str]:
    return frozenset(placed.card for placed in outfit.cards).difference(seen_areas(outfit))


def patch_at(outfit: Outfit, point: Point) -> Patch | None:
    cell = cell_at(point)
    return next((patch for patch in patches(outfit) if patch.area & cell), None)


def garment_area(outfit: Outfit, template: str) -> Area:
    """What is in sight of this garment, dressed or bare."""
    return sum(patch.area for patch in patches(outfit) if patch.on == template)


def covers_face(window: Window) -> bool:
    return window.depth != "behind" and bool(window_area(window) & _face_area())


def window_area(window: Window) -> Area:
    if window.name in (LOOSE_HAT, LOOSE_BAG):
        return area_of(window.outline)
    return _window_area(window.name, window.pose, window.depth == "garment")


@lru_cache(maxsize=256)
def card_area(pose: Pose) -> Area:
    return area_of((pose.lay(CARD.corners),))


@cache
def body_area() -> Area:
    return reduce(or_, (area_of((part,)) for part in BODY))


@cache
def _face_area() -> Area:
    return area_of((FACE.corners,))


@lru_cache(maxsize=128)
def _window_area(name: str, pose: Pose, is_garment: bool) -> Area:
    return area_of(map(pose.lay, hole_of(name) if is_garment else shape_of(name).outline))
