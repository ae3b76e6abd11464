"""Every part of a picture card on every garment, at the very edge of being counted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.outlines import box_of
from game.fashion.knowledge.entries import parts_of
from game.fashion.knowledge.features import share_in_sight
from game.fashion.outfit import Outfit, PlacedCard
from game.fashion.wardrobe import CARDS, TEMPLATES, TOPS

_STEP = 15


def least_counted() -> Iterator[tuple[Outfit, list[str]]]:
    """The least of each part that still counts, or else the most that the garment can show."""
    for card in CARDS:
        for (name, part), template in product(parts_of(card).items(), TEMPLATES):
            shares = {each: share_in_sight(each, name) for each in _slid(card, name, template)}
            counted = [each for each in shares if shares[each] >= part.needs]
            pick = min if counted else max
            outfit = pick(counted or shares, key=shares.__getitem__)
            yield outfit, [name, f"{shares[outfit]:.0%}, {'counts' if counted else 'never counts'}"]


def _slid(card: str, part: str, template: str) -> Iterator[Outfit]:
    bare = undressed(template, "shorts" if template in TOPS else "vest-top")
    left, top, right, bottom = map(round, box_of(template))
    x, y = map(round, parts_of(card)[part].middle)
    for across, down in product(range(left, right, _STEP), range(top, bottom, _STEP)):
        yield replace(bare, cards=(PlacedCard(card, across - x, down - y, under=template),))
