"""An outfit, in whole numbers: where each card and template lies, in stack order.

The stage's origin is the model's waist; x runs right and y down. A position is a piece's centre,
and an angle is in degrees clockwise.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TypeAlias

from game.errors import IllegalMove
from game.fashion.model import Model, is_model
from game.fashion.wardrobe import ACCESSORIES, UNCUT
from game.saves.codec import OPTIONAL

HAND_SIZE = 5
# A centre stays this close to the waist, so no piece can be pushed off the stage.
REACH_X = 340
REACH_Y = 520
# How far a card's centre may slide from the middle of its shape.
REACH_IN_SHAPE = 260
# In place of a template's id, for a card that lies under both and grows to cover them.
ALL_OVER = "both"

# The shapes that a designer may cut. True is all of them, and False none.
Scissors: TypeAlias = bool | Collection[str]


@dataclass(frozen=True, slots=True)
class PlacedCard:
    """A card lies `under` a template, or sticks out in a `shape`, or else lies loose.

    Under one template it goes where that goes, so it is measured as if the template were worn in
    its usual place. Sticking out, its position is the middle of the shape. Loose, it shows in both
    garments, and as a hat or a bag where it reaches the head or the free hand.

    `cloth` is set once the card has been slid or turned inside its shape. It is the card's centre
    and angle, measured from the middle of the shape.
    """

    card: str
    x: int = 0
    y: int = 0
    angle: int = 0
    under: str | None = field(default=None, metadata=OPTIONAL)
    shape: str | None = field(default=None, metadata=OPTIONAL)
    behind: bool = field(default=False, metadata=OPTIONAL)
    cloth: tuple[int, int, int] | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class PlacedTemplate:
    template: str
    x: int = 0
    y: int = 0
    angle: int = 0
    mirrored: bool = False


@dataclass(frozen=True, slots=True)
class Outfit:
    """Both stacks run from the back to the front."""

    cards: tuple[PlacedCard, ...]
    templates: tuple[PlacedTemplate, ...]
    model: Model = field(default=Model(), metadata=OPTIONAL)


def shapes_to_cut(scissors: Scissors) -> tuple[str, ...]:
    """In the wardrobe's order."""
    if isinstance(scissors, bool):
        return ACCESSORIES if scissors else ()
    return tuple(shape for shape in ACCESSORIES if shape in scissors)


def check_draft(
    outfit: Outfit, hand: Collection[str], templates: Collection[str], scissors: Scissors = True
) -> None:
    """Refuse an outfit that isn't made of this hand and two of these templates. It may be bare."""
    if not _is_well_formed(outfit):
        raise IllegalMove("malformed_outfit")
    cards = [placed.card for placed in outfit.cards]
    if len(set(cards)) != len(cards) or not set(cards) <= set(hand):
        raise IllegalMove("card_not_in_hand")
    if len(cards) > HAND_SIZE:
        raise IllegalMove("too_many_cards")
    boards = {placed.template for placed in outfit.templates}
    if len(outfit.templates) != 2 or len(boards) != 2 or not boards <= set(templates):
        raise IllegalMove("wrong_templates")
    if not all(_is_on_stage(piece) for piece in outfit.cards + outfit.templates):
        raise IllegalMove("off_stage")
    if not all(_is_wearable(placed, boards) for placed in outfit.cards):
        raise IllegalMove("malformed_outfit")
    cut = {placed.shape for placed in outfit.cards}.intersection(ACCESSORIES)
    if cut.difference(shapes_to_cut(scissors)):
        raise IllegalMove("no_scissors")


def check_outfit(
    outfit: Outfit, hand: Collection[str], templates: Collection[str], scissors: Scissors = True
) -> None:
    """As `check_draft`, and a finished outfit uses at least one card."""
    check_draft(outfit, hand, templates, scissors)
    if not outfit.cards:
        raise IllegalMove("no_cards")


def _is_well_formed(outfit: object) -> bool:
    return (
        isinstance(outfit, Outfit)
        and is_model(outfit.model)
        and isinstance(outfit.cards, tuple)
        and isinstance(outfit.templates, tuple)
        and all(isinstance(p, PlacedCard) and isinstance(p.card, str) for p in outfit.cards)
        and all(
            isinstance(p, PlacedTemplate)
            and isinstance(p.template, str)
            and isinstance(p.mirrored, bool)
            for p in outfit.templates
        )
    )


def _is_wearable(placed: PlacedCard, templates: Collection[str]) -> bool:
    if placed.shape is None:
        is_plain = placed.behind is False and placed.cloth is None
        return is_plain and placed.under in (None, ALL_OVER, *templates)
    is_known = placed.shape in UNCUT + ACCESSORIES
    is_covered = placed.cloth is None or _is_in_shape(placed.cloth)
    return is_known and is_covered and placed.under is None and isinstance(placed.behind, bool)


def _is_in_shape(cloth: object) -> bool:
    match cloth:
        case tuple((x, y, angle)) if type(x) is type(y) is type(angle) is int:
            return max(abs(x), abs(y)) <= REACH_IN_SHAPE and 0 <= angle < 360
    return False


def _is_on_stage(piece: PlacedCard | PlacedTemplate) -> bool:
    return (
        all(type(number) is int for number in (piece.x, piece.y, piece.angle))
        and abs(piece.x) <= REACH_X
        and abs(piece.y) <= REACH_Y
        and 0 <= piece.angle < 360
    )
