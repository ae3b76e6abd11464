"""The beginner takes a good breakthrough and avoids plainly silly cards, but has no plan."""

from random import Random

from game.trendy.state import Play
from game.trendy.table import Breakthrough, Laid, Outcome
from game.trendy.views import View, preview, to_play


def choose(view: View, rng: Random) -> Play:
    me, cards = to_play(view)
    outcomes = {card: preview(view, card) for card in cards}
    winning = [card for card in cards if _banks_most(outcomes[card], me)]
    sensible = [card for card in cards if _makes_sense(outcomes[card], me)]
    return Play(rng.choice(winning or sensible or cards))


def _banks_most(outcome: Outcome, me: int) -> bool:
    return isinstance(outcome, Breakthrough) and outcome.points[me] == max(outcome.points)


def _makes_sense(outcome: Outcome, me: int) -> bool:
    if isinstance(outcome, Laid):
        return True
    if isinstance(outcome, Breakthrough):
        return 2 * outcome.points[me] >= max(outcome.points)
    mine = sum(up.seat == me for up in outcome.removed)
    return mine < len(outcome.removed) - mine
