"""Challenges for one: a theme, a hand that can do the job, and one to three stars."""

from game.fashion.challenges.briefs import Challenge, challenges
from game.fashion.challenges.marking import MOST_STARS
from game.fashion.challenges.tips import Tip
from game.fashion.challenges.verdict import Verdict, judge, judging

__all__ = ["MOST_STARS", "Challenge", "Tip", "Verdict", "challenges", "judge", "judging"]
