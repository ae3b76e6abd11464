"""Home: Continue on each game's tile, and the suggested first game."""

from tests.fake_device import FakeStore, Tablet
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, taps
from tests.web.playing import started


def ways_back(tablet):
    return [each.name for each in tablet.controls() if each.name.startswith("Continue")]


def test_a_tile_continues_its_last_game_and_says_which_round():
    *_, game = taps(started(TEAM), rounds=2)
    home = Tablet("", game.device.store)
    assert ways_back(home) == ["Continue Design Team Continue Round 3 Ruby, Indigo and Amber"]
    home.tap("Continue")
    assert (home.device.address, "Round 3 of 6" in home.text) == (game.device.address, True)


def test_every_unfinished_game_is_within_reach_and_can_be_deleted():
    store = FakeStore()
    addresses = [
        started(game, store, seed).device.address
        for seed, game in enumerate((REQUEST, REQUEST, TEAM))
    ]
    assert len(ways_back(Tablet("", store))) == 2
    reached = set()
    for place in (0, 1):
        (home := Tablet("", store)).tap("see all 2 games")
        home.tap([each for each in home.controls() if "Continue" in each.name][place])
        reached.add(home.device.address)
    assert reached == set(addresses[:2])

    (home := Tablet("", store)).tap("Delete Design Team")
    home.tap("Cancel")
    home.tap("see all 2 games")
    for left in (1, 0):
        home.tap("Delete Editor’s Request")
        home.go_on()
        assert sum("Request" in each for each in ways_back(home)) == left
    assert home.device.dialog is None
    assert ["Design Team" in each for each in ways_back(home.reloaded())] == [True]


def test_the_first_game_is_suggested_until_it_has_been_tried():
    store = started("trendy").device.store
    assert "Try this one first" in Tablet("", store).text
    started(DRESS, store, seed=1)
    (home := Tablet("", store)).tap("Delete Dress")
    home.go_on()
    assert "Try this one first" not in home.text + home.reloaded().text
