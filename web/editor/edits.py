"""Changes to an outfit's two stacks. Each gives a new outfit."""

from dataclasses import replace
from typing import TypeVar

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from web.editor.poses import posed
from web.plate.stage import Piece, board_size, id_of, starting_templates, upper_and_lower

P = TypeVar("P", PlacedCard, PlacedTemplate)


def find(outfit: Outfit, piece_id: str | None) -> Piece | None:
    return next((p for p in outfit.cards + outfit.templates if id_of(p) == piece_id), None)


def with_piece(outfit: Outfit, piece: Piece) -> Outfit:
    """A piece keeps its place in the stack, and a new card goes on top."""
    if isinstance(piece, PlacedCard):
        return replace(outfit, cards=_with(outfit.cards, piece))
    return replace(outfit, templates=_with(outfit.templates, piece))


def restacked(outfit: Outfit, piece: Piece, by: int) -> Outfit:
    if isinstance(piece, PlacedCard):
        return replace(outfit, cards=_shifted(outfit.cards, piece, by))
    return replace(outfit, templates=_shifted(outfit.templates, piece, by))


def swapped(outfit: Outfit) -> Outfit:
    """The templates change places. A top is shorter than a bottom, so each takes the far edge."""
    upper, lower = upper_and_lower(outfit)
    taller_by = (board_size(lower.template)[1] - board_size(upper.template)[1]) / 2
    outfit = with_piece(outfit, posed(upper, lower.x, lower.y + taller_by, upper.angle))
    return with_piece(outfit, posed(lower, upper.x, upper.y + taller_by, lower.angle))


def straightened(outfit: Outfit) -> Outfit:
    upper, lower = upper_and_lower(outfit)
    return replace(outfit, templates=starting_templates(upper.template, lower.template))


def _with(stack: tuple[P, ...], piece: P) -> tuple[P, ...]:
    by_id = {id_of(each): each for each in stack} | {id_of(piece): piece}
    return tuple(by_id.values())


def _shifted(stack: tuple[P, ...], piece: P, by: int) -> tuple[P, ...]:
    others = [each for each in stack if each != piece]
    others.insert(max(0, stack.index(piece) + by), piece)
    return tuple(others)
