"""The things that a tip can tell a player to do, each with what those taps make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Literal, TypeAlias

from game.fashion.dressing.outlines import box_of
from game.fashion.dressing.placements import all_over, best_of, dress, place, stick_out, without
from game.fashion.dressing.recipes import Placement, under
from game.fashion.knowledge.entries import parts_of
from game.fashion.knowledge.features import bare_share, share_in_sight
from game.fashion.outfit import Outfit, PlacedCard

Action: TypeAlias = Literal["remove", "fill", "all-over", "waistband", "hem", "stick-out", "show"]

# Where on a garment a part is tried, as shares of its width and its height.
_ACROSS, _DOWN = (0.5, 0.35, 0.65, 0.2, 0.8), (0.5, 0.3, 0.7)


@dataclass(frozen=True, slots=True)
class Step:
    """For "show", `card` is a part of one. `where` is a template, or for "stick-out" a shape."""

    action: Action
    card: str
    where: str = ""


def after_steps(outfit: Outfit, steps: Iterable[Step], shapes: tuple[str, ...]) -> Outfit:
    for step in steps:
        outfit = _after(_picked(outfit, step.card.partition("/")[0], shapes), step)
    return outfit


@lru_cache(maxsize=32)
def _picked(outfit: Outfit, card: str, shapes: tuple[str, ...]) -> Outfit:
    """Tapping a card in the hand puts it on, which may change the order of the others."""
    is_on = any(placed.card == card for placed in outfit.cards)
    return outfit if is_on else dress(outfit, card, scissors=shapes)


def _after(outfit: Outfit, step: Step) -> Outfit:
    match step.action:
        case "remove":
            return without(outfit, step.card)
        case "all-over":
            return all_over(outfit, step.card)
        case "stick-out":
            return stick_out(outfit, step.card, step.where)
        case "waistband" | "hem":
            return _trimmed(outfit, step.card, step.action, step.where)
        case "show":
            slides = slides_showing(outfit, step.card, step.where)
            return min(slides, key=bare_share, default=outfit)
    return place(outfit, step.card, "fill", step.where)


def _trimmed(outfit: Outfit, card: str, placement: Placement, template: str) -> Outfit:
    """Unchanged where the editor's button would put the card on the other garment instead."""
    other = next(placed.template for placed in outfit.templates if placed.template != template)
    near, far = (under(card, each, placement) for each in (template, other))
    trimmed = best_of(place(outfit, card, "fill", template), near + far)
    return trimmed if set(near) & set(trimmed.cards) else outfit


def slides_showing(outfit: Outfit, part: str, template: str) -> list[Outfit]:
    """Some ways to slide a card under this garment so that its part can be recognised."""
    card = part.partition("/")[0]
    drawn, garment = parts_of(card)[part], box_of(template)
    filled, slides = place(outfit, card, "fill", template), []
    for across, down in product(_ACROSS, _DOWN):
        x = garment.left + across * (garment.right - garment.left) - drawn.middle[0]
        y = garment.top + down * (garment.bottom - garment.top) - drawn.middle[1]
        slid = PlacedCard(card, round(x), round(y), under=template)
        cards = tuple(slid if each.card == card else each for each in filled.cards)
        slides.append(replace(filled, cards=cards))
    return [each for each in slides if share_in_sight(each, part) >= drawn.needs]
