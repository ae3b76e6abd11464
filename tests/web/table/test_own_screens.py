"""Each seat on a screen of its own, with the tablet as the table."""

from random import Random

import pytest

from game import GAMES
from tests.web.playing import step
from tests.web.table.clients import Party
from tests.web.table.own_screens import screen_for


@pytest.mark.parametrize("on_tablet", [(), (1,)])
@pytest.mark.parametrize("game", GAMES)
def test_only_a_seat_left_on_the_tablet_ever_meets_a_curtain(game, on_tablet):
    party, rng = Party(game, seats=2 if game == "trendy" else 3), Random(game)
    seats = {*range(len(party.table.players))} - {*on_tablet}
    screens = [screen_for(party, game, on_tablet, is_host=True)]
    screens += [screen_for(party, game, {seat}) for seat in sorted(seats)]
    curtained = set()
    while any(screen.screen != "results" for screen in screens):
        able = [s for s in screens if s.controls("data-primary") or s.controls("data-choice")]
        step(rng.choice(able), rng)
        for place, screen in enumerate(screens):
            screen.app.act()
            assert screen.screen != "error", screen.text
            if screen.screen.endswith(("curtain", "look-away")):
                curtained.add(place)
    assert curtained == ({0} if on_tablet and game != "editors_request" else set())
