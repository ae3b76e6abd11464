"""A model that moves. Its one picture is cut at the waist, the hem and between the legs."""

from functools import lru_cache
from typing import Literal, TypeAlias

from game.fashion.dressing.plane import contains
from game.fashion.dressing.windows import windows
from game.fashion.model import flourish_of
from game.fashion.outfit import Outfit
from web.plate.describe import describe_outfit
from web.plate.model import Expression
from web.plate.pictures import layered_picture, outfit_picture
from web.ui.icons import icon
from web.ui.markup import Markup, tag

# "walk" ends in the flourish, and "enter" is a few steps without it.
Move: TypeAlias = Literal["walk", "enter", "stand", "flourish", "startle", "shrink"]

_REACTIONS: dict[Expression, Move] = {"astonished": "startle", "sheepish": "shrink"}
# The stage's y of each place where figure.css can cut, from the top of the legs to the ankles.
_HEMS = (110, 200, 270, 340, 410, 470)
_STEP = 15


def moving_figure(outfit: Outfit, move: Move, expression: Expression = "smile") -> Markup:
    """It has nothing behind it. It moves again whenever `move` changes."""
    piece = outfit_picture(outfit)
    legs = tag("span.figure-legs", tag("span", piece), tag("span", piece))
    skirt = tag("span.figure-hips", tag("span.figure-skirt", piece, legs))
    top = layered_picture(outfit, label=describe_outfit(outfit), expression=expression)
    sparkles = tag("span.figure-sparkles", [icon("star", solid=True)] * 3)
    return tag(
        "span.figure",
        tag("span.figure-pose", tag("span.figure-stride", top, skirt)),
        sparkles,
        data_move=move,
        data_flourish=flourish_of(outfit.model),
        data_hem=hem_of(outfit),
    )


def reaction_to(expression: Expression) -> Move:
    return _REACTIONS.get(expression, "flourish")


@lru_cache(maxsize=64)
def hem_of(outfit: Outfit) -> int:
    """The first cut below all that joins the two legs, so that a stride tears no skirt."""
    worn = [(window.outline, window.pose.inverse()) for window in windows(outfit)]
    for y in range(_HEMS[-1] - _STEP, _HEMS[0], -_STEP):
        if any(contains(outline, inverse.at((0, y))) for outline, inverse in worn):
            return next(hem for hem in _HEMS if hem >= y + _STEP)
    return _HEMS[0]
