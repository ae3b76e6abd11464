"""Changes to what lies in front of what. Each gives a new outfit."""

from dataclasses import replace
from typing import TypeAlias

from game.fashion.dressing.arrangements import other_way_round
from game.fashion.dressing.sight import covers_face
from game.fashion.dressing.windows import windows
from game.fashion.outfit import REACH_Y, Outfit, PlacedCard, PlacedTemplate
from web.editor.pieces import with_piece

_Cards: TypeAlias = tuple[PlacedCard, ...]

_STEP = 10


def restacked(outfit: Outfit, piece: PlacedCard | PlacedTemplate, by: int) -> Outfit:
    """One step to the front (1) or the back (-1), past the next piece that it is stacked with."""
    if isinstance(piece, PlacedTemplate):
        is_at_the_end = piece == outfit.templates[by > 0]
        return outfit if is_at_the_end else other_way_round(outfit)
    stacked_with = [
        other for other in outfit.cards if _piles(outfit, other) & _piles(outfit, piece)
    ]
    return replace(outfit, cards=_past(outfit.cards, piece, by, tuple(stacked_with)))


def on_other_side(outfit: Outfit, card: PlacedCard) -> Outfit:
    """With a shape behind the model, or in front. There it drops until the face is clear."""
    for y in range(card.y, REACH_Y + 1, _STEP):
        outfit = with_piece(outfit, replace(card, y=y, behind=not card.behind))
        if not any(covers_face(w) for w in windows(outfit) if card.card in dict(w.cards)):
            break
    return outfit


def _piles(outfit: Outfit, placed: PlacedCard) -> set[str]:
    """Each garment has a pile of cards, and so has each side of the model."""
    return {
        window.name if window.depth == "garment" else window.depth
        for window in windows(outfit)
        if placed.card in dict(window.cards)
    }


def _past(stack: _Cards, piece: PlacedCard, by: int, pile: _Cards) -> _Cards:
    if not 0 <= (place := pile.index(piece) + by) < len(pile):
        return stack
    others = [each for each in stack if each != piece]
    others.insert(stack.index(pile[place]), piece)
    return tuple(others)
