"""How well an outfit meets a challenge."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.fashion.challenges.briefs import Challenge
from game.fashion.knowledge.clues import Clue, clue_from, strength, to_a_critic
from game.fashion.knowledge.features import HEADWEAR, bare_share, features
from game.fashion.knowledge.wishes import Wish, wish_of
from game.fashion.outfit import HAND_SIZE, Outfit
from game.fashion.themes import Theme

MOST_STARS = 3
# The most bare calico for three stars, and for two.
DRESSED, _HALF_DRESSED = 0.1, 0.35
# Shapes count for less than in a guess, or a hat would excuse any cloth.
_SHAPES = 0.5
# Or one card all over would be the answer to everything.
_FOR_TWO_CLOTHS, _MAIN_CLOTH = 0.6, 0.4
# In a mash-up, each theme needs a cloth that says this much for it.
_PLAINLY_THERE = 0.25


class Marks(NamedTuple):
    """`misses` counts the steps to meeting the twist. `bare` is the share of calico in sight."""

    score: float
    bare: float
    misses: int


def marks(challenge: Challenge, outfit: Outfit) -> Marks:
    score = sum(clue.strength for clue in clues(challenge, outfit))
    if _has_two_good_cloths(challenge, outfit):
        score += _FOR_TWO_CLOTHS
    return Marks(score, bare_share(outfit), _misses(challenge, outfit))


def stars(challenge: Challenge, got: Marks) -> int:
    """Two if on balance it speaks for the theme, and three if it is finished and up to par."""
    if got.misses or got.score <= 0 or got.bare > _HALF_DRESSED:
        return 1
    return MOST_STARS if got.score >= challenge.par and got.bare <= DRESSED else 2


def clues(challenge: Challenge, outfit: Outfit) -> list[Clue]:
    """The garments were given, so they earn nothing."""
    wish = wish_for(challenge.themes)
    found = []
    for feature in features(outfit):
        if feature.kind == "shape":
            found.append(clue_from(feature._replace(weight=_SHAPES * feature.weight), wish))
        elif feature.kind == "card":
            found.append(clue_from(to_a_critic(feature, wish), wish))
    return found


@cache
def wish_for(themes: tuple[Theme, ...]) -> Wish:
    """A thing counts for whichever theme wants it most."""
    wishes = [wish_of(theme) for theme in themes]
    evidence = {name: max(wish.evidence[name] for wish in wishes) for name in wishes[0].evidence}
    return replace(wishes[0], evidence=evidence, colours={})


def _has_two_good_cloths(challenge: Challenge, outfit: Outfit) -> bool:
    wish = wish_for(challenge.themes)
    main = [f for f in features(outfit) if f.kind == "card" and f.weight >= _MAIN_CLOTH]
    return len(main) > 1 and all(strength(cloth, wish) > 0 for cloth in main)


def _misses(challenge: Challenge, outfit: Outfit) -> int:
    cloths = [feature for feature in features(outfit) if feature.kind == "card"]
    match challenge.twist:
        case "one-card":
            return max(0, len(cloths) - 1)
        case "two-cards":
            return max(0, len(cloths) - 2)
        case "all-five":
            return HAND_SIZE - len(cloths)
        case "hat":
            return int(all(feature.name not in HEADWEAR for feature in features(outfit)))
        case "show":
            return int(all(challenge.part not in cloth.parts for cloth in cloths))
        case "mash-up":
            return sum(
                all(strength(cloth, wish_of(theme)) < _PLAINLY_THERE for cloth in cloths)
                for theme in challenge.themes
            )
    return 0
