"""What to try next: the smallest change that helps, as steps that a player can follow by taps.

A tip never costs a star, mends a broken twist before anything else, and always leaves a better
outfit than it found. So tips can't go round in a circle.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from game.fashion.bots.designing import promise
from game.fashion.bots.touches import Layer, Shape, spot_of, touches_for
from game.fashion.challenges.briefs import Challenge
from game.fashion.challenges.marking import MOST_STARS, marks, stars, wish_for
from game.fashion.challenges.steps import Step, after_steps, slides_showing
from game.fashion.dressing.arrangements import undressed, upper_and_lower
from game.fashion.dressing.sight import hidden_cards, patches
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import HATS
from game.slices import Sliced

Change: TypeAlias = Literal[
    "remove", "fill", "all-over", "both", "show", "hat", "stick-out", "trim", "start-again"
]

_FOR_BARE_CALICO = -12
# A smaller gain isn't worth a sentence.
_WORTH_SAYING = 0.05
_MAIN_CLOTHS = 3


@dataclass(frozen=True, slots=True)
class Tip:
    """`change` is its gist, which is enough for a nudge. "start-again" begins with no card on."""

    change: Change
    steps: tuple[Step, ...]


class _Standing(NamedTuple):
    """Better is greater."""

    twist: int
    stars: int
    merit: float


def best_tip(challenge: Challenge, outfit: Outfit) -> Sliced[Tip | None]:
    """None only for an outfit with every star, that no change would improve."""
    for tips in (_one_card, _new_cloths):
        if tip := (yield from _best(challenge, outfit, tips(challenge, outfit))):
            return tip
    if _standing(challenge, outfit).stars == MOST_STARS:
        return None
    return Tip("start-again", (yield from solution(challenge)))


def solution(challenge: Challenge) -> Sliced[tuple[Step, ...]]:
    """The steps from bare templates to the best outfit that tips can find."""
    bare, found = undressed(*challenge.templates), {}
    for opening in (*_new_cloths(challenge, bare), *_all_overs(challenge, bare)):
        steps, outfit = opening.steps, after_steps(bare, opening.steps, challenge.shapes)
        # Only by adding, so that no step undoes an earlier one.
        while tip := (yield from _best(challenge, outfit, _additions(challenge, outfit))):
            steps, outfit = steps + tip.steps, after_steps(outfit, tip.steps, challenge.shapes)
        found[steps] = _standing(challenge, outfit)
    return max(found, key=found.__getitem__)


def _best(challenge: Challenge, outfit: Outfit, tips: Iterable[Tip]) -> Sliced[Tip | None]:
    now, best = _standing(challenge, outfit), None
    # While the twist is broken, nothing else counts as progress.
    to_beat = now._replace(stars=MOST_STARS + 1) if now.twist else now
    to_beat = to_beat._replace(merit=now.merit + _WORTH_SAYING)
    for tip in tips:
        after = after_steps(outfit, tip.steps, challenge.shapes)
        buries_nothing = after.cards and hidden_cards(after) <= hidden_cards(outfit)
        if buries_nothing and (standing := _standing(challenge, after)) > to_beat:
            best, to_beat = tip, standing
        yield
    return best


def _standing(challenge: Challenge, outfit: Outfit) -> _Standing:
    got = marks(challenge, outfit)
    return _Standing(-got.misses, stars(challenge, got), got.score + _FOR_BARE_CALICO * got.bare)


def _one_card(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    yield from (Tip("remove", (Step("remove", placed.card),)) for placed in outfit.cards)
    yield from _all_overs(challenge, outfit)
    for card in _good_cloths(challenge):
        for template in challenge.templates:
            yield Tip("fill", _dressing(outfit, {template: card}))
            # A slid picture may need a cloth behind it.
            yield Tip("fill", (Step("fill", card, template),))
    yield from _sliding(challenge, outfit)
    yield from _touches(challenge, outfit, challenge.hand)


def _additions(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    spare = [card for card in challenge.hand if all(p.card != card for p in outfit.cards)]
    yield from _sliding(challenge, outfit)
    yield from (tip for tip in _touches(challenge, outfit, spare) if len(tip.steps) == 1)


def _good_cloths(challenge: Challenge) -> list[str]:
    wish = wish_for(challenge.themes)
    return sorted(challenge.hand, key=lambda card: -promise(card, wish))[:_MAIN_CLOTHS]


def _new_cloths(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    garments = [placed.template for placed in upper_and_lower(outfit)]
    for cards in permutations(_good_cloths(challenge), 2):
        yield Tip("both", _dressing(outfit, dict(zip(garments, cards, strict=True))))


def _all_overs(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    for card in _good_cloths(challenge):
        others = (p.card for p in outfit.cards if p.card != card and not p.shape)
        yield Tip("all-over", (*_removing(others), Step("all-over", card)))


def _dressing(outfit: Outfit, cloths: dict[str, str]) -> tuple[Step, ...]:
    """Each garment's main cloth comes off, unless it is wanted or dresses the other one too."""
    main = {p.on: p.card for p in sorted(patches(outfit), key=lambda patch: patch.size)}
    others = (placed.template for placed in outfit.templates if placed.template not in cloths)
    kept = {*cloths.values(), *map(main.get, others)}
    old = dict.fromkeys(card for each in cloths if (card := main.get(each)) and card not in kept)
    return (*_removing(old), *(Step("fill", card, each) for each, card in cloths.items()))


def _sliding(challenge: Challenge, outfit: Outfit) -> Iterator[Tip]:
    """Only to meet the twist: no two players slide a card to the same spot."""
    if (part := challenge.part) and marks(challenge, outfit).misses:
        roomiest = max(challenge.templates, key=lambda t: len(slides_showing(outfit, part, t)))
        yield Tip("show", (Step("show", part, roomiest),))


def _touches(challenge: Challenge, outfit: Outfit, cards: Iterable[str]) -> Iterator[Tip]:
    wish = wish_for(challenge.themes)
    touches = list(touches_for(outfit, wish, challenge.shapes))
    if challenge.twist == "hat":  # Even for a theme that calls for none.
        hat = max(HATS, key=wish.evidence.__getitem__)
        touches.append(Shape("head", hat, hat))
    for card in cards:
        for touch in touches:
            match touch:
                case Shape(spot, shape):
                    there = (p for p in outfit.cards if p.shape and spot_of(p.shape) == spot)
                    freeing = _removing(p.card for p in there if p.card != card)
                    change: Change = "hat" if spot == "head" else "stick-out"
                    yield Tip(change, (*freeing, Step("stick-out", card, shape)))
                case Layer(_, "waistband" | "hem" as placement, template):
                    yield Tip("trim", (Step(placement, card, template),))


def _removing(cards: Iterable[str]) -> tuple[Step, ...]:
    return tuple(Step("remove", card) for card in cards)
