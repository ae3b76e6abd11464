"""The ways in which any two templates make one outfit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from game.fashion.dressing.outlines import box_of
from game.fashion.dressing.plane import bounds
from game.fashion.dressing.windows import garment_pose, waist_of
from game.fashion.outfit import Outfit, PlacedTemplate
from game.fashion.wardrobe import TOPS

# From the back to the front.
Arrangement: TypeAlias = tuple[PlacedTemplate, PlacedTemplate]

# Heights for a garment's waist.
_SHOULDERS, _BUST, _HIGH_WAIST, _UNTUCKED, _AT_THE_KNEE = -240, -176, -42, 55, 240
# From the innermost out, so that each layer leaves some of the one before it in sight.
_LAYERS = (
    "hoodie", "t-shirt", "puff-blouse", "vest-top", "blazer", "cape",
    "ball-skirt", "wide-trousers", "mermaid-skirt", "slim-trousers", "shorts", "mini-skirt",
)  # fmt: skip
# The height and the angle at which a top makes a skirt that covers the hips. The best come first.
_AS_SKIRT = {
    "cape": ((_AT_THE_KNEE, 0), (-40, 180)),
    "puff-blouse": ((-112, 180), (_AT_THE_KNEE, 0)),
    "t-shirt": ((-100, 180), (_AT_THE_KNEE, 0)),
    # Long sleeves at the hips would look like a second pair of arms.
    "hoodie": (),
    "blazer": (),
    "vest-top": (),
}
_AS_STRAPLESS_TOP = (
    "mini-skirt", "shorts", "mermaid-skirt", "ball-skirt", "wide-trousers", "slim-trousers",
)  # fmt: skip
# Pulled up, their legs would miss the model's.
_SKINTIGHT = "slim-trousers"
_LONG_SLEEVED = ("blazer", "hoodie")
_SHORT = ("mini-skirt", "shorts")
# Two garments whose middles are nearer than this are layers, with neither above the other.
_LEVEL = 45


@cache
def arrangements(first: str, second: str) -> tuple[Arrangement, ...]:
    """The best first. The order of the two templates makes no difference."""
    inner, outer = sorted((first, second), key=_LAYERS.index)
    if outer in TOPS:
        return tuple(_two_tops(inner, outer))
    return tuple(_top_and_bottom(inner, outer) if inner in TOPS else _two_bottoms(inner, outer))


def undressed(first: str, second: str) -> Outfit:
    """The two templates in their best arrangement, with no cards yet."""
    return Outfit((), arrangements(first, second)[0])


def rearranged(outfit: Outfit) -> Outfit:
    """The next arrangement, or the best one if the templates have been moved by hand."""
    ways = arrangements(*(placed.template for placed in outfit.templates))
    following = next((n + 1 for n, way in enumerate(ways) if way == outfit.templates), 0)
    return replace(outfit, templates=ways[following % len(ways)])


def other_way_round(outfit: Outfit) -> Outfit:
    """With the back template in front. A top that was left long is tucked in, as it comes out."""
    back, front = outfit.templates
    if back.template in TOPS and back == _worn(back.template, _UNTUCKED):
        back = _worn(back.template)
    return replace(outfit, templates=(front, back))


def upper_and_lower(outfit: Outfit) -> tuple[PlacedTemplate, PlacedTemplate]:
    """The two templates by where they are worn now. Of two layers, the outer comes first."""
    back, front = outfit.templates
    is_back_upper = height_of(back) < height_of(front) - _LEVEL
    return (back, front) if is_back_upper else (front, back)


def are_layers(outfit: Outfit) -> bool:
    """Is one garment worn over the other, rather than above it?"""
    back, front = (
        bounds((garment_pose(t).lay(box_of(t.template).corners),)) for t in outfit.templates
    )
    shared = min(back.bottom, front.bottom) - max(back.top, front.top)
    shorter = min(back.bottom - back.top, front.bottom - front.top)
    return shared > shorter / 2 and back.left < front.middle[0] < back.right


def height_of(placed: PlacedTemplate) -> float:
    """The y of the garment's middle."""
    return garment_pose(placed).at(box_of(placed.template).middle)[1]


def _worn(template: str, waist: int = 0, angle: int = 0) -> PlacedTemplate:
    to_waist = -waist_of(template) if angle else waist_of(template)
    return PlacedTemplate(template, 0, waist - to_waist, angle)


def _pulled_up(bottom: str) -> PlacedTemplate:
    # Any lower, and the mermaid's narrow knees would come at the model's hips.
    return _worn(bottom, _SHOULDERS if bottom == "mermaid-skirt" else _BUST)


def _top_and_bottom(top: str, bottom: str) -> Iterator[Arrangement]:
    yield _worn(top), _worn(bottom)
    yield _worn(top), _worn(bottom, _HIGH_WAIST)
    if bottom in _SHORT:
        yield from ((_worn(top, *way), _worn(bottom, _BUST)) for way in _AS_SKIRT[top][:1])
    elif bottom != _SKINTIGHT:
        if top != "vest-top":
            yield _worn(top), _pulled_up(bottom)
        yield _pulled_up(bottom), _worn(top)


def _two_tops(inner: str, outer: str) -> list[Arrangement]:
    layers = [(_worn(inner), _worn(outer))]
    if outer == "cape":
        # A cape hides all of a top that is tucked in, but for long sleeves.
        untucked = [] if inner in _LONG_SLEEVED else [(_worn(inner, _UNTUCKED), _worn(outer))]
        layers = [*untucked, (_worn(outer), _worn(inner))]
    is_hidden = (inner, outer) == ("t-shirt", "puff-blouse")
    if is_hidden:
        layers = [(_worn(outer), _worn(inner))]
    skirt, top = sorted((inner, outer), key=list(_AS_SKIRT).index)
    if not _AS_SKIRT[skirt]:
        # The outer one goes underneath. A vest top is left long there, or it would be hidden.
        return [*layers, (_worn(outer, _UNTUCKED * (outer == "vest-top")), _worn(inner))]
    best, *others = ((_worn(skirt, *way), _worn(top)) for way in _AS_SKIRT[skirt])
    others += ((_worn(top, *way), _worn(skirt)) for way in _AS_SKIRT[top][:1])
    return [best, *layers, *others] if outer == "cape" or is_hidden else [*layers, best, *others]


def _two_bottoms(inner: str, outer: str) -> list[Arrangement]:
    top, bottom = sorted((inner, outer), key=_AS_STRAPLESS_TOP.index)
    return [
        (_worn(bottom), _pulled_up(top)),
        (_worn(inner), _worn(outer, _HIGH_WAIST if inner in _SHORT else 0)),
        *([] if bottom == _SKINTIGHT else [(_pulled_up(bottom), _worn(top))]),
    ]
