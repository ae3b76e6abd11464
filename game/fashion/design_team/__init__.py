"""Design Team: the team designs in secret, and wins a token if the Police matches every outfit."""

from game.fashion.design_team.bots import BOTS, thinking, why_matched
from game.fashion.design_team.claims import Claim
from game.fashion.design_team.rules import (
    Agree,
    Grab,
    LetGo,
    Match,
    Move,
    Plan,
    apply,
    awaiting,
    scores,
    start,
)
from game.fashion.design_team.save_checks import check
from game.fashion.design_team.state import ROUND_COUNTS, ROUNDS, Entry, Round, State
from game.fashion.design_team.views import View, random_move, view
from game.fashion.moves import Design, TakeBack

__all__ = [
    "BOTS",
    "ROUNDS",
    "ROUND_COUNTS",
    "Agree",
    "Claim",
    "Design",
    "Entry",
    "Grab",
    "LetGo",
    "Match",
    "Move",
    "Plan",
    "Round",
    "State",
    "TakeBack",
    "View",
    "apply",
    "awaiting",
    "check",
    "random_move",
    "scores",
    "start",
    "thinking",
    "view",
    "why_matched",
]
