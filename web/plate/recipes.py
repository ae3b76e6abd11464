"""Where a card lies to make each one-tap placement on each template."""

from functools import cache
from math import cos, radians, sin
from typing import Literal, TypeAlias

from game.fashion.outfit import REACH_X, REACH_Y, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TOPS
from web.plate.art import hole_of
from web.plate.shapes import bounds
from web.plate.stage import to_stage, waist_of

Placement: TypeAlias = Literal["fill", "half", "diagonal", "belt", "hem", "hat", "bag"]
# A card's centre and angle, measured from the waist of a template that lies straight.
Pose: TypeAlias = tuple[float, float, int]

_POINTED_HAT: Pose = (-28, -135, 45)
_HATS: dict[str, Pose] = {
    "blazer": (8, -134, 30),
    "puff-blouse": (-8, -134, 330),
    "vest-top": (12, -128, 26),
    "cape": (-8, -146, 330),
}


@cache
def poses_for(template: str, placement: Placement) -> tuple[Pose, ...]:
    """The ways to make a placement, best first."""
    hem = bounds(hole_of(template))[3] - waist_of(template)
    is_top = template in TOPS
    # A top's card hangs from just inside the board's edge, or else stands on the waist.
    levels = (-114, -230) if is_top else (230,)
    match placement:
        case "fill":
            return (*((0, y, 0) for y in levels), *([(0, -190, 90)] if is_top else []))
        case "half":
            return tuple((x, y, 0) for y in levels for x in (-190, 190))
        case "diagonal":
            y, slant = (-140, 35) if is_top else (hem * 0.55, 25)
            return tuple(_below(side * 20, y, side * slant) for side in (1, -1))
        case "belt":
            return ((0, 230 - 36, 0),) if is_top else ((0, 36 - 230, 0),)
        case "hem":
            edge = -80 if is_top else min(hem - 50, 330)
            return ((0, edge + 230, 0),) if edge <= 290 else (_below(0, edge, 0),)
        case "hat":
            return (_HATS.get(template, _POINTED_HAT),)
        case "bag":
            return ((105, -114, 0),)


def _below(x: float, y: float, slant: int) -> Pose:
    """A card on its side, with the middle of its long upper edge at this point."""
    return x - 190 * sin(radians(slant)), y + 190 * cos(radians(slant)), 90 + slant


def laid(card: str, board: PlacedTemplate, pose: Pose) -> PlacedCard:
    """The card in this pose on the board as it now lies."""
    x, y = to_stage(board, (pose[0], pose[1] + waist_of(board.template)))
    angle = board.angle + (-pose[2] if board.mirrored else pose[2])
    return PlacedCard(card, _within(x, REACH_X), _within(y, REACH_Y), angle % 360)


def _within(value: float, reach: int) -> int:
    return max(-reach, min(reach, round(value)))
