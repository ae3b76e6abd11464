"""What can be selected and moved, each measured from its middle in the stage's coordinates."""

from dataclasses import dataclass, replace
from math import hypot
from typing import TypeAlias, TypeVar

from game.fashion.dressing.outlines import CARD, box_of, shape_of
from game.fashion.dressing.plane import Box, Point, Pose, bounds
from game.fashion.dressing.stage import HEIGHT, TOP, WIDTH
from game.fashion.dressing.windows import card_pose, garment_pose, holder_of, waist_of
from game.fashion.outfit import REACH_IN_SHAPE, REACH_X, REACH_Y, Outfit, PlacedCard, PlacedTemplate
from web.plate.model import breadth


@dataclass(frozen=True, slots=True)
class Cloth:
    """The card inside a shape, which slides while the shape stays still."""

    placed: PlacedCard


Piece: TypeAlias = PlacedCard | PlacedTemplate | Cloth
P = TypeVar("P", PlacedCard, PlacedTemplate)

# These are as large as garments, so like a garment they are first taken by their cloth.
_GARMENT_SIZED = ("hero-cape", "wings")


def id_of(piece: Piece) -> str:
    if isinstance(piece, Cloth):
        return piece.placed.card
    return piece.card if isinstance(piece, PlacedCard) else piece.template


def find(outfit: Outfit, piece_id: str | None) -> PlacedCard | PlacedTemplate | None:
    return next((p for p in outfit.cards + outfit.templates if id_of(p) == piece_id), None)


def card_of(piece: Piece | None) -> PlacedCard | None:
    if isinstance(piece, Cloth):
        return piece.placed
    return piece if isinstance(piece, PlacedCard) else None


def as_first_taken(piece: Piece) -> Piece:
    if isinstance(piece, PlacedCard) and piece.shape in _GARMENT_SIZED:
        return Cloth(piece)
    return piece


def with_piece(outfit: Outfit, piece: PlacedCard | PlacedTemplate) -> Outfit:
    """A piece keeps its place in the stack, and a new card goes on top."""
    if isinstance(piece, PlacedCard):
        return Outfit(_with(outfit.cards, piece), outfit.templates, outfit.model)
    return Outfit(outfit.cards, _with(outfit.templates, piece), outfit.model)


def pose_of(outfit: Outfit, piece: Piece) -> Pose:
    """Of its middle, which it turns about."""
    if isinstance(piece, Cloth):
        return card_pose(outfit, piece.placed)
    if isinstance(piece, PlacedTemplate):
        return garment_pose(piece).carrying(Pose(*box_of(piece.template).middle))
    return Pose(piece.x, piece.y, piece.angle) if piece.shape else card_pose(outfit, piece)


def moved(outfit: Outfit, piece: Piece, pose: Pose) -> Outfit:
    """With the piece as near to this pose as an outfit can hold: whole numbers, on the stage."""
    if pose == pose_of(outfit, piece):
        return outfit
    if isinstance(piece, Cloth):
        x, y, angle, *_ = pose_of(outfit, piece.placed).inverse().carrying(pose)
        shrunk = REACH_IN_SHAPE / max(REACH_IN_SHAPE, hypot(x, y))
        cloth = round(x * shrunk), round(y * shrunk), angle
        return with_piece(outfit, replace(piece.placed, cloth=cloth))
    if isinstance(piece, PlacedTemplate):
        x, y = box_of(piece.template).middle
        own = _in_sight(outfit, pose).carrying(Pose(-x, -y - waist_of(piece.template)))
    elif piece.shape:
        own = _in_sight(outfit, pose)
    else:
        own = holder_of(outfit, piece).inverse().carrying(pose)
    x, y = within(own.x, -REACH_X, REACH_X), within(own.y, -REACH_Y, REACH_Y)
    return with_piece(outfit, replace(piece, x=round(x), y=round(y), angle=own.angle % 360))


def box_round(piece: Piece) -> Box:
    """Measured from its middle."""
    if isinstance(piece, PlacedTemplate):
        box = box_of(piece.template)
        return bounds((Pose(*box.middle).inverse().lay(box.corners),))
    if isinstance(piece, PlacedCard) and piece.shape:
        return bounds(shape_of(piece.shape).outline)
    return CARD


def reaches(outfit: Outfit, piece: Piece, point: Point, spare: float = 0) -> bool:
    """Is the point in the box round the piece, or within `spare` of it?"""
    x, y = pose_of(outfit, piece).inverse().at(point)
    left, top, right, bottom = box_round(piece)
    return left - spare <= x <= right + spare and top - spare <= y <= bottom + spare


def within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def _in_sight(outfit: Outfit, pose: Pose) -> Pose:
    reach = WIDTH / 2 / breadth(outfit.model)
    return pose._replace(x=within(pose.x, -reach, reach), y=within(pose.y, TOP, TOP + HEIGHT))


def _with(stack: tuple[P, ...], piece: P) -> tuple[P, ...]:
    by_id = {id_of(each): each for each in stack} | {id_of(piece): piece}
    return tuple(by_id.values())
