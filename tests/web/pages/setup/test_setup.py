import pytest

from game import GAMES
from tests.fake_device import Tablet
from tests.web.stored_game import StoredGame

DRESS = "setup/dress_for_the_occasion"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_starts_in_two_taps_with_no_typing(game):
    tablet = Tablet()
    (cover,) = (c for c in tablet.controls("data-game") if c.attributes["data-game"] == game)
    tablet.tap(cover)
    tablet.go_on()
    assert StoredGame(tablet).game == game
    assert tablet.device.awake


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "needs a name"),
        (" \u200b\u3164 ", "needs a name"),
        (" ruby", "already a player called ruby"),
        ("x" * 21, "up to 20 letters"),
    ],
)
def test_a_blank_repeated_or_long_name_gets_a_message_and_keeps_what_was_typed(name, message):
    tablet = Tablet(DRESS)
    tablet.type("Name of player 3", "Cy")
    tablet.type("Name of player 2", name)
    tablet.go_on()
    assert (tablet.screen, tablet.device.focused) == ("setup", "#name-1")
    assert message in tablet.text
    tablet.type("Name of player 2", "Bo")
    tablet.go_on()
    assert StoredGame(tablet).names == ("Ruby", "Bo", "Cy")


def test_names_in_any_script_are_remembered_for_the_next_game():
    names = ("श्रीनिवास", "ليلى", "小明", "Zoë 🦊")
    tablet = Tablet(DRESS)
    tablet.tap("Add a player")
    for number, name in enumerate(names, 1):
        tablet.type(f"Name of player {number}", name)
    tablet.go_on()
    later = Tablet("setup/design_team", tablet.device.store, seed=1)
    later.go_on()
    assert StoredGame(later).names == names


def test_the_table_stays_within_the_games_sizes():
    tablet = Tablet(DRESS)
    assert not [c for c in tablet.controls() if c.name.startswith("Remove")]
    for _ in range(3):
        tablet.tap("Add a player")
    assert "Add a player" not in tablet.text
    tablet.tap("Remove player 1")
    tablet.tap("Add a player")
    tablet.go_on()
    assert StoredGame(tablet).names == ("Indigo", "Amber", "Jade", "Violet", "Teal", "Ruby")


@pytest.mark.parametrize("address", ["nowhere", "setup", "setup/chess", "game/none", "settings/x"])
def test_an_unknown_address_leads_home(address):
    assert Tablet(address).screen == "home"


@pytest.mark.parametrize(("leaver", "first"), [(1, "Cy"), (3, "Pick for us"), (4, "Cy")])
def test_the_choice_of_first_player_follows_the_player_when_someone_leaves(leaver, first):
    tablet = Tablet(DRESS)
    tablet.tap("Add a player")
    tablet.type("Name of player 3", "Cy")
    tablet.tap("More choices")
    tablet.tap("Cy")
    tablet.tap(f"Remove player {leaver}")
    pressed = [c for c in tablet.controls("aria-pressed") if c.attributes["aria-pressed"] == "true"]
    assert first in [each.name for each in pressed]


@pytest.mark.parametrize(
    ("game", "option"), [("trendy", "One round"), ("design_team", "Quick game")]
)
def test_names_and_options_survive_a_reload_and_back(game, option):
    tablet = Tablet(f"setup/{game}")
    tablet.tap("Add a player")
    tablet.type("Name of player 4", "Zoë")
    tablet.tap(option)
    again = tablet.reloaded()
    again.tap("Back")
    again.app.open_address(f"setup/{game}")
    assert again.device.page == tablet.device.page != Tablet(f"setup/{game}").device.page
