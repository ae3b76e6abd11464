"""Whole evenings, on links that take time. See evening.py for what is checked at every step."""

from random import Random

import pytest

from game import GAMES
from tests.web.evening import Evening

MISHAPS = (
    "rename",
    "go_home",
    "drop_a_link",
    "reload_a_phone",
    "reload_the_tablet",
    "take_over",
    "change_options",
)


@pytest.mark.parametrize("seed", range(4))
def test_an_evening_of_all_four_games_outlasts_whatever_goes_wrong(seed):
    evening = Evening(seed, MISHAPS)
    for game in Random(seed).sample(list(GAMES), len(GAMES)):
        evening.play(game)
    losses = ("reload_a_phone", "reload_the_tablet", "take_over")
    wanted = (*MISHAPS, *(f"{each}_with_unsent_cards" for each in losses), "outfits_checked")
    assert all(evening.happened[each] for each in wanted), evening.happened
