"""Outfits made by chance, which still look like clothes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.fashion.moves import Design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TOPS

if TYPE_CHECKING:
    from random import Random

_UPPER, _LOWER = -200, 250
# Each further card takes the next of these heights and one of its angles.
_PLACES = ((_UPPER, (0,)), (_LOWER, (0,)), (520, (90,)), (-420, (45, 90)), (_LOWER, (30, 330)))


def random_design(hand: Sequence[str], pairs: Sequence[Sequence[str]], rng: Random) -> Design:
    """One outfit for each pair of templates, sharing out the hand."""
    cards = rng.sample(hand, rng.randint(min(2 * len(pairs), len(hand)), len(hand)))
    return Design(tuple(_outfit(cards[n :: len(pairs)], pair, rng) for n, pair in enumerate(pairs)))


def _outfit(cards: Sequence[str], templates: Sequence[str], rng: Random) -> Outfit:
    upper, lower = sorted(templates, key=lambda template: template not in TOPS)
    return Outfit(
        cards=tuple(
            PlacedCard(card, y=y, angle=rng.choice(angles))
            for card, (y, angles) in zip(cards, _PLACES, strict=False)
        ),
        templates=(PlacedTemplate(lower, y=_LOWER), PlacedTemplate(upper, y=_UPPER)),
    )
