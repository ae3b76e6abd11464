"""Outfits made by chance, which still look like clothes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.fashion.dressing.placements import stick_out
from game.fashion.moves import Design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TOPS

if TYPE_CHECKING:
    from random import Random

# The heights at which two templates meet, by how many of them are tops.
_HEIGHTS = ((-210, 330), (-175, 270), (-115, 235))


def random_design(
    hand: Sequence[str], pairs: Sequence[Sequence[str]], rng: Random, shapes: Sequence[str] = ()
) -> Design:
    """One outfit for each pair of templates, sharing out the hand. A card may be cut to a shape."""
    cards = rng.sample(hand, rng.randint(min(2 * len(pairs), len(hand)), len(hand)))
    outfits = [_outfit(cards[n :: len(pairs)], pair, rng) for n, pair in enumerate(pairs)]
    if shapes and len(outfits[0].cards) > 2:
        outfits[0] = stick_out(outfits[0], outfits[0].cards[-1].card, rng.choice(shapes))
    return Design(tuple(outfits))


def _outfit(cards: Sequence[str], templates: Sequence[str], rng: Random) -> Outfit:
    in_order = sorted(templates, key=lambda template: template not in TOPS)
    heights = _HEIGHTS[sum(template in TOPS for template in templates)]
    boards = tuple(PlacedTemplate(name, y=y) for name, y in zip(in_order, heights, strict=True))
    upper, lower = (board.y + (60 if board.template in TOPS else -40) for board in boards)
    # A card for each garment, and then a hem, a half and a diagonal.
    side = rng.choice((-1, 1))
    poses = ((0, upper, 0), (0, lower, 0), (0, 520, 90), (105 * side, upper, 0), (0, lower, 30))
    placed = (PlacedCard(card, *pose) for card, pose in zip(cards, poses, strict=False))
    return Outfit(tuple(placed), boards)
