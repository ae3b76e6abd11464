"""The moves that more than one mode has, and the checks that every move passes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.errors import IllegalMove
from game.fashion.outfit import Outfit, check_outfit


@dataclass(frozen=True, slots=True)
class TakeTemplate:
    template: str


@dataclass(frozen=True, slots=True)
class Design:
    """A designer's sealed work: one outfit, or several from Design Team's lone designer."""

    outfits: tuple[Outfit, ...]


@dataclass(frozen=True, slots=True)
class TakeBack:
    """A designer reopens their sealed work, which they may until the last outfit is in."""


def check_turn(seat: int, seats: int, awaited: frozenset[int]) -> None:
    if not awaited:
        raise IllegalMove("game_over")
    if type(seat) is not int or not 0 <= seat < seats:
        raise IllegalMove("no_such_seat")
    if seat not in awaited:
        raise IllegalMove("not_your_turn", seat=seat)


def check_design(
    design: Design,
    hand: Collection[str],
    pairs: Sequence[Collection[str]],
    shapes: Collection[str] = (),
) -> None:
    """Refuse anything but one outfit for each pair of templates, with no card in two of them."""
    if not isinstance(design.outfits, tuple) or len(design.outfits) != len(pairs):
        raise IllegalMove("outfit_count", count=len(pairs))
    for outfit, templates in zip(design.outfits, pairs, strict=True):
        check_outfit(outfit, hand, templates, shapes)
    used = [placed.card for outfit in design.outfits for placed in outfit.cards]
    if len(set(used)) != len(used):
        raise IllegalMove("card_used_twice")
