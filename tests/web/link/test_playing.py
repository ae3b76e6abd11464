"""Whole games on linked phones, over links that take time."""

import pytest

from game import GAMES
from tests.web.link.room import DRESS, NAMES, Room

HAND_OVERS = ("curtain", "look-away")


def screens_seen(room):
    seen = set()

    def is_over():
        seen.update((place, each.screen) for place, each in enumerate(room.devices))
        return all(each.screen == "results" for each in room.devices)

    room.play_until(is_over)
    return seen


def test_one_scan_each_lasts_through_all_four_games_with_no_curtain_or_hand_over():
    room = Room(linked=NAMES[:3], latency=40)
    assert "You’re in, Bo" in room.phones["Bo"].text
    for game in GAMES:
        room.set_up(game, NAMES[:3])
        if game == "trendy":
            room.tablet.tap("One round")
        seen = screens_seen(room.start())
        assert not [screen for _, screen in seen if screen.endswith(HAND_OVERS)]
        assert not {screen for place, screen in seen if place == 0} & {"design", "trendy-turn"}
        said = " ".join(said for each in room.devices for said in each.device.spoken)
        assert "Pass " not in said
        assert all(each.device.awake for each in room.devices)
    assert len([link for link in room.wifi.links if link.other_end]) == 2 * 3


@pytest.mark.parametrize("game", GAMES)
def test_a_player_with_no_phone_has_the_tablet_behind_its_curtain(game):
    room = Room(game, linked=["Ada", "Cy"], seed=1)
    if game == "trendy":
        room.tablet.tap("One round")
    curtained = {
        place for place, screen in screens_seen(room.start()) if screen.endswith(HAND_OVERS)
    }
    assert curtained == (set() if game == "editors_request" else {0})


def test_a_rematch_starts_on_the_phones_by_itself():
    room = Room("trendy", 2, linked=["Ada", "Bo"])
    room.tablet.tap("One round")
    room.start().play_out()
    assert [each.name for each in room.phones["Bo"].controls()] == ["Save the cover"]
    room.start()
    assert {each.screen for each in room.phones.values()} == {"trendy-turn", "trendy-waiting"}


def test_phones_follow_their_players_to_other_seats_and_sit_out_a_game_without_them():
    room = Room(linked=["Ada", "Bo"])
    room.set_up("trendy", ["Cy", "ADA"])
    room.start()
    assert "Nobody called Bo is playing" in room.phones["Bo"].text
    room.play_to("trendy-turn", "Ada")
    assert room.game.awaiting() == {1}
    room.tablet.tap("Menu")
    room.tablet.tap("Save and leave")
    room.wait()
    assert (room.tablet.screen, room.tablet.device.awake) == ("home", True)
    room.set_up("trendy", ["Cy", "Bo"])
    room.wait()
    assert "You’re in, Bo" in room.phones["Bo"].text


def test_a_name_can_be_typed_after_linking_even_by_way_of_a_neighbours():
    room = Room(linked=["Ada", "Bo"])
    for typed in ("", "B", "Bo", "Bob"):
        room.tablet.app.act(lambda typed=typed: room.tablet.app.page.rename(0, typed))
    room.wait()
    assert "You’re in, Bob " in room.phones["Ada"].text
    assert "You’re in, Bo " in room.phones["Bo"].text


def test_a_phone_that_has_played_keeps_its_seat_when_another_name_is_typed_there():
    room = Room(linked=["Ada"]).start()
    room.set_up(DRESS, NAMES[:3])
    room.tablet.app.act(lambda: room.tablet.app.page.rename(0, "Zed"))
    room.start()
    assert (room.game.names[0], room.tablet.app.page.client.seats) == ("Zed", [1, 2])


def test_a_phone_says_when_it_is_its_players_turn():
    room = Room("trendy", 2, linked=["Ada", "Bo"]).start()
    (mover,) = room.game.awaiting()
    other = room.phones[NAMES[1 - mover]]
    assert (other.device.buzzes, "your-turn" in other.device.page) == (0, False)
    room.play_to("trendy-turn", NAMES[1 - mover])
    assert (other.device.buzzes, "your-turn" in other.device.page) == (1, True)
    assert "Your turn." in other.device.spoken[-1]


def test_a_player_joins_in_mid_game_and_finds_the_sketch_from_the_tablet():
    room = Room("editors_request").start()
    room.play_until(lambda: room.tablet.screen == "design")
    room.tablet.tap(room.tablet.controls("data-card")[0])
    ((seat, work),) = [(n, work) for n, work in enumerate(room.game.work) if work.outfits]
    phone = room.link(NAMES[seat])
    assert phone.screen == "design"
    phone.go_on()
    room.wait()
    assert room.game.state.outfits[seat] == work.outfits[0]


def test_a_designer_on_a_phone_can_take_an_outfit_back():
    room = Room("editors_request", linked=NAMES[:3]).start()
    room.play_until(lambda: any(each.screen == "design" for each in room.phones.values()))
    seat = min(room.game.awaiting())
    phone = room.phones[NAMES[seat]]
    for card in range(2):
        phone.tap(phone.controls("data-card")[card])
    phone.go_on()
    room.wait(200)
    handed_in = room.game.state.outfits[seat]
    assert (phone.screen, len(handed_in.cards)) == ("waiting", 2)
    phone.tap(next(each for each in phone.controls() if "ask_who" in each.attributes["data-do"]))
    phone.tap(NAMES[seat])
    room.wait()
    assert (phone.screen, room.game.work[seat].outfits) == ("design", (handed_in,))


def test_a_lone_designer_goes_on_to_the_next_outfit_once_the_table_has_taken_a_claim():
    room = Room("design_team", 2, linked=["Ada", "Bo"]).start()
    (seat,) = room.game.awaiting()
    phone = room.phones[NAMES[seat]]
    phone.tap("2")
    room.wait()
    for kind, place in (("theme-card", 0), ("hanger", 0), ("hanger", 1), ("theme-card", 1)):
        phone.tap([c for c in phone.controls() if kind in c.attributes.get("class", "")][place])
        room.wait()
    claims = room.game.view({seat}).claims[seat]
    assert [claim.letter for claim in claims] == ["A", "B"]


@pytest.mark.parametrize(
    ("game", "screen"), [(DRESS, "unveiling"), (DRESS, "gather"), ("editors_request", "runway")]
)
def test_only_the_tablet_asks_to_be_seen_by_everyone(game, screen):
    room = Room(game, linked=["Ada"]).start().play_to(screen, "Ada")
    assert "everyone can see" in room.tablet.text
    assert "everyone can see" not in room.phones["Ada"].text
