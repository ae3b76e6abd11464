"""One-tap placements: a position, an angle and a place in the stack, chosen to spoil the least."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from math import dist
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.fashion.outfit import Outfit, PlacedTemplate
from game.fashion.wardrobe import CARDS, TOPS
from web.plate.recipes import Placement, laid, poses_for
from web.plate.shapes import Area
from web.plate.sight import (
    NOTICEABLE,
    beyond_boards,
    garment_area,
    hidden_cards,
    piece_area,
    seen_areas,
)
from web.plate.stage import starting_templates, to_stage, upper_and_lower, waist_of

__all__ = [
    "PLACEMENTS",
    "Garment",
    "Placement",
    "can_place",
    "dress",
    "dressed_in",
    "place",
    "without",
]

Garment: TypeAlias = Literal["upper", "lower"]

PLACEMENTS: tuple[Placement, ...] = get_args(Placement)
# Further cards try a small touch, which takes little from the cards in place, before a big one.
_SMALL_TOUCHES: tuple[tuple[Placement, Garment], ...] = (
    ("hat", "upper"),
    ("belt", "upper"),
    ("bag", "lower"),
    ("hem", "lower"),
)
_BIG_TOUCHES: tuple[tuple[Placement, Garment], ...] = (
    ("diagonal", "upper"),
    ("half", "lower"),
    ("half", "upper"),
    ("diagonal", "lower"),
    ("hem", "upper"),
)
# A scrap that sticks out by accident is worse than as much cloth gained is good.
_COST_OF_STICKING_OUT = 2
_HAND_X = 244


class _Attempt(NamedTuple):
    outfit: Outfit
    shows: bool
    is_tidy: bool


def place(outfit: Outfit, card: str, placement: Placement, garment: Garment = "upper") -> Outfit:
    """The outfit with this card added or moved.

    A hat goes with the top, and a bag with the bottom, whichever garment is named.
    """
    return _best(outfit, card, placement, garment).outfit


def can_place(outfit: Outfit, card: str, placement: Placement, garment: Garment = "upper") -> bool:
    """Would it show as promised? Two tops have no room for a bag, nor two bottoms for a hat."""
    return _best(outfit, card, placement, garment).shows


def dress(outfit: Outfit, card: str) -> Outfit:
    """Add a card where it is most wanted: a bare garment first, then a finishing touch."""
    outfit = without(outfit, card)
    bare = _bare_garments(outfit)
    wishes: list[tuple[Placement, Garment]] = [("fill", garment) for garment in bare]
    already_hidden = hidden_cards(outfit)
    # Each card has its favourite touch, or every third card at the table would be a hat.
    favourite = CARDS.index(card) % len(_SMALL_TOUCHES)
    wishes += _SMALL_TOUCHES[favourite:] + _SMALL_TOUCHES[:favourite] + _BIG_TOUCHES
    for placement, garment in wishes:
        if placement == "bag" and not _is_hand_at_bag(outfit):
            continue
        attempt = _best(outfit, card, placement, garment)
        looks_meant = attempt.shows and (attempt.is_tidy or placement == "fill")
        if looks_meant and hidden_cards(attempt.outfit) <= already_hidden:
            return attempt.outfit
    # The boards lie very oddly. On top of the stack, the card shows wherever anything can.
    fills = [laid(card, board, poses_for(board.template, "fill")[0]) for board in outfit.templates]
    options = [replace(outfit, cards=(*outfit.cards, placed)) for placed in fills]
    return max(options, key=lambda option: seen_areas(option)[card].bit_count())


def dressed_in(templates: tuple[str, str], *cards: str) -> Outfit:
    """The outfit that tapping these cards in turn would make."""
    return reduce(dress, cards, Outfit((), starting_templates(*templates)))


def _bare_garments(outfit: Outfit) -> Iterator[Garment]:
    """Those without a card of their own: what spills over from the other garment doesn't count."""
    seen = seen_areas(outfit).values()
    upper, lower = (garment_area(outfit, board) for board in upper_and_lower(outfit))
    pairs: tuple[tuple[Garment, Area, Area], ...] = (
        ("upper", upper, lower),
        ("lower", lower, upper),
    )
    for garment, this, other in pairs:
        own = [area for area in seen if _share(area, this) >= min(0.9, _share(area, other))]
        if sum(_share(area, this) for area in own) < 0.5:
            yield garment


def _share(area: Area, whole: Area) -> float:
    return (area & whole).bit_count() / max(1, whole.bit_count())


@lru_cache(maxsize=32)
def _best(outfit: Outfit, card: str, placement: Placement, garment: Garment) -> _Attempt:
    """Tries each pose at each depth in the stack."""
    outfit = without(outfit, card)
    board = _board_for(outfit, placement, garment)
    outside = beyond_boards(outfit)
    is_accessory = placement in ("hat", "bag")
    suits = not is_accessory or (board.template in TOPS) == (placement == "hat")
    wanted = outside if is_accessory else garment_area(outfit, board)
    dressed = sum(seen_areas(outfit).values())
    options = []
    for preference, pose in enumerate(poses_for(board.template, placement)):
        placed = laid(card, board, pose)
        stray = 0 if is_accessory else (piece_area(placed) & outside).bit_count()
        for depth in range(len(outfit.cards) + 1):
            option = replace(outfit, cards=(*outfit.cards[:depth], placed, *outfit.cards[depth:]))
            seen = seen_areas(option)[card]
            shown = (seen & wanted).bit_count()
            spoilt = (seen & ~wanted & dressed).bit_count()
            # As a share of what the pose offers, so that a pose isn't chosen for being bigger.
            offered = max(1, (piece_area(placed) & wanted).bit_count())
            merit = (shown - spoilt / 2 - _COST_OF_STICKING_OUT * stray) / offered
            attempt = _Attempt(option, suits and shown >= NOTICEABLE, stray < NOTICEABLE)
            options.append(((attempt.shows, merit, -preference, -depth), attempt))
    return max(options, key=lambda entry: entry[0])[1]


def _is_hand_at_bag(outfit: Outfit) -> bool:
    upper, lower = upper_and_lower(outfit)
    hand, bag = (to_stage(p, (_HAND_X, waist_of(p.template))) for p in (upper, lower))
    return dist(hand, bag) < 30


def _board_for(outfit: Outfit, placement: Placement, garment: Garment) -> PlacedTemplate:
    upper, lower = upper_and_lower(outfit)
    if placement == "hat":
        return upper if upper.template in TOPS else lower
    if placement == "bag":
        return upper if lower.template in TOPS else lower
    if placement == "belt" and upper.template in TOPS:
        # A card's edge can only make a narrow band where the next card hides the rest of it.
        return upper
    return upper if garment == "upper" else lower


def without(outfit: Outfit, card: str) -> Outfit:
    return replace(outfit, cards=tuple(placed for placed in outfit.cards if placed.card != card))
