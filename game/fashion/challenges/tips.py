"""What to try next: of the changes that a player could make in a tap or two, the best."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from game.fashion.bots.touches import Layer, Shape, framed, spot_of, touches_for
from game.fashion.challenges.briefs import Challenge
from game.fashion.challenges.marking import marks, wish_for
from game.fashion.dressing.placements import all_over, place, without
from game.fashion.dressing.sight import hidden_cards, patches
from game.fashion.knowledge.entries import parts_of
from game.fashion.outfit import Outfit
from game.slices import Sliced

Change: TypeAlias = Literal[
    "remove", "fill", "all-over", "swap", "show", "stick-out", "trim", "start-again"
]

_FOR_BARE_CALICO, _FOR_EACH_MISS = -12, -6
# A smaller gain isn't worth a sentence.
_WORTH_SAYING = 0.05


@dataclass(frozen=True, slots=True)
class Tip:
    """A change to a `card`, or for "show" to a part of one, and the `outfit` that it would make.

    `where` is a template, or for "stick-out" a shape.
    """

    change: Change
    outfit: Outfit
    card: str | None = None
    where: str | None = None


def best_tip(challenge: Challenge, outfit: Outfit) -> Sliced[Tip | None]:
    best, to_beat = None, _merit(challenge, outfit) + _WORTH_SAYING
    for tip in _tips(challenge, outfit):
        if (merit := _merit(challenge, tip.outfit)) > to_beat:
            best, to_beat = tip, merit
        yield
    return best and replace(best, outfit=_tidied(best.outfit))


def fresh_start(challenge: Challenge, outfit: Outfit) -> Sliced[Tip | None]:
    """For an outfit that no one change would mend: the best card to begin another with."""
    first = yield from best_tip(challenge, replace(outfit, cards=()))
    return first and replace(first, change="start-again")


def _merit(challenge: Challenge, outfit: Outfit) -> float:
    score, bare, misses = marks(challenge, outfit)
    return score + _FOR_BARE_CALICO * bare + _FOR_EACH_MISS * misses


def _tips(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    wish = wish_for(challenge.themes)
    touches = list(touches_for(outfit, wish, challenge.shapes))
    if len(outfit.cards) > 1:
        yield from (Tip("remove", without(outfit, p.card), p.card) for p in outfit.cards)
    yield from _swap(outfit)
    for card in challenge.hand:
        if challenge.part not in parts_of(card):  # All over, a picture shows only its middle.
            yield Tip("all-over", all_over(_only_shapes(outfit), card), card)
        for template in challenge.templates:
            cleared = _cleared(outfit, template)
            yield Tip("fill", place(cleared, card, "fill", template), card, template)
            for part in parts_of(card):
                if part == challenge.part or wish.evidence[part] > wish.evidence[card]:
                    yield Tip("show", framed(cleared, part, template), part, template)
        for touch in touches:
            match touch:
                case Shape():
                    freed = _without_shapes_at(outfit, touch.spot)
                    yield Tip("stick-out", touch.added(freed, card), card, touch.shape)
                case Layer(placement="waistband" | "hem"):
                    yield Tip("trim", touch.added(outfit, card), card, touch.template)


def _swap(outfit: Outfit) -> Iterator[Tip]:
    """Each garment's main cloth moves to the other."""
    main = {p.on: p.card for p in sorted(patches(outfit), key=lambda patch: patch.size)}
    first, second = (placed.template for placed in outfit.templates)
    if (one := main.get(first)) and (other := main.get(second)) and one != other:
        yield Tip("swap", place(place(outfit, one, "fill", second), other, "fill", first))


def _cleared(outfit: Outfit, template: str) -> Outfit:
    return replace(outfit, cards=tuple(p for p in outfit.cards if p.under != template))


def _without_shapes_at(outfit: Outfit, spot: str) -> Outfit:
    kept = (p for p in outfit.cards if not p.shape or spot_of(p.shape) != spot)
    return replace(outfit, cards=tuple(kept))


def _only_shapes(outfit: Outfit) -> Outfit:
    return replace(outfit, cards=tuple(placed for placed in outfit.cards if placed.shape))


def _tidied(outfit: Outfit) -> Outfit:
    hidden = hidden_cards(outfit)
    return replace(outfit, cards=tuple(p for p in outfit.cards if p.card not in hidden))
