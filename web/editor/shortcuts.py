"""The one-tap placements as the editor offers them: each for the garment that a card is on."""

from typing import NamedTuple

from game.fashion.outfit import Outfit
from game.fashion.wardrobe import TOPS
from web.plate.placements import Garment, Placement, can_place, place
from web.plate.sight import garment_area, seen_areas
from web.plate.stage import upper_and_lower


class Shortcut(NamedTuple):
    placement: Placement
    key: str
    garment: Garment | None = None


SHORTCUTS = {
    "top": Shortcut("fill", "q", "upper"),
    "bottom": Shortcut("fill", "w", "lower"),
    "half": Shortcut("half", "e"),
    "diagonal": Shortcut("diagonal", "r"),
    "belt": Shortcut("belt", "t", "upper"),
    "hem": Shortcut("hem", "y"),
    "hat": Shortcut("hat", "u", "upper"),
    "bag": Shortcut("bag", "i", "lower"),
}


def suits(outfit: Outfit, name: str) -> bool:
    """A hat needs a top's head, and a bag a bottom's hip."""
    tops = sum(placed.template in TOPS for placed in outfit.templates)
    return {"hat": tops > 0, "bag": tops < 2}.get(name, True)


def after_shortcut(outfit: Outfit, card: str, name: str) -> Outfit | None:
    """A second tap takes the card to the other garment. None if it would not show on either."""
    placement, _, garment = SHORTCUTS[name]
    here = garment_of(outfit, card)
    garments: tuple[Garment, ...] = (here, "lower" if here == "upper" else "upper")
    result = None
    for each in (garment,) if garment else garments:
        if can_place(outfit, card, placement, each):
            result = place(outfit, card, placement, each)
            if result != outfit:
                break
    return result


def garment_of(outfit: Outfit, card: str) -> Garment:
    """Where more of the card shows or, if it is on neither garment, the nearer."""
    seen = seen_areas(outfit)[card]
    height = next(placed.y for placed in outfit.cards if placed.card == card)
    upper, lower = (
        ((seen & garment_area(outfit, board)).bit_count(), -abs(board.y - height))
        for board in upper_and_lower(outfit)
    )
    return "upper" if upper >= lower else "lower"
