"""Sparring partners for training: the steady bot's heuristic, with tastes drawn at random.

A network that only ever meets itself learns conventions, such as trusting the next player to join
its group, and then loses to anyone who doesn't share them.
"""

from typing import Any

import numpy as np

from benchmarks.bots.self_play import Array, Plays, Rounds
from game.trendy.bots import steady

# By how much each trait can stray from the steady bot's, as a deviation on a log scale.
_SPREAD = steady.Taste(
    pace=0.25,
    support=1.2,
    open_race=1.2,
    follow_up=1.2,
    finishing=0.8,
    gift=0.35,
    keep=0.8,
    keep_set=0.8,
    keep_supermodel=0.6,
    keep_out=0.6,
)


class Partners:
    """A partner for each seat of each round. Some tables are orthodox, and some are very odd."""

    def __init__(self, seats: int, size: int, rng: np.random.Generator) -> None:
        usual = np.array(steady.taste_for(seats))[:, None]
        oddness = 1.5 * rng.random(size) ** 2
        straying = oddness * rng.normal(0, np.array(_SPREAD)[:, None], (seats, len(usual), size))
        self._tastes = (usual * np.exp(straying)).astype(np.float32)
        self._whim = 0.01 + 0.5 * oddness**2  # Noise, in points.
        self._rng = rng

    def merits(self, table: Rounds, plays: Plays) -> Array:
        taste = steady.Taste(*self._tastes[table.seat].take(plays.rounds, -1))
        ends: Any = plays.ends
        noise = self._rng.normal(0, self._whim[plays.rounds])
        return np.asarray(steady.judge(table.position(plays), ends, taste) + noise)
