"""From tallies to a table of win shares with 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from haute_seat.arena.match import Tally

_Z = 1.96


class Share(NamedTuple):
    mean: float
    low: float
    high: float


def win_share(by_deal: Sequence[float], games_a_deal: int) -> Share:
    """Wilson's interval, for as many independent games as would vary as much as these deals do.

    A deal's games share their cards, so the deals are the independent samples.
    """
    mean, deals = fmean(by_deal), len(by_deal)
    spread = variance(by_deal) if deals > 1 else 0
    games = deals * (min(games_a_deal, mean * (1 - mean) / spread) if spread else 1)
    centre = mean + _Z**2 / (2 * games)
    reach = _Z * sqrt(mean * (1 - mean) / games + (_Z / (2 * games)) ** 2)
    scale = 1 + _Z**2 / games
    return Share(mean, max(0, centre - reach) / scale, min(1, (centre + reach) / scale))


def table(names: Sequence[str], deals: Sequence[Sequence[Tally]]) -> str:
    seats, width = len(names), max(map(len, [*names, "Bot"]))
    lines = [f"{'Bot':{width}}  {'Wins':>6}  {'95% interval':>16}  Points  CPU a move"]
    for name, tallies in zip(names, zip(*deals, strict=True), strict=True):
        share = win_share([tally.wins / seats for tally in tallies], seats)
        interval = f"{share.low:.1%} to {share.high:.1%}"
        points = fmean(tally.points for tally in tallies) / seats
        pace = 1000 * sum(t.seconds for t in tallies) / sum(t.moves for t in tallies)
        lines.append(
            f"{name:{width}}  {share.mean:6.1%}  {interval:>16}  {points:6.1f}  {pace:7.2f} ms"
        )
    return "\n".join(lines)
