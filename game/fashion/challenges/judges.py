"""The three characters who judge a challenge. Their tastes give no stars, and take none away."""

from typing import NamedTuple

from game.fashion.bots.characters import CHARACTERS, Character
from game.fashion.challenges.briefs import Challenge
from game.fashion.knowledge.features import features
from game.fashion.outfit import Outfit
from game.shuffle import shuffled

JUDGES = 3
_WORTH_A_WORD = 0.5


class Opinion(NamedTuple):
    """`loves` is the card, part or shape in sight that is most to the judge's taste, if any is."""

    judge: Character
    loves: str | None


def opinions(challenge: Challenge, outfit: Outfit) -> tuple[Opinion, ...]:
    """A challenge always has the same judges."""
    # The garments were given, so they earn no praise.
    made = [n for f in features(outfit) if f.kind != "garment" for n in (f.name, *f.parts)]
    judges = shuffled(CHARACTERS, 0, "judges", challenge.id)[:JUDGES]
    return tuple(Opinion(judge, _favourite(judge, made)) for judge in judges)


def _favourite(judge: Character, things: list[str]) -> str | None:
    liked = (thing for thing in things if judge.liking(thing) >= _WORTH_A_WORD)
    return max(liked, key=judge.liking, default=None)
