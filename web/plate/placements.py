"""One-tap placements: a position, an angle and a place in the stack, chosen to spoil the least."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import cos, radians, sin
from typing import Literal, TypeAlias, get_args

from game.fashion.outfit import REACH_X, REACH_Y, Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import CARDS, TOPS
from web.plate.art import hole_of
from web.plate.shapes import Area, bounds
from web.plate.sight import (
    NOTICEABLE,
    beyond_boards,
    garment_area,
    hidden_cards,
    piece_area,
    seen_areas,
)
from web.plate.stage import to_stage, upper_and_lower, waist_of

Placement: TypeAlias = Literal["fill", "half", "diagonal", "belt", "hem", "hat", "bag"]
Garment: TypeAlias = Literal["upper", "lower"]
# A card's centre and angle, measured from the waist of a template that lies straight.
_Pose: TypeAlias = tuple[float, float, int]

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
_POINTED_HAT: _Pose = (-28, -135, 45)
_HATS: dict[str, _Pose] = {
    "blazer": (8, -134, 30),
    "puff-blouse": (-8, -134, 330),
    "vest-top": (12, -128, 26),
    "cape": (-8, -146, 330),
}
# A scrap that sticks out by accident is worse than as much cloth gained is good.
_COST_OF_STICKING_OUT = 2


def place(outfit: Outfit, card: str, placement: Placement, garment: Garment = "upper") -> Outfit:
    """The outfit with this card added or moved.

    A hat goes with the top, and a bag with the bottom, whichever garment is named.
    """
    return _best(outfit, card, placement, garment)[0]


def can_place(outfit: Outfit, card: str, placement: Placement, garment: Garment = "upper") -> bool:
    """Would it show as promised? Two tops have no room for a bag, nor two bottoms for a hat."""
    return _best(outfit, card, placement, garment)[1] >= NOTICEABLE


def dress(outfit: Outfit, card: str) -> Outfit:
    """Add a card where it is most wanted: a bare garment first, then a finishing touch."""
    outfit = _without(outfit, card)
    bare = _bare_garments(outfit)
    wishes: list[tuple[Placement, Garment]] = [("fill", garment) for garment in bare]
    already_hidden = hidden_cards(outfit)
    # Each card has its favourite touch, or every third card at the table would be a hat.
    favourite = CARDS.index(card) % len(_SMALL_TOUCHES)
    wishes += _SMALL_TOUCHES[favourite:] + _SMALL_TOUCHES[:favourite] + _BIG_TOUCHES
    for placement, garment in wishes:
        dressed, shown = _best(outfit, card, placement, garment)
        if shown >= NOTICEABLE and hidden_cards(dressed) <= already_hidden:
            return dressed
    # The boards lie very oddly. On top of the stack, the card shows wherever anything can.
    fills = [_laid(card, board, _poses(board.template, "fill")[0]) for board in outfit.templates]
    options = [replace(outfit, cards=(*outfit.cards, placed)) for placed in fills]
    return max(options, key=lambda option: seen_areas(option)[card].bit_count())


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
def _best(outfit: Outfit, card: str, placement: Placement, garment: Garment) -> tuple[Outfit, int]:
    """The best outfit, and how many cells of the card show where they were meant to."""
    outfit = _without(outfit, card)
    board = _board_for(outfit, placement, garment)
    outside = beyond_boards(outfit)
    is_accessory = placement in ("hat", "bag")
    wanted = outside if is_accessory else garment_area(outfit, board)
    dressed = sum(seen_areas(outfit).values())
    options = []
    for preference, pose in enumerate(_poses(board.template, placement)):
        placed = _laid(card, board, pose)
        for depth in range(len(outfit.cards) + 1):
            option = replace(outfit, cards=(*outfit.cards[:depth], placed, *outfit.cards[depth:]))
            seen = seen_areas(option)[card]
            shown = (seen & wanted).bit_count()
            spoilt = (seen & ~wanted & dressed).bit_count()
            stray = 0 if is_accessory else (piece_area(placed) & outside).bit_count()
            # As a share of what the pose offers, so that a pose isn't chosen for being bigger.
            offered = max(1, (piece_area(placed) & wanted).bit_count())
            merit = (shown - spoilt / 2 - _COST_OF_STICKING_OUT * stray) / offered
            options.append(((shown >= NOTICEABLE, merit, -preference, -depth), option, shown))
    _, option, shown = max(options, key=lambda entry: entry[0])
    suits = not is_accessory or (board.template in TOPS) == (placement == "hat")
    return option, shown if suits else 0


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


@cache
def _poses(template: str, placement: Placement) -> tuple[_Pose, ...]:
    """The ways to make a placement, best first."""
    hem = bounds(hole_of(template))[3] - waist_of(template)
    is_top = template in TOPS
    # A top's card hangs from just inside the board's edge, or else stands on the waist.
    levels = (-114, -230) if is_top else (230,)
    match placement:
        case "fill":
            return (*((0, y, 0) for y in levels), *([(0, -190, 90)] if is_top else []))
        case "half":
            return tuple((x, y, 0) for y in levels for x in (-190, 190))
        case "diagonal":
            y, slant = (-140, 35) if is_top else (hem * 0.55, 25)
            return tuple(_below(side * 20, y, side * slant) for side in (1, -1))
        case "belt":
            return ((0, 230 - 36, 0), (0, -190, 90)) if is_top else ((0, 36 - 230, 0),)
        case "hem":
            edge = -80 if is_top else min(hem - 50, 330)
            return ((0, edge + 230, 0),) if edge <= 290 else (_below(0, edge, 0),)
        case "hat":
            return (_HATS.get(template, _POINTED_HAT),)
        case "bag":
            return ((105, -114, 0),)


def _below(x: float, y: float, slant: int) -> _Pose:
    """A card on its side, with the middle of its long upper edge at this point."""
    return x - 190 * sin(radians(slant)), y + 190 * cos(radians(slant)), 90 + slant


def _laid(card: str, board: PlacedTemplate, pose: _Pose) -> PlacedCard:
    x, y = to_stage(board, (pose[0], pose[1] + waist_of(board.template)))
    angle = board.angle + (-pose[2] if board.mirrored else pose[2])
    return PlacedCard(card, _within(x, REACH_X), _within(y, REACH_Y), angle % 360)


def _within(value: float, reach: int) -> int:
    return max(-reach, min(reach, round(value)))


def _without(outfit: Outfit, card: str) -> Outfit:
    return replace(outfit, cards=tuple(placed for placed in outfit.cards if placed.card != card))
