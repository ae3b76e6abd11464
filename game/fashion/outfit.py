"""An outfit, in whole numbers: where each card and template lies, in stack order.

The stage's origin is the figure's waist; x runs right and y down. A position is a piece's centre,
and an angle is in degrees clockwise.
"""

from collections.abc import Collection
from dataclasses import dataclass

from game.errors import IllegalMove

HAND_SIZE = 5
# A centre stays this close to the waist, so no piece can be pushed off the stage.
REACH_X = 340
REACH_Y = 520


@dataclass(frozen=True, slots=True)
class PlacedCard:
    card: str
    x: int = 0
    y: int = 0
    angle: int = 0


@dataclass(frozen=True, slots=True)
class PlacedTemplate:
    template: str
    x: int = 0
    y: int = 0
    angle: int = 0
    mirrored: bool = False


@dataclass(frozen=True, slots=True)
class Outfit:
    """Both stacks run from the bottom up, and every card lies under both templates."""

    cards: tuple[PlacedCard, ...]
    templates: tuple[PlacedTemplate, ...]


def check_draft(outfit: Outfit, hand: Collection[str], templates: Collection[str]) -> None:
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


def check_outfit(outfit: Outfit, hand: Collection[str], templates: Collection[str]) -> None:
    """As `check_draft`, and a finished outfit uses at least one card."""
    check_draft(outfit, hand, templates)
    if not outfit.cards:
        raise IllegalMove("no_cards")


def _is_well_formed(outfit: object) -> bool:
    return (
        isinstance(outfit, Outfit)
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


def _is_on_stage(piece: PlacedCard | PlacedTemplate) -> bool:
    return (
        all(type(number) is int for number in (piece.x, piece.y, piece.angle))
        and abs(piece.x) <= REACH_X
        and abs(piece.y) <= REACH_Y
        and 0 <= piece.angle < 360
    )
