"""Seeded random presses on every control, far more of them than a browser has time for."""

import re
from pathlib import Path
from random import Random

import pytest

import web
from game import GAMES
from game.listings import LISTINGS
from tests.fake_device import Tablet
from tests.web.monkey import make_mischief, press_anything
from tests.web.places import PLACES
from tests.web.playing import step


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_reaches_its_end_whatever_is_pressed(game, crowded):
    rng = Random(f"{game} {crowded}")
    tablet = Tablet(f"setup/{game}")
    while len(tablet.app.page.players) > LISTINGS[game].fewest:
        tablet.tap("Remove player 1")
    while crowded and "Add a player" in tablet.text:
        tablet.tap("Add a player")
    settings = [c for c in tablet.controls() if c.attributes["data-do"].startswith('["choose"')]
    tablet.tap(rng.choice(settings))
    tablet.go_on()
    address = tablet.device.address
    for _ in range(4000):
        if tablet.screen == "results":
            return
        for _ in range(rng.choice([0, 0, 0, 1, 3])):
            make_mischief(tablet, rng)
            # At home the monkey could delete the game.
            if tablet.screen == "results" or tablet.device.address != address:
                break
        if tablet.screen == "results":
            return
        if tablet.device.dialog or tablet.device.address != address or rng.random() < 0.01:
            tablet = Tablet(address, tablet.device.store, rng.random())
            assert tablet.screen not in ("error", "unreadable", "home"), tablet.text
        # Waiting for a phone, the way on is to scan or to take over.
        (press_anything if tablet.screen in ("brief", "collect") else step)(tablet, rng)
    pytest.fail(f"The game never ended. It stopped at {tablet.screen}.")


@pytest.mark.parametrize("address", ["", "studio", "lookbook", "records", "packs", "settings"])
def test_the_rest_of_the_app_takes_any_presses(address):
    rng, tablet = Random(address), Tablet(address)
    for _ in range(8):
        for _ in range(30):
            make_mischief(tablet, rng)
        tablet = Tablet(address, tablet.device.store, rng.random())


def test_every_page_and_dialog_is_among_the_places():
    sources = (file.read_text("utf-8") for file in Path(web.__path__[0]).rglob("*.py"))
    kinds = {
        name for each in sources for name in re.findall(r"class (\w+)\((?:\w*Page|Dialog)\b", each)
    }
    # To come to the first is to fail, and it has tests of its own. The second is only a base.
    assert kinds - {"ErrorPage", "PhonePage"} == set(PLACES)


@pytest.mark.parametrize("place", PLACES)
def test_every_place_takes_any_presses_on_a_tablet_that_has_been_used(place):
    rng = Random(place)
    for _ in range(2):
        tablet = PLACES[place]()
        assert type(tablet.app.dialog or tablet.app.page).__name__ == place
        for _ in range(15):
            make_mischief(tablet, rng)
        assert tablet.reloaded().screen != "error"
