"""The expert asks its network about the position that each card leaves, and solves endgames."""

from collections.abc import Generator
from random import Random

from game.trendy.bots.endgame import is_solvable, solve
from game.trendy.bots.features import Position, features
from game.trendy.bots.knowledge import after, ends_round, read
from game.trendy.bots.network import prediction
from game.trendy.bots.stakes import Outlook, outlook, settled
from game.trendy.cards import DECK, Card
from game.trendy.state import Play
from game.trendy.views import View, to_play

_WIDEST_GAP = 60  # The network has seldom seen a wider one, and would judge it badly.


def think(view: View, rng: Random) -> Generator[None, None, Play]:
    return Play(favourite((yield from appraise(view))))


def favourite(outlooks: dict[Card, Outlook]) -> Card:
    return max(outlooks, key=lambda card: outlooks[card].worth)


def appraise(view: View) -> Generator[None, None, dict[Card, Outlook]]:
    """The outlook after each card that the seat to move could play."""
    position = read(view, with_tells=True)
    rounds_to_come = None if view.rounds is None else view.rounds - len(view.history)
    outlooks = {}
    for card in to_play(view)[1]:
        yield
        left = after(position, card)
        if ends_round(position, card):
            outlooks[card] = settled(left.totals, rounds_to_come)
        elif is_solvable(position):
            outlooks[card] = yield from solve(left, rounds_to_come)
        else:
            outlooks[card] = _judge(position, left, rounds_to_come)
    return outlooks


def _judge(before: Position, left: Position, rounds_to_come: int | None) -> Outlook:
    # The network plays each round as if it were the last, so while more are sure to come it is
    # told that the totals are level.
    widest = 0 if rounds_to_come else _WIDEST_GAP
    shown = [
        now - then + max(-widest, min(widest, then - before.totals[0]))
        for then, now in zip(before.totals, left.totals, strict=True)
    ]
    win, to_come = prediction(features(left._replace(totals=shown)), len(shown))
    expected = [total + points for total, points in zip(left.totals, to_come, strict=True)]
    return outlook(expected, win, rounds_to_come, unplayed=(left.pile + 4) / len(DECK))
