"""The stage, the sizes of the pieces on it, and the way between stage and piece coordinates."""

from math import cos, radians, sin
from typing import TypeAlias

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TOPS

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]
Piece: TypeAlias = PlacedCard | PlacedTemplate

LEFT, TOP, WIDTH, HEIGHT = -340, -480, 680, 1020
VIEW_BOX = f"{LEFT} {TOP} {WIDTH} {HEIGHT}"
CARD_WIDTH, CARD_HEIGHT = 380, 460
TOP_HEIGHT, BOTTOM_HEIGHT = 350, 540

PAPER = "#f6f0e6"
CALICO = "#efe6d2"
INK = "#1d1820"

_CARD: Polygon = ((-190, -230), (190, -230), (190, 230), (-190, 230))
# Boards are as wide as the stage, so a card can dress half a garment without sticking out.
_TOP_BOARD: Polygon = ((-340, -175), (340, -175), (340, 175), (-340, 175))
# A bottom's edge dips under the figure's free hand: a card that reaches the dip is a bag.
_BAG: Polygon = (
    (210, -270), (199, -184), (200, -177), (204, -172), (211, -170),
    (277, -170), (284, -172), (288, -177), (289, -184), (278, -270),
)  # fmt: skip
_BOTTOM_BOARD: Polygon = ((-340, -270), *_BAG, (340, -270), (340, 270), (-340, 270))
# Two tops or two bottoms meet lower than the waist, to sit in the middle of the stage.
_JOIN_OF_TWO_ALIKE = 60


def id_of(piece: Piece) -> str:
    return piece.card if isinstance(piece, PlacedCard) else piece.template


def transform_of(piece: Piece) -> str:
    """The SVG transform that puts a piece in its place."""
    mirror = " scale(-1 1)" if _is_mirrored(piece) else ""
    return f"translate({piece.x} {piece.y}) rotate({piece.angle}){mirror}"


def to_stage(piece: Piece, point: Point) -> Point:
    """Where a point of the piece, measured from its centre, lies on the stage."""
    return on_stage(piece, (point,))[0]


def on_stage(piece: Piece, polygon: Polygon) -> Polygon:
    c, s = cos(radians(piece.angle)), sin(radians(piece.angle))
    flip = -1 if _is_mirrored(piece) else 1
    return tuple(
        (piece.x + flip * x * c - y * s, piece.y + flip * x * s + y * c) for x, y in polygon
    )


def to_piece(piece: Piece, point: Point) -> Point:
    """The reverse of `to_stage`."""
    c, s = cos(radians(piece.angle)), sin(radians(piece.angle))
    x, y = point[0] - piece.x, point[1] - piece.y
    return (x * c + y * s) * (-1 if _is_mirrored(piece) else 1), y * c - x * s


def board_size(template: str) -> tuple[int, int]:
    return WIDTH, TOP_HEIGHT if template in TOPS else BOTTOM_HEIGHT


def board_outline(template: str) -> Polygon:
    """A board's outer edge, measured from its centre."""
    return _TOP_BOARD if template in TOPS else _BOTTOM_BOARD


def waist_of(template: str) -> int:
    """How far the waist, which is the origin of a template's art, is below its board's centre."""
    return TOP_HEIGHT // 2 if template in TOPS else -BOTTOM_HEIGHT // 2


def outline_of(piece: Piece) -> Polygon:
    """A card's or a board's outer edge on the stage."""
    return on_stage(
        piece, _CARD if isinstance(piece, PlacedCard) else board_outline(piece.template)
    )


def starting_templates(first: str, second: str) -> tuple[PlacedTemplate, PlacedTemplate]:
    """A top above a bottom. Two of a kind take the two places in the order given."""
    upper, lower = sorted((first, second), key=lambda template: template not in TOPS)
    join = _JOIN_OF_TWO_ALIKE if (upper in TOPS) == (lower in TOPS) else 0
    return (
        PlacedTemplate(upper, 0, join - board_size(upper)[1] // 2),
        PlacedTemplate(lower, 0, join + board_size(lower)[1] // 2),
    )


def upper_and_lower(outfit: Outfit) -> tuple[PlacedTemplate, PlacedTemplate]:
    """The two templates by where they lie now, whatever their order in the stack."""
    upper, lower = sorted(outfit.templates, key=lambda placed: (placed.y, placed.template))
    return upper, lower


def _is_mirrored(piece: Piece) -> bool:
    return isinstance(piece, PlacedTemplate) and piece.mirrored
