"""Trendy: back the designer who catches on next."""

from typing import TYPE_CHECKING

from game.trendy.cards import DECK, DESIGNERS, Card
from game.trendy.history import RoundHistory, Turn
from game.trendy.round import Ending
from game.trendy.rules import apply, check, start
from game.trendy.state import Play, State, awaiting, scores, winners
from game.trendy.table import Breakthrough, FaceUp, Laid, Out, Outcome, count, group
from game.trendy.views import View, preview, random_move, view

if TYPE_CHECKING:
    from game.trendy.bots import BOTS

__all__ = [
    "BOTS",
    "DECK",
    "DESIGNERS",
    "Breakthrough",
    "Card",
    "Ending",
    "FaceUp",
    "Laid",
    "Out",
    "Outcome",
    "Play",
    "RoundHistory",
    "State",
    "Turn",
    "View",
    "apply",
    "awaiting",
    "check",
    "count",
    "group",
    "preview",
    "random_move",
    "scores",
    "start",
    "view",
    "winners",
]


def __getattr__(name: str) -> object:
    # A table of people never pays for loading the bots.
    if name == "BOTS":
        from game.trendy.bots import BOTS

        return BOTS
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
