"""The finishing touches that an outfit could take: things that stick out, and second layers."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.fashion.dressing.arrangements import upper_and_lower
from game.fashion.dressing.outlines import CARD, box_of
from game.fashion.dressing.placements import best_of, place, stick_out
from game.fashion.dressing.recipes import Placement
from game.fashion.knowledge.entries import parts_of
from game.fashion.knowledge.wishes import Wish
from game.fashion.outfit import Outfit, PlacedCard
from game.fashion.wardrobe import ACCESSORIES, HATS

# Shapes that would fight for one spot.
_SPOTS = {
    **dict.fromkeys((*HATS, "crown"), "head"),
    **dict.fromkeys(("hero-cape", "wings"), "back"),
    **dict.fromkeys(("scarf", "sash"), "chest"),
    "belt": "waist",
    "corner": "head",
    "square": "bag",
}
_UNCUT = {"corner": "uncut-hat", "square": "uncut-bag"}
_TOO_LONG_FOR_BOOTS = frozenset({"ball-skirt", "mermaid-skirt"})
_MOST_SHAPES, _WANTED = 5, 0.5


class Shape(NamedTuple):
    """An outfit takes one touch at each `spot`. `meaning` is the name that the knowledge has."""

    spot: str
    shape: str
    meaning: str

    def added(self, outfit: Outfit, card: str) -> Outfit:
        return stick_out(outfit, card, self.shape)


class Layer(NamedTuple):
    spot: str
    placement: Placement
    template: str
    meaning: None = None

    def added(self, outfit: Outfit, card: str) -> Outfit:
        return place(outfit, card, self.placement, self.template)


Touch = Shape | Layer


def spot_of(shape: str) -> str:
    return _SPOTS.get(shape, shape)


def touches_for(outfit: Outfit, aim: Wish, shapes: Collection[str]) -> Iterator[Touch]:
    upper, lower = (placed.template for placed in upper_and_lower(outfit))
    wanted = [shape for shape in shapes if aim.evidence[shape] > _WANTED]
    if "boots" in wanted and lower in _TOO_LONG_FOR_BOOTS:
        wanted.remove("boots")
    for shape in sorted(wanted, key=lambda shape: -aim.evidence[shape])[:_MOST_SHAPES]:
        yield Shape(spot_of(shape), shape, shape)
    # Short of a shape, an uncut card can stand for it.
    if len(shapes) < len(ACCESSORIES):
        yield from (Shape(spot_of(shape), shape, meaning) for shape, meaning in _UNCUT.items())
    yield Layer("waist", "waistband", upper)
    yield Layer("chest", "diagonal", upper)
    yield Layer("legs", "hem", lower)
    yield Layer("legs", "diagonal", lower)


def framed(outfit: Outfit, part: str, template: str) -> Outfit:
    """A picture card under this garment, slid towards this part as far as leaves nothing bare."""
    card = part.partition("/")[0]
    garment, (x, y) = box_of(template), parts_of(card)[part].middle
    x, y = garment.middle[0] - x, garment.middle[1] - y
    x = min(garment.left - CARD.left, max(garment.right - CARD.right, x))
    y = min(garment.top - CARD.top, max(garment.bottom - CARD.bottom, y))
    return best_of(outfit, [PlacedCard(card, round(x), round(y), under=template)])
