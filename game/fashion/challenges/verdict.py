"""The verdict on an outfit that was made for a challenge."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.fashion.bots.reasons import strongest
from game.fashion.challenges.briefs import Challenge
from game.fashion.challenges.marking import DRESSED, Marks, clues, marks, stars
from game.fashion.challenges.tips import Tip, best_tip
from game.fashion.knowledge.clues import Clue
from game.fashion.knowledge.wishes import studying
from game.fashion.outfit import Outfit, check_outfit
from game.slices import Sliced, at_once

Fault: TypeAlias = Literal["twist", "bare"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What `worked`, any `fault` that cost stars, and a `tip` unless nothing would help."""

    stars: int
    worked: tuple[Clue, ...]
    fault: Fault | None
    tip: Tip | None


def judge(challenge: Challenge, outfit: Outfit) -> Verdict:
    """`IllegalMove` unless the outfit is made of the challenge's own cards and templates."""
    return at_once(judging(challenge, outfit))


def judging(challenge: Challenge, outfit: Outfit) -> Sliced[Verdict]:
    check_outfit(outfit, challenge.hand, challenge.templates, challenge.scissors)
    yield from studying(challenge.themes)
    got, tip = marks(challenge, outfit), (yield from best_tip(challenge, outfit))
    return Verdict(stars(challenge, got), strongest(clues(challenge, outfit)), _fault(got), tip)


def _fault(got: Marks) -> Fault | None:
    if got.misses:
        return "twist"
    return "bare" if got.bare > DRESSED else None
