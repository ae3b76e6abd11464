"""The outlines of a card, the garments, the shapes that stick out, and the model.

outlines.json repeats the `hole` of each art file, since the rules are shipped without the art.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.fashion.dressing.plane import Box, Outline, Polygon, Pose, bounds, flattened

CARD_WIDTH, CARD_HEIGHT = 380, 460
CARD = Box(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH / 2, CARD_HEIGHT / 2)
_SPARE = 1.02
HOLES = Path(__file__).with_name("outlines.json")

# Near enough to tell what the model hides: the head, the trunk, the two arms and the two legs.
BODY: tuple[Polygon, ...] = (
    ((0, -374), (30, -360), (36, -325), (14, -275), (14, -255), (-14, -255), (-14, -275),
     (-36, -325), (-30, -360)),
    ((-14, -258), (14, -258), (66, -232), (52, -180), (38, -58), (48, 0), (70, 90), (-66, 90),
     (-48, 0), (-38, -58), (-52, -180), (-66, -232)),
    ((66, -232), (127, -128), (206, -50), (256, -8), (240, 12), (199, -38), (109, -106),
     (52, -180)),
    ((-66, -232), (-52, -180), (-121, -121), (-40, -20), (-60, -14), (-149, -118)),
    ((-66, 90), (0, 90), (-12, 270), (-8, 524), (-32, 524), (-47, 300)),
    ((0, 90), (70, 90), (74, 260), (100, 524), (76, 524), (40, 290)),
)  # fmt: skip

# From the brows to the chin.
FACE = Box(-22, -325, 22, -280)


class Shape(NamedTuple):
    """The part of a card that sticks out, and how the card lies in it. Its middle is the origin."""

    outline: Outline
    card: Pose


_UNCUT = {
    "corner": Shape((((0, -45), (90, 45), (-90, 45)),), Pose(-28, 252, 45)),
    "square": Shape((Box(-42, -48, 42, 48).corners,), Pose(42 - CARD.right, 48 - CARD.bottom)),
    "edge": Shape((Box(CARD.left, -50, CARD.right, 50).corners,), Pose(0, CARD.bottom - 50)),
    "whole": Shape((CARD.corners,), Pose()),
}


@cache
def hole_of(art: str) -> Outline:
    """A garment or an accessory as it is usually worn, in the stage's coordinates."""
    return flattened(_holes()[art])


@cache
def box_of(art: str) -> Box:
    return bounds(hole_of(art))


def home_of(accessory: str) -> tuple[int, int]:
    """Where its middle is when it sits properly on the model."""
    x, y = box_of(accessory).middle
    return round(x), round(y)


@cache
def shape_of(shape: str) -> Shape:
    if shape in _UNCUT:
        return _UNCUT[shape]
    centred = Pose(*home_of(shape)).inverse()
    # The card grows to fill a shape that is larger than it.
    left, top, right, bottom = box_of(shape)
    scale = max(1, _SPARE * (right - left) / CARD_WIDTH, _SPARE * (bottom - top) / CARD_HEIGHT)
    return Shape(tuple(map(centred.lay, hole_of(shape))), Pose(scale=round(scale, 2)))


@cache
def _holes() -> dict[str, str]:
    holes: dict[str, str] = json.loads(HOLES.read_text(encoding="utf-8"))
    return holes
