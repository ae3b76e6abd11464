"""What a round's points are worth to the game: the expert plays to win, not to score."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.trendy.bots.network import POINT_WORTH
from game.trendy.state import TARGET

# Measured in self-play, by the number of seats: what a seat scores in a round on average, and the
# standard deviation of the gap between two seats.
_A_ROUND = {2: 57, 3: 49, 4: 34, 5: 24}
_SWING = {2: 25, 3: 12, 4: 11, 5: 9}


class Outlook(NamedTuple):
    chance: float  # Of winning the game.
    lead: float  # Over the average rival, when this round ends.

    @property
    def worth(self) -> float:
        return self.chance + POINT_WORTH * self.lead


def settled(totals: Sequence[int], rounds_to_come: int | None) -> Outlook:
    """The outlook for seat 0 when a round ends with these totals."""
    share = (totals[0] == max(totals)) / totals.count(max(totals))
    return outlook(totals, share, rounds_to_come, unplayed=0)


def outlook(
    totals: Sequence[float], chance_if_last: float, rounds_to_come: int | None, unplayed: float
) -> Outlook:
    """The outlook for seat 0, from the totals expected when the round ends.

    `unplayed` is the part of this round that is left. With no set number of rounds to come, the
    game ends when a total passes the target.
    """
    seats, top = len(totals), max(totals)
    if rounds_to_come is None:
        doubt = _SWING[seats] * math.sqrt(unplayed) + 1e-9
        is_last = (1 + math.tanh((top - TARGET - 0.5) / doubt)) / 2
        later = max(1, (TARGET - top) / _A_ROUND[seats] + 0.5)
    else:
        is_last, later = rounds_to_come == 0, max(1, rounds_to_come)
    # A logistic curve is close to the normal one when its scale is the deviation over 1.7.
    scale = _SWING[seats] * math.sqrt(later + unplayed) / 1.7
    odds = [math.exp((total - top) / scale) for total in totals]
    chance = is_last * chance_if_last + (1 - is_last) * odds[0] / sum(odds)
    return Outlook(chance, totals[0] - sum(totals[1:]) / (seats - 1))
