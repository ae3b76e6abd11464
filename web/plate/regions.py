"""The parts of an outfit that have names, such as a sleeve, a hem or a hat."""

from collections.abc import Iterator
from functools import lru_cache

from game.fashion.outfit import Outfit, PlacedTemplate
from game.fashion.wardrobe import TOPS
from web.plate.art import hole_of
from web.plate.shapes import Area, bounds
from web.plate.sight import part_area
from web.plate.stage import to_stage, waist_of

_SLEEVED = frozenset({"t-shirt", "blazer", "hoodie", "puff-blouse"})
_LEGGED = frozenset({"slim-trousers", "wide-trousers", "shorts"})
_FAR = 340
_ARMHOLE = 54


@lru_cache(maxsize=32)
def garment_regions(placed: PlacedTemplate) -> tuple[tuple[str, Area], ...]:
    """From the most exact name to the vaguest. Left and right are as the viewer sees them."""
    _, top, _, hem = bounds(hole_of(placed.template))
    is_top = placed.template in TOPS
    near, far = ("left", "right")
    if to_stage(placed, (-1, 0))[0] > placed.x:
        near, far = far, near

    def band(start: float, end: float) -> Area:
        return part_area(placed, -_FAR, top + start * (hem - top), _FAR, top + end * (hem - top))

    def sides(name: str, inner: int) -> list[tuple[str, Area]]:
        return [
            (f"{near}_{name}", part_area(placed, -_FAR, top, -inner, hem)),
            (f"{far}_{name}", part_area(placed, inner, top, _FAR, hem)),
        ]

    regions = []
    if placed.template in _SLEEVED:
        sleeves = sides("sleeve", _ARMHOLE)
        regions += [*sleeves, ("sleeves", sleeves[0][1] | sleeves[1][1])]
    if is_top:
        regions += [("waist", band(0.82, 1)), ("shoulders", band(0, 0.3))]
    else:
        regions += [("waist", band(0, 0.22)), ("hem", band(0.68, 1))]
    regions += sides("leg" if placed.template in _LEGGED else "side", 0)
    return (*regions, ("upper_part", band(0, 0.62)), ("lower_part", band(0.38, 1)))


def accessory_regions(outfit: Outfit) -> Iterator[tuple[str, Area]]:
    """Names for what sticks out past the boards. The last takes in everything."""
    for placed in sorted(outfit.templates, key=lambda placed: placed.template in TOPS):
        waist = waist_of(placed.template)
        if placed.template in TOPS:
            yield "hat", part_area(placed, -230, -waist - 300, 230, -waist)
        else:
            yield "bag", part_area(placed, 195, waist, 295, waist + 105)
    yield "elsewhere", ~0
