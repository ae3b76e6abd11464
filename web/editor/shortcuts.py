"""The one-tap placements and shapes as the editor offers them. A second tap takes the next spot."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.fashion.dressing import recipes
from game.fashion.dressing.arrangements import upper_and_lower
from game.fashion.dressing.placements import all_over, best_of, place
from game.fashion.dressing.sight import hidden_cards
from game.fashion.outfit import Outfit, PlacedCard
from game.fashion.wardrobe import UNCUT

Shortcut: TypeAlias = Literal["all_over", "top", "bottom", "half", "diagonal", "waistband", "hem"]

SHORTCUT_KEYS: dict[Shortcut, str] = {
    "all_over": "a",
    "top": "q",
    "bottom": "w",
    "half": "e",
    "diagonal": "r",
    "waistband": "t",
    "hem": "y",
}


def shapes_on_offer(shapes: tuple[str, ...]) -> tuple[str, ...]:
    return shapes + UNCUT


def after_shortcut(outfit: Outfit, card: PlacedCard, shortcut: Shortcut) -> Outfit:
    """On the garment that the card is on, unless the shortcut names one."""
    upper, lower = (placed.template for placed in upper_and_lower(outfit))
    if shortcut == "all_over":
        return all_over(outfit, card.card)
    if shortcut == "top" or shortcut == "bottom":
        return place(outfit, card.card, "fill", upper if shortcut == "top" else lower)
    here, there = (lower, upper) if is_on_lower(outfit, card) else (upper, lower)
    near, far = (recipes.under(card.card, each, shortcut) for each in (here, there))
    return _next_spot(outfit, card, near + far) if card in near else best_of(outfit, near + far)


def after_shape(outfit: Outfit, card: PlacedCard, shape: str) -> Outfit:
    spots = recipes.in_shape(card.card, shape)
    return _next_spot(outfit, card, spots) if card in spots else best_of(outfit, spots)


def is_on_lower(outfit: Outfit, card: PlacedCard) -> bool:
    return card.under == upper_and_lower(outfit)[1].template


def _next_spot(outfit: Outfit, card: PlacedCard, spots: Sequence[PlacedCard]) -> Outfit:
    """The next in which the card shows."""
    now = spots.index(card)
    options = (best_of(outfit, [spot]) for spot in (*spots[now + 1 :], *spots[:now]))
    return next((each for each in options if card.card not in hidden_cards(each)), outfit)
