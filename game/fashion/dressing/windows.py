"""An outfit as windows onto cards, from the back to the front. Sight and drawing both read this."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.fashion.dressing.outlines import CARD, box_of, hole_of, shape_of
from game.fashion.dressing.plane import Box, Outline, Polygon, Pose, bounds, overlap
from game.fashion.outfit import ALL_OVER, Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TOPS

Depth: TypeAlias = Literal["behind", "garment", "in-front"]

# A template's position is the centre of its board, and its waist is this far below that.
_WAIST_OF_TOP, _WAIST_OF_BOTTOM = 175, -270
# Where a loose card reaches past a top's board as a hat, and past a bottom's as a bag.
LOOSE_HAT, LOOSE_BAG = "loose-hat", "loose-bag"
_HAT: Polygon = Box(-230, -480, 230, -350).corners
_BAG: Polygon = (
    (278, 0), (289, 86), (288, 93), (284, 98), (277, 100),
    (211, 100), (204, 98), (200, 93), (199, 86), (210, 0),
)  # fmt: skip
_NARROWEST = 30
# Boots that are lifted above this are off the feet, and so in front of any hem.
_BOOTS_ARE_ON = 385
# A garment this near to upright, to the model's middle and to its own height is worn on the limbs.
_WORN_ANGLE, _WORN_ACROSS, _WORN_DOWN = 30, 50, 90
# So that an all-over card's rounded corners stay out of sight.
_SPARE = 1.02


class Window(NamedTuple):
    """`name` is a template or a shape. The outline is in its own coordinates; the cards are not.

    A card that has been slid inside a shape `repeats`, so that it still fills the shape.
    """

    name: str
    depth: Depth
    outline: Outline
    pose: Pose
    cards: tuple[tuple[str, Pose], ...]
    repeats: bool = False


@lru_cache(maxsize=64)
def windows(outfit: Outfit) -> tuple[Window, ...]:
    shapes = [_sticking_out(placed, placed.shape) for placed in outfit.cards if placed.shape]
    garments = [_garment(outfit, placed) for placed in outfit.templates]
    # Boots go under a hem, but slim trousers tuck into them.
    tucked_in = next((n + 1 for n, each in enumerate(garments) if each.name == "slim-trousers"), 0)
    in_front = [window for window in shapes if window.depth == "in-front"]
    boots = [
        window for window in in_front if window.name == "boots" and window.pose.y > _BOOTS_ARE_ON
    ]
    return (
        *(window for window in shapes if window.depth == "behind"),
        *garments[:tucked_in],
        *boots,
        *garments[tucked_in:],
        *_loose_hats_and_bags(outfit),
        *(window for window in in_front if window not in boots),
    )


def waist_of(template: str) -> int:
    return _WAIST_OF_TOP if template in TOPS else _WAIST_OF_BOTTOM


def garment_pose(placed: PlacedTemplate) -> Pose:
    """What takes a garment's outline from its usual place to where it is now.

    Sleeves and legs are cut to the model's pose, so while they are on, only the cloth is mirrored.
    """
    pose = _cloth_pose(placed)
    return pose._replace(mirrored=False) if pose.mirrored and _is_on_limbs(placed, pose) else pose


def _is_on_limbs(placed: PlacedTemplate, pose: Pose) -> bool:
    is_upright = min(placed.angle, 360 - placed.angle) <= _WORN_ANGLE
    is_level = placed.template not in TOPS or abs(pose.y) <= _WORN_DOWN
    return is_upright and is_level and abs(placed.x) <= _WORN_ACROSS


@lru_cache(maxsize=16)
def _cloth_pose(placed: PlacedTemplate) -> Pose:
    board = Pose(placed.x, placed.y, placed.angle, placed.mirrored)
    return board.carrying(Pose(0, waist_of(placed.template)))


def holder_of(outfit: Outfit, placed: PlacedCard) -> Pose:
    """What a card's own position is measured in: its template, or else the stage."""
    return next((_cloth_pose(t) for t in outfit.templates if t.template == placed.under), Pose())


def card_pose(outfit: Outfit, placed: PlacedCard) -> Pose:
    """Where the whole card lies on the stage, whatever shows of it."""
    pose = holder_of(outfit, placed).carrying(Pose(placed.x, placed.y, placed.angle))
    if placed.shape:
        return pose.carrying(_cloth_in(placed, placed.shape))
    if placed.under != ALL_OVER:
        return pose
    needed = pose.inverse().lay(garment_corners(outfit))
    scale = _SPARE * max(max(abs(x) / CARD.right, abs(y) / CARD.bottom) for x, y in needed)
    return pose._replace(scale=max(1, round(scale, 2)))


def garment_corners(outfit: Outfit) -> Polygon:
    """The corners of a box round each garment."""
    first, second = (garment_pose(t).lay(box_of(t.template).corners) for t in outfit.templates)
    return first + second


def _garment(outfit: Outfit, placed: PlacedTemplate) -> Window:
    name = placed.template
    cards = tuple(
        (card.card, card_pose(outfit, card))
        for card in outfit.cards
        if card.under in (name, ALL_OVER, None) and not card.shape
    )
    return Window(name, "garment", hole_of(name), garment_pose(placed), cards)


def _sticking_out(placed: PlacedCard, name: str) -> Window:
    pose = Pose(placed.x, placed.y, placed.angle)
    cards = ((placed.card, pose.carrying(_cloth_in(placed, name))),)
    depth: Depth = "behind" if placed.behind else "in-front"
    return Window(name, depth, shape_of(name).outline, pose, cards, placed.cloth is not None)


def _cloth_in(placed: PlacedCard, shape: str) -> Pose:
    usual = shape_of(shape).card
    return Pose(*placed.cloth, scale=usual.scale) if placed.cloth else usual


def _loose_hats_and_bags(outfit: Outfit) -> Iterator[Window]:
    """Each is measured on its board, and worn on the model, wherever that board lies."""
    loose = [placed for placed in outfit.cards if not placed.under and not placed.shape]
    by_height = sorted(outfit.templates, key=lambda placed: placed.y)
    # Of two alike, the upper top had the head, and the lower bottom the hand.
    for name, zone, board in ((LOOSE_HAT, _HAT, by_height[0]), (LOOSE_BAG, _BAG, by_height[1])):
        if (board.template in TOPS) != (name == LOOSE_HAT):
            continue
        for placed in loose:
            pose = _cloth_pose(board).inverse().carrying(card_pose(outfit, placed))
            part = overlap(zone, pose._replace(mirrored=False).lay(CARD.corners))
            # A board that was turned over an upright card cut a wedge from it by accident.
            is_wedge = board.angle and not placed.angle and part != zone
            if part and not is_wedge and not _is_sliver(bounds((part,))):
                yield Window(name, "in-front", (part,), Pose(), ((placed.card, pose),))


def _is_sliver(box: Box) -> bool:
    return min(box.right - box.left, box.bottom - box.top) < _NARROWEST
