from random import Random

import pytest

from game import GAMES, BadSave, saves
from tests.game.random_play import LONGEST_GAME, every_table, random_move, turns
from tests.game.saves.damage import damaged


@every_table
def test_every_state_of_a_game_comes_back_equal(key, seats, options):
    for *_, state in turns(key, seats, options, seed=1):
        assert saves.loads(saves.dumps(state)) == state


@every_table
def test_a_damaged_save_is_refused_or_else_plays_to_its_end(key, seats, options):
    game, rng = GAMES[key], Random(seats)
    texts = [saves.dumps(state) for *_, state in turns(key, seats, options, seed=2)]
    refused = 0
    for _ in range(150):
        try:
            state = saves.loads(damaged(rng.choice(texts), rng))
        except BadSave:
            refused += 1
            continue
        for _ in range(LONGEST_GAME):
            if not game.awaiting(state):
                break
            seat = min(game.awaiting(state))
            state = game.apply(state, seat, random_move(game, state, seat, rng))
        assert not game.awaiting(state)
        game.check(state)
    assert refused > 75


def test_only_a_state_can_be_saved():
    with pytest.raises(TypeError, match="dict"):
        saves.dumps({})
