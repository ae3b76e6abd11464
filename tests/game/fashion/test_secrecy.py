from random import Random

import pytest

from game import GAMES
from tests.game.fashion.playing import TABLES_AND_RULES, whole_game
from tests.game.fashion.redeal import redealt


@pytest.mark.parametrize(("key", "seats", "options"), TABLES_AND_RULES)
def test_dealing_again_what_an_audience_cannot_see_leaves_its_view_the_same(key, seats, options):
    game, rng = GAMES[key], Random(seats)
    pack = [f"Theme {number}" for number in range(8)]
    for state in whole_game(key, seats, seed=seats, themes=pack, **options):
        one, another = rng.sample(range(seats), 2)
        for audience in (set(), {one}, {another}, {one, another}):
            other = redealt(state, audience, rng)
            game.check(other)
            assert game.view(other, audience) == game.view(state, audience)


@pytest.mark.parametrize("key", ["dress_for_the_occasion", "design_team"])
def test_dealing_again_does_change_the_secrets(key):
    game, state = GAMES[key], whole_game(key, 4, seed=1, first=0)[0]
    others = [redealt(state, (), Random(seed)) for seed in range(5)]
    assert any(game.view(other, {1}) != game.view(state, {1}) for other in others)
