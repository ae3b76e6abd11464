"""Moving and turning one piece, whether card or template, in the stage's units."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.fashion.outfit import REACH_X, REACH_Y
from web.plate.stage import Piece

SNAP_EVERY = 15
SNAP_WITHIN = 4


class Point(NamedTuple):
    x: float
    y: float


def centre(piece: Piece) -> Point:
    return Point(piece.x, piece.y)


def bearing(origin: Point, target: Point) -> float:
    """In degrees clockwise, as angles on the stage are."""
    return math.degrees(math.atan2(target.y - origin.y, target.x - origin.x))


def rotated(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Point(point.x * cos - point.y * sin, point.x * sin + point.y * cos)


def posed(piece: Piece, x: float, y: float, angle: int) -> Piece:
    """The piece as near to this pose as an outfit can hold: whole numbers, on the stage."""
    return replace(
        piece,
        x=max(-REACH_X, min(REACH_X, round(x))),
        y=max(-REACH_Y, min(REACH_Y, round(y))),
        angle=angle % 360,
    )


def twisted(angle: int, by: float) -> int:
    """The angle after a turn of the hand, drawn softly to each 15°."""
    if round(by) % 360 == 0:
        return angle
    free = angle + by
    notch = round(free / SNAP_EVERY) * SNAP_EVERY
    return (notch if abs(free - notch) <= SNAP_WITHIN else round(free)) % 360


def carried(piece: Piece, grabbed: Point, finger: Point, angle: int) -> Piece:
    """The piece at this angle, with the point that was grabbed now under the finger."""
    arm = rotated(Point(piece.x - grabbed.x, piece.y - grabbed.y), angle - piece.angle)
    return posed(piece, finger.x + arm.x, finger.y + arm.y, angle)
