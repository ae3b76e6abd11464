"""How a dragged card is worn: on a garment, as an accessory, or sticking out beside the body."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from math import dist

from game.fashion.dressing import recipes
from game.fashion.dressing.outlines import CARD, box_of
from game.fashion.dressing.placements import bag_for, hat_for, place, without
from game.fashion.dressing.plane import Box, Point, overlap
from game.fashion.dressing.sight import hidden_cards
from game.fashion.dressing.windows import card_pose, garment_pose, holder_of
from game.fashion.outfit import REACH_X, Outfit, PlacedCard, PlacedTemplate
from web.editor.hit_test import figure_between, garment_at, garment_meant
from web.editor.pieces import find, with_piece, within

_CHIN, _HEAD_ACROSS = -295, 120
_HAND, _HAND_RADIUS = (228, 35), 85
# The neck and the feet.
_WORN_ON = {"scarf": Box(-60, _CHIN, 60, -230), "boots": Box(-90, 440, 140, 540)}
# Beside the body a corner's middle is at most this far out, so that its base stays out of sight.
_STICKS_OUT = 22
_SHOULDERS, _ANKLES = -180, 440
# Up or down from the finger, to get clear of an elbow or a hem that would hide the corner.
_SHIFTS = sorted(range(-200, 201, 20), key=abs)


def from_hand(outfit: Outfit, card: str, finger: Point, shapes: Collection[str]) -> Outfit:
    if worn := on_head_or_hand(outfit, card, finger, shapes):
        return worn
    x, y = finger
    for shape, (left, top, right, bottom) in _WORN_ON.items():
        is_there = left < x < right and top <= y < bottom and not garment_at(outfit, finger)
        if is_there and shape in shapes:
            return _instead_of(outfit, card, shape, [o for o in outfit.cards if o.shape == shape])
    if garment := garment_meant(outfit, finger):
        return _dressing(outfit, card, garment, finger)
    return beside(outfit, card, finger)


def on_head_or_hand(
    outfit: Outfit, card: str, finger: Point, shapes: Collection[str]
) -> Outfit | None:
    """As a hat or a bag, in place of any that is there."""
    is_there = next((test for test in (_is_on_head, _is_in_hand) if test(finger)), None)
    if not is_there or garment_at(outfit, finger):
        return None
    shape = hat_for(card, shapes) if is_there is _is_on_head else bag_for(shapes)
    there = [o for o in outfit.cards if o.shape and not o.behind and is_there((o.x, o.y))]
    return _instead_of(outfit, card, shape, there)


def _instead_of(outfit: Outfit, card: str, shape: str, there: list[PlacedCard]) -> Outfit:
    others = (other for other in without(outfit, card).cards if other not in there)
    return replace(outfit, cards=(*others, recipes.in_shape(card, shape)[0]))


def beside(outfit: Outfit, card: str, finger: Point) -> Outfit:
    """With a corner that sticks out from behind the figure, as near the finger as it will show."""
    x, level = finger[0], within(finger[1], _SHOULDERS, _ANKLES)
    for y in (within(level + shift, _SHOULDERS, _ANKLES) for shift in _SHIFTS):
        lefts, rights = zip(
            *(figure_between(outfit, at, at) for at in (y - 55, y, y + 55)), strict=True
        )
        is_left = x < (max(lefts) + min(rights)) / 2
        # Where the figure is narrowest, so that all of the corner's base is behind it.
        edge, at_the_tip = (max(lefts), lefts[1]) if is_left else (min(rights), rights[1])
        if abs(at_the_tip - edge) <= _STICKS_OUT:
            break
    x = within(edge - _STICKS_OUT if is_left else edge + _STICKS_OUT, -REACH_X, REACH_X)
    corner = PlacedCard(card, round(x), round(y), 270 if is_left else 90, None, "corner", True)
    return with_piece(without(outfit, card), corner)


def has_left_its_garment(outfit: Outfit, card: str) -> bool:
    placed = find(outfit, card)
    if not isinstance(placed, PlacedCard):
        return False
    if not isinstance(garment := find(outfit, placed.under), PlacedTemplate):
        return False
    corners = garment_pose(garment).lay(box_of(garment.template).corners)
    return not overlap(card_pose(outfit, placed).inverse().lay(corners), CARD.corners)


def _is_on_head(point: Point) -> bool:
    return point[1] < _CHIN and abs(point[0]) < _HEAD_ACROSS


def _is_in_hand(point: Point) -> bool:
    return dist(point, _HAND) < _HAND_RADIUS


def _dressing(outfit: Outfit, card: str, garment: str, finger: Point) -> Outfit:
    """The card follows the finger as far as it can without leaving any of the garment bare."""
    filled = _filled(outfit, card, garment)
    placed = next(each for each in filled.cards if each.card == card)
    x, y = holder_of(filled, placed).inverse().at(finger)
    left, top, right, bottom = box_of(garment)
    x = within(x, min(placed.x, right - CARD.right), max(placed.x, left - CARD.left))
    y = within(y, min(placed.y, bottom - CARD.bottom), max(placed.y, top - CARD.top))
    return with_piece(filled, replace(placed, x=round(x), y=round(y)))


@lru_cache(maxsize=4)
def _filled(outfit: Outfit, card: str, garment: str) -> Outfit:
    """A card that this one buries goes back to the hand."""
    filled = place(outfit, card, "fill", garment)
    buried = hidden_cards(filled) - hidden_cards(outfit) - {card}
    return replace(filled, cards=tuple(each for each in filled.cards if each.card not in buried))
