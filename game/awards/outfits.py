"""The awards of every Fashion Police mode, for what its outfits were made of."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from game.awards.award import Award, favourites, qualifying
from game.fashion.outfit import ALL_OVER, Outfit
from game.fashion.table import Look
from game.fashion.wardrobe import ACCESSORIES, HATS, TOPS


class _Round(Protocol):
    @property
    def looks(self) -> Sequence[Look]: ...


class _View(Protocol):
    @property
    def players(self) -> Sequence[str]: ...
    @property
    def history(self) -> Sequence[_Round]: ...


def earned(view: _View) -> Iterator[Award]:
    looks = [look for past in view.history for look in past.looks]
    for seat in range(len(view.players)):
        outfits = [look.outfit for look in looks if look.designer == seat]
        cards = [placed for outfit in outfits for placed in outfit.cards]
        numbers = {
            "more_is_more": max((len(outfit.cards) for outfit in outfits), default=0),
            "less_is_more": sum(len(outfit.cards) == 1 for outfit in outfits),
            "scissor_wizard": sum(placed.shape in ACCESSORIES for placed in cards),
            "hat_maker": sum(placed.shape in HATS for placed in cards),
            "head_to_toe": sum(map(_has_a_card_all_over, outfits)),
            "rule_breaker": sum(map(_is_two_of_a_kind, outfits)),
            "pattern_hunter": len({placed.card for placed in cards}),
        }
        yield from qualifying(seat, numbers)
        templates = [placed.template for outfit in outfits for placed in outfit.templates]
        yield from favourites("signature_piece", seat, templates)


def _has_a_card_all_over(outfit: Outfit) -> bool:
    return any(placed.under == ALL_OVER for placed in outfit.cards)


def _is_two_of_a_kind(outfit: Outfit) -> bool:
    return len({placed.template in TOPS for placed in outfit.templates}) == 1
