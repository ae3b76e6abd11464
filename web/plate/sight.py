"""What can be seen of an outfit: at one point exactly, and overall on a fine grid."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from web.plate.art import hole_of
from web.plate.shapes import Area, area_of, contains
from web.plate.stage import (
    CARD_HEIGHT,
    CARD_WIDTH,
    Piece,
    Point,
    board_outline,
    on_stage,
    outline_of,
    to_piece,
)

# Fewer cells than this are a speck that nobody would notice.
NOTICEABLE = 8


@dataclass(frozen=True, slots=True)
class Seen:
    """`piece` is the card's id, or the template's for a board or its calico."""

    kind: Literal["card", "board", "calico", "backdrop"]
    piece: str | None = None


def in_card(placed: PlacedCard, point: Point) -> bool:
    x, y = to_piece(placed, point)
    return abs(x) <= CARD_WIDTH / 2 and abs(y) <= CARD_HEIGHT / 2


def on_board(placed: PlacedTemplate, point: Point) -> bool:
    """Within the board's outer edge, hole and all."""
    return contains((board_outline(placed.template),), to_piece(placed, point))


def in_hole(placed: PlacedTemplate, point: Point) -> bool:
    return contains(hole_of(placed.template), to_piece(placed, point))


def visible_at(outfit: Outfit, point: Point) -> Seen:
    boards = [placed for placed in reversed(outfit.templates) if on_board(placed, point)]
    for board in boards:
        if not in_hole(board, point):
            return Seen("board", board.template)
    for placed in reversed(outfit.cards):
        if in_card(placed, point):
            return Seen("card", placed.card)
    return Seen("calico", boards[0].template) if boards else Seen("backdrop")


def seen_areas(outfit: Outfit) -> dict[str, Area]:
    """Where each card shows, from the top of the stack down."""
    covered = _solid_area(outfit.templates)
    seen = {}
    for placed in reversed(outfit.cards):
        seen[placed.card] = piece_area(placed) & ~covered
        covered |= piece_area(placed)
    return seen


def hidden_cards(outfit: Outfit) -> frozenset[str]:
    seen = seen_areas(outfit)
    return frozenset(card for card, area in seen.items() if area.bit_count() < NOTICEABLE)


def garment_area(outfit: Outfit, placed: PlacedTemplate) -> Area:
    """This template's hole, less what the other board covers."""
    return _hole_area(placed) & ~_solid_area(outfit.templates)


def beyond_boards(outfit: Outfit) -> Area:
    """Where a card would stick out. It has no end, so it can be met with `&` but not counted."""
    first, second = outfit.templates
    return ~(piece_area(first) | piece_area(second))


def part_area(placed: PlacedTemplate, left: float, top: float, right: float, low: float) -> Area:
    """A rectangle measured from the board's centre, wherever the board now lies."""
    return area_of((on_stage(placed, ((left, top), (right, top), (right, low), (left, low))),))


@lru_cache(maxsize=256)
def piece_area(piece: Piece) -> Area:
    return area_of((outline_of(piece),))


@lru_cache(maxsize=32)
def _hole_area(placed: PlacedTemplate) -> Area:
    return area_of(on_stage(placed, polygon) for polygon in hole_of(placed.template))


def _solid_area(templates: tuple[PlacedTemplate, ...]) -> Area:
    solid = 0
    for placed in templates:
        solid |= piece_area(placed) & ~_hole_area(placed)
    return solid
