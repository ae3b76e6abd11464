"""Seeded random play of every game, at every size of table."""

from random import Random

import pytest

from game import GAMES
from tests.game.fashion.playing import HOUSE_RULES

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
SEATS = {
    "trendy": range(2, 6),
    "dress_for_the_occasion": range(3, 7),
    "editors_request": range(3, 7),
    "design_team": range(2, 7),
}
LONGEST_GAME = 1000
every_table = pytest.mark.parametrize(
    ("key", "seats", "options"),
    [(key, seats, {}) for key in GAMES for seats in SEATS[key]] + HOUSE_RULES,
)


def random_move(game, state, seat, rng):
    return game.random_move(game.view(state, {seat}), seat, rng)


def turns(key, seats, options, seed):
    """Each (state, seat, move, next state) of a random game."""
    game, rng = GAMES[key], Random(seed)
    state = game.start(NAMES[:seats], seed=seed, **options)
    for _ in range(LONGEST_GAME):
        if not game.awaiting(state):
            return
        seat = rng.choice(sorted(game.awaiting(state)))
        move = random_move(game, state, seat, rng)
        before, state = state, game.apply(state, seat, move)
        yield before, seat, move, state
    pytest.fail("the game did not end")
