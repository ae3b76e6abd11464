"""The app owns a running game, and its pages come and go."""

import re

import pytest

from tests.web.link.room import DRESS, NAMES, Room, forward_controls
from tests.web.play.fashion.tapping import REQUEST, TEAM, on_to, seated
from tests.web.stored_game import StoredGame


def designing(linked=NAMES[:3], **options):
    room = Room(linked=linked, **options).start().play_to("design", "Ada")
    return room, room.phones["Ada"]


def add_card(phone, place):
    phone.tap(phone.controls("data-card")[place])


def go(tablet, address=""):
    tablet.app.act(lambda: tablet.app.go(address))


def choose(room, label):
    for each in ("Menu", label, "Close"):
        room.tablet.tap(each)


def time_on(device):
    return re.search(r'class="timer.*?</p>', device.device.page)[0]


def test_a_phone_that_plays_while_the_tablet_shows_a_draw_waits_its_turn_to_be_shown():
    room = Room("trendy", 2, linked=["Bo"])
    room.shorten()
    room.start()
    tablet, phone, overlaps = room.tablet, room.phones["Bo"], 0
    while tablet.screen != "results":
        if tablet.screen == "trendy-drawn" and phone.screen == "trendy-turn":
            before, overlaps = tablet.device.page, overlaps + 1
            phone.tap(phone.controls("data-choice")[0])
            phone.go_on()
            room.wait(1500)
            assert tablet.device.page == before
            room.wait(1000)
            assert tablet.screen != "trendy-drawn"
            room.wait(3000)
            assert "Bo played" in tablet.device.spoken[-1]
        else:
            mover = phone if phone.screen == "trendy-turn" else tablet
            mover.tap(forward_controls(mover)[0])
            room.wait()
    assert overlaps > 15


def test_while_a_move_is_on_its_way_the_screen_says_so_and_cannot_be_changed():
    room, phone = designing()
    add_card(phone, 0)
    second_card = phone.controls("data-card")[1]
    room.silence("Ada")
    phone.go_on()
    assert "Sending to the tablet" in phone.text
    assert phone.controls("data-card") == phone.controls("data-primary") == []
    before = phone.device.page
    phone.tap(second_card)
    assert phone.device.page == before
    room.restore("Ada")
    room.wait(1000)
    assert "Sending" not in phone.text
    assert len(room.game.state.outfits[0].cards) == 1


def test_claims_made_quicker_than_the_link_all_count():
    room = Room(TEAM, linked=NAMES[:3], latency=200).start()
    seat = min(room.game.awaiting())
    phone = room.phones[NAMES[seat]]
    for kind, place in (("theme-card", 0), ("hanger", 0), ("hanger", 7)):
        phone.tap([c for c in phone.controls() if kind in c.attributes.get("class", "")][place])
        assert "Sending to the tablet" in phone.text
        room.wait(100)
    room.wait(1500)
    (claim,) = room.game.view({seat}).claims[seat]
    assert claim.is_whole


@pytest.mark.parametrize("address", ["", "setup/trendy", "records"])
def test_a_quiet_phones_sketch_outlasts_the_tablets_going_elsewhere(address):
    room, phone = designing()
    game = room.game
    room.silence("Ada")
    add_card(phone, 0)
    go(room.tablet, address)
    room.wait(5000)
    go(room.tablet, f"game/{game.id}")
    add_card(phone, 1)
    room.restore("Ada")
    room.wait(3000)
    assert len(game.work[0].outfits[0].cards) == 2


def test_phones_play_on_while_the_tablet_is_at_home_until_the_game_is_deleted():
    room, phone = designing()
    game = room.game
    go(room.tablet)
    add_card(phone, 0)
    room.wait()
    assert len(game.work[0].outfits[0].cards) == 1
    room.tablet.tap("Delete")
    room.tablet.tap("Delete")
    add_card(phone, 1)
    room.wait()
    assert (game.saved, phone.screen) == (None, "phone-waiting")


def test_coming_back_rebuilds_nothing_and_computers_wait_meanwhile():
    tablet = seated(REQUEST, bots=(0, 1))
    game, client = StoredGame(tablet), tablet.app.page.client
    before = game.saved
    go(tablet)
    tablet.device.pass_time(60_000)
    assert game.saved == before
    go(tablet, f"game/{game.id}")
    assert tablet.app.page.client is client
    tablet.device.pass_time(5000)
    assert game.saved.state != before.state


def test_every_phone_shows_the_tables_one_clock_and_a_change_resets_them_all():
    room, phone = designing()
    choose(room, "2 min")
    room.wait(1000)
    at_first = time_on(phone)
    room.wait(45_000)
    room.reload("Bo")
    room.wait(20_000)
    (shown,) = set(map(time_on, room.phones.values()))
    assert (shown != at_first, "1 min" in shown) == (True, True)
    choose(room, "3 min")
    choose(room, "2 min")
    room.wait(1000)
    assert set(map(time_on, room.phones.values())) == {at_first}


def test_the_clock_stands_still_while_the_game_is_not_on_show():
    tablet = on_to(seated(DRESS, minutes=2), "design")
    game = StoredGame(tablet)
    tablet.device.pass_time(41_000)
    go(tablet)
    tablet.device.pass_time(600_000)
    assert sorted(game.saved.seconds_used) == [0, 0, 40]


def test_a_phone_follows_its_player_through_a_rename_and_never_a_newcomer_with_the_old_name():
    room = Room("trendy", 2, linked=["Ada"])
    room.shorten()
    room.start().play_out()
    tablet, phone = room.tablet, room.phones["Ada"]
    go(tablet, "records")
    tablet.tap(next(each for each in tablet.controls() if each.name.startswith("Ada ")))
    tablet.tap("Edit")
    tablet.type("Name", "Zed")
    tablet.go_on()
    room.set_up("trendy", ["Ada", "Zed"])
    room.start().play_to("trendy-turn", "Ada")
    assert room.game.awaiting() == {1}
    assert tablet.app.page.client.seats == [0]
    assert "Zed" in phone.text
