"""Designing: the best way to cover both garments, and then one finishing touch at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import TypeAlias

from game.fashion.bots.computer import Computer
from game.fashion.bots.touches import Touch, framed, touches_for
from game.fashion.dressing.arrangements import undressed, upper_and_lower
from game.fashion.dressing.placements import all_over, place
from game.fashion.dressing.sight import hidden_cards
from game.fashion.knowledge.clues import suitability, to_a_critic
from game.fashion.knowledge.entries import kinship, parts_of, things
from game.fashion.knowledge.features import features
from game.fashion.knowledge.wishes import Wish
from game.fashion.outfit import Outfit
from game.slices import Sliced

# An outfit, and what it earns for style on top of suiting the theme.
Idea: TypeAlias = tuple[Outfit, float]

_MAIN_CLOTHS = 3
_FOR_TWO_CLOTHS, _FOR_HARMONY, _FOR_WEARING_IT_RIGHT = 0.15, 0.4, 0.3
# The most that a whim adds to a touch, and what each shape already worn takes from another.
_FOR_A_SHAPE, _FOR_A_LAYER, _FOR_CLUTTER = 0.25, 0.55, -0.35


def design(
    computer: Computer,
    aim: Wish,
    hand: Sequence[str],
    templates: Sequence[str],
    shapes: Sequence[str],
    rng: Random,
) -> Sliced[Outfit]:
    bare = replace(undressed(*templates), model=computer.character.model)
    cloths = sorted(hand, key=lambda card: -promise(card, aim))[:_MAIN_CLOTHS]
    outfit = yield from _best(_grounds(bare, cloths, aim), aim)
    # Each has its own pull today, or the same trim would finish every outfit.
    pulls = {
        touch: rng.uniform(0, _FOR_A_SHAPE if touch.meaning else _FOR_A_LAYER)
        for touch in touches_for(outfit, aim, shapes)
    }
    for _ in range(computer.skill.most_touches):
        before = outfit
        spare = [card for card in hand if all(placed.card != card for placed in before.cards)]
        tried = {}
        for touch, pull in pulls.items():
            for card in spare:
                tried[touch.added(before, card)] = touch, pull + _style(card, touch, before)
                yield
        ideas = [(o, style) for o, (_, style) in tried.items() if not hidden_cards(o)]
        outfit = yield from _best([(before, 0), *ideas], aim)
        if outfit == before:
            break
        pulls = {t: pull for t, pull in pulls.items() if t.spot != tried[outfit][0].spot}
    return outfit


def promise(card: str, wish: Wish) -> float:
    """What a card could say for the theme, with its best part in sight."""
    return max(wish.evidence[name] for name in (card, *parts_of(card)))


def _best(ideas: Iterable[Idea], aim: Wish) -> Sliced[Outfit]:
    merits = {}
    for outfit, style in ideas:
        merits[outfit] = suitability((to_a_critic(f, aim) for f in features(outfit)), aim) + style
        yield
    return max(merits, key=merits.__getitem__)


def _grounds(bare: Outfit, cloths: Sequence[str], aim: Wish) -> Iterator[Idea]:
    upper, lower = (placed.template for placed in upper_and_lower(bare))
    for card in cloths:
        yield all_over(bare, card), 0
    for above, below in permutations(cloths, 2):
        style = _FOR_TWO_CLOTHS + _FOR_HARMONY * kinship(above, below)
        for card, worn in ((above, "top"), (below, "bottom")):
            if things()[card].worn:
                style += _FOR_WEARING_IT_RIGHT * (1 if things()[card].worn == worn else -1)
        for half_dressed in _fillings(bare, above, upper, aim):
            yield from ((outfit, style) for outfit in _fillings(half_dressed, below, lower, aim))


def _fillings(outfit: Outfit, card: str, template: str, aim: Wish) -> Iterator[Outfit]:
    """The card in its usual place, and slid to show its best part."""
    yield place(outfit, card, "fill", template)
    best = max((card, *parts_of(card)), key=aim.evidence.__getitem__)
    if best != card:
        yield framed(outfit, best, template)


def _style(card: str, touch: Touch, outfit: Outfit) -> float:
    """Gold for a crown, and cloth that goes with what is worn already, and no clutter."""
    goes_with = max(kinship(card, placed.card) for placed in outfit.cards)
    if touch.meaning is None:
        return _FOR_HARMONY * goes_with
    shapes = sum(placed.shape is not None for placed in outfit.cards)
    return _FOR_HARMONY * (goes_with / 2 + kinship(card, touch.meaning)) + _FOR_CLUTTER * shapes
