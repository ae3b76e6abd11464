"""The Editor's choices, and a designer's pitch."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.fashion.bots.computer import Computer
from game.fashion.bots.reasons import Reason, strongest
from game.fashion.knowledge.clues import Clue, clue_from, suitability
from game.fashion.knowledge.features import bare_share, features
from game.fashion.knowledge.wishes import wish_of
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.fashion.wardrobe import CARDS

# Every Editor has a taste, however expert.
_LEAST_TASTE = 0.5
_FOR_BARE_CALICO, _FOR_EACH_CARD, _MOST_CARDS = -4.0, 0.15, 4


class Marks(NamedTuple):
    theme: float
    taste: float
    finish: float


def request(computer: Computer, themes: Sequence[Theme], rng: Random) -> Theme:
    """One that it can judge, and more likely one that calls for cloth that it likes."""

    def appeal(theme: Theme) -> tuple[bool, float]:
        wish = wish_of(theme)
        liked = sum(wish.fit[card] * computer.character.liking(card) for card in CARDS)
        return wish.is_known, rng.random() * (0.1 + liked / (1 + sum(wish.fit[c] for c in CARDS)))

    return max(themes, key=appeal)


def favourite(computer: Computer, outfits: Sequence[Outfit], theme: Theme) -> int:
    totals = [sum(_marks(computer, outfit, theme)) for outfit in outfits]
    return totals.index(max(totals))


def verdict(computer: Computer, outfits: Sequence[Outfit], winner: int, theme: Theme) -> Reason:
    """Its ground is the mark in which the winner is furthest ahead of the runner-up."""
    marks = [_marks(computer, outfit, theme) for outfit in outfits]
    best, outfit, wish = marks.pop(winner), outfits[winner], wish_of(theme)
    lead = Marks(*(mine - theirs for mine, theirs in zip(best, max(marks, key=sum), strict=True)))
    loved = strongest(_loved(computer, outfit)) if lead.taste == max(lead) else ()
    if not wish.is_known:
        return computer.reason("no-idea", theme, loved)
    if loved:
        return computer.reason("taste", theme, loved)
    if lead.finish == max(lead) > 0:
        return computer.reason("finish", theme)
    clues = strongest(clue_from(feature, wish) for feature in computer.notices(outfit))
    if clues and lead.theme > 0:
        return computer.reason("clues", theme, clues)
    return computer.reason("hunch", theme)


def pitch_for(computer: Computer, outfit: Outfit, theme: Theme) -> Reason:
    """The best that can be said for it."""
    wish, loved = wish_of(theme), strongest(_loved(computer, outfit))
    if not wish.is_known:
        return computer.reason("no-idea", theme, loved)
    if clues := strongest(clue_from(feature, wish) for feature in features(outfit)):
        return computer.reason("clues", theme, clues)
    return computer.reason("taste" if loved else "hunch", theme, loved)


def _marks(computer: Computer, outfit: Outfit, theme: Theme) -> Marks:
    cards = sum(feature.kind == "card" for feature in features(outfit))
    return Marks(
        suitability(computer.notices(outfit), wish_of(theme)),
        sum(clue.strength for clue in _loved(computer, outfit)),
        _FOR_BARE_CALICO * bare_share(outfit) + _FOR_EACH_CARD * min(cards, _MOST_CARDS),
    )


def _loved(computer: Computer, outfit: Outfit) -> list[Clue]:
    taste, liking = max(_LEAST_TASTE, computer.skill.taste), computer.character.liking
    return [
        Clue("card", name, taste * weight * liking(name), name)
        for kind, name, weight, _ in features(outfit)
        if kind == "card"
    ]
