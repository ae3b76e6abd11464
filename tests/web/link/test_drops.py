"""Links drop, and the game never cares."""

import pytest

from tests.fake_device import Tablet
from tests.web.link.by_code import outfit_on
from tests.web.link.room import NAMES, Room

QUIET, LOST = "Waiting for Ada. A quiet phone usually comes back", "Still no word from Ada"


def adas_turn(**options):
    room = Room("trendy", 2, linked=["Ada", "Bo"], **options).start()
    return room.play_to("trendy-turn", "Ada"), room.phones["Ada"]


def turns(room):
    return len(room.game.view().history[-1].turns)


def play_a_card(phone):
    phone.tap(phone.controls("data-choice")[0])
    phone.go_on()


def designing():
    room = Room(linked=NAMES[:3]).start().play_to("design", "Ada")
    return room, room.phones["Ada"]


def add_card(phone, place):
    phone.tap(phone.controls("data-card")[place])


def test_both_sides_say_when_a_link_is_quiet_and_when_it_is_well_again():
    room, phone = adas_turn()
    room.wait(20_000)
    assert "quiet" not in room.tablet.text
    room.silence("Ada")
    room.wait(10_000)
    assert QUIET in room.tablet.text
    assert ("Take over" in room.tablet.text, room.tablet.device.awake) == (False, True)
    assert "Can’t reach the tablet. Trying again" in phone.text
    room.wait(25_000)
    assert f"{LOST}. Take over" in room.tablet.text
    room.restore("Ada")
    room.wait(3000)
    assert "Ada" not in room.tablet.device.page.partition("<main")[0]
    assert "quiet" not in room.tablet.text
    assert "Can’t reach" not in phone.text


@pytest.mark.parametrize("silence_ms", [4000, 12_000, 60_000])
@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_move_sent_as_the_link_fails_counts_once(has_arrived, silence_ms):
    room, phone = adas_turn()
    before = turns(room)
    play_a_card(phone)
    if has_arrived:
        room.wait(room.wifi.latency + 10)
    room.silence("Ada")
    room.wait(silence_ms)
    assert (turns(room), phone.screen) == (before + has_arrived, "trendy-turn")
    assert phone.controls("data-primary") == []
    room.restore("Ada")
    room.wait(12_000)
    assert (turns(room), phone.screen) == (before + 1, "trendy-waiting")
    assert not [said for said in phone.device.spoken if "isn’t possible" in said]


def test_a_resent_move_does_not_count_again_when_its_player_is_next_to_move():
    room, phone = adas_turn()
    before = turns(room)
    play_a_card(phone)
    room.wait(room.wifi.latency + 10)
    room.silence("Ada")
    room.wait(100)
    play_a_card(room.phones["Bo"])
    room.wait(60_000)
    room.restore("Ada")
    room.wait(12_000)
    assert (turns(room), phone.screen) == (before + 2, "trendy-turn")


def test_a_move_that_is_still_on_its_way_at_a_takeover_does_not_count():
    room, phone = adas_turn()
    before = turns(room)
    room.silence("Ada")
    play_a_card(phone)
    room.choose("Use the tablet", "Ada")
    room.choose("Play on my phone", "Ada")
    room.restore("Ada")
    room.wait(1000)
    assert (turns(room), phone.screen) == (before, "trendy-turn")


def test_what_is_designed_in_a_minute_of_silence_reaches_the_tablet_afterwards():
    room, phone = designing()
    room.silence("Ada")
    add_card(phone, 0)
    room.wait(60_000)
    add_card(phone, 1)
    room.restore("Ada")
    room.wait(12_000)
    assert len(room.game.work[0].outfits[0].cards) == 2


def test_a_reloaded_phone_comes_back_by_itself_again_and_again_with_its_sketch():
    room, phone = designing()
    for cards in (1, 2):
        add_card(phone, cards)
        room.wait()
        phone = room.reload("Ada")
        room.wait(200)
        assert phone.screen == "design"
    phone.go_on()
    room.wait()
    assert len(room.game.state.outfits[0].cards) == 2


@pytest.mark.parametrize("reloaded", ["Ada", None])
def test_where_a_browser_refuses_the_edit_a_reload_takes_one_scan_and_loses_nothing(reloaded):
    room, phone = designing()
    room.wifi.allows_edits = False
    room.silence("Ada")
    add_card(phone, 0)
    room.restore("Ada")
    room.reload(reloaded)
    room.wait(35_000)
    assert "Still no word from Ada" in room.tablet.text
    assert room.link("Ada", phone.device.store).screen == "design"
    assert len(room.game.work[0].outfits[0].cards) == 1


@pytest.mark.parametrize("sleeper", ["Ada", None])
def test_a_device_whose_sockets_were_closed_as_it_slept_dials_back_with_no_edit(sleeper):
    room, phone = designing()
    room.wifi.allows_edits = False
    for cards in (1, 2):
        room.wifi.close_sockets(room.phones.get(sleeper, room.tablet).device)
        add_card(phone, cards)
        room.wait(12_000)
        assert len(room.game.work[0].outfits[0].cards) == cards


def test_a_phone_gives_up_after_five_minutes_and_offers_to_try_again():
    room, phone = adas_turn()
    room.silence("Ada")
    room.wait(6 * 60_000)
    assert ("scan again" in phone.text, phone.device.awake) == (True, False)
    room.wifi.close_sockets(room.tablet.device)
    phone.tap("Try again")
    assert ("Trying again" in phone.text, phone.device.awake) == (True, True)


def test_home_offers_to_rejoin_after_the_tab_was_closed_but_not_after_leaving():
    room, phone = designing()
    room.wifi.unplug(phone.device)
    phone = room.phones["Ada"] = Tablet("", phone.device.store, wifi=room.wifi)
    phone.tap("Rejoin")
    room.wait(200)
    assert phone.screen == "design"
    for label in ("Menu", "Stop playing here", "Stop"):
        phone.tap(label)
    assert (phone.screen, "Rejoin" in phone.text) == ("home", False)


@pytest.mark.parametrize("mishap", ["take_over", "phone_reloads", "tablet_reloads"])
@pytest.mark.parametrize("was_one_on_its_way", [False, True])
def test_cards_added_during_a_drop_are_not_lost(mishap, was_one_on_its_way):
    room, phone = designing()
    add_card(phone, 0)
    room.wait(room.wifi.latency + 10 if was_one_on_its_way else 200)
    room.silence("Ada")
    add_card(phone, 1)
    made = outfit_on(phone)
    room.wait(40_000)
    if mishap == "take_over":
        room.choose("Use the tablet", "Ada")
    else:
        room.reload("Ada" if mishap == "phone_reloads" else None)
    room.wifi.silenced -= {room.phones["Ada"].device}
    room.wait(3000)
    if mishap == "take_over":
        room.choose("Play on my phone", "Ada")
    room.wait(200)
    assert outfit_on(room.phones["Ada"]) == room.game.work[0].outfits[0] == made


@pytest.mark.parametrize("kept", ["This phone’s", "The tablet’s"])
def test_if_both_copies_have_changed_the_player_chooses_even_after_a_reload(kept):
    room, phone = designing()
    room.silence("Ada")
    add_card(phone, 0)
    room.choose("Use the tablet", "Ada")
    room.tablet.tap("I’m Ada")
    add_card(room.tablet, 1)
    wanted = outfit_on(phone if "phone" in kept else room.tablet)
    room.restore("Ada")
    room.choose("Play on my phone", "Ada")
    room.wait(200)
    phone = room.reload("Ada")
    room.wait(500)
    phone.tap(kept)
    room.wait()
    assert outfit_on(phone) == room.game.work[0].outfits[0] == wanted


def test_the_tablet_takes_over_a_sketch_as_it_stood_and_can_give_the_seat_back():
    room, phone = designing()
    add_card(phone, 0)
    add_card(phone, 1)
    room.wait(200)
    room.choose("Use the tablet", "Ada")
    assert "You’re on the tablet" in phone.text
    room.tablet.tap("I’m Ada")
    add_card(room.tablet, 2)
    room.choose("Play on my phone", "Ada")
    assert room.tablet.screen == "waiting"
    phone.go_on()
    room.wait()
    assert len(room.game.state.outfits[0].cards) == 3


def test_the_tablet_takes_over_a_half_filled_ballot_and_a_phone_that_returns_leaves_it_there():
    room = Room(linked=NAMES[:3]).start().play_to("guess", "Ada")
    phone = room.phones["Ada"]
    phone.tap(phone.controls("data-choice")[0])
    room.wait()
    letter, blank = room.game.work[0].letters
    assert (bool(letter), blank) == (True, None)
    room.silence("Ada")
    room.wait(60_000)
    room.choose("Use the tablet", "Ada")
    room.restore("Ada")
    room.wait(12_000)
    assert "You’re on the tablet" in phone.text
    room.tablet.tap("I’m Ada")
    room.tablet.tap(room.tablet.controls("data-choice")[1])
    room.tablet.go_on()
    assert room.game.state.ballots[0][1] == letter


@pytest.mark.parametrize(
    "game", ["trendy", "dress_for_the_occasion", "editors_request", "design_team"]
)
def test_seats_can_change_hands_at_any_moment_of_a_game(game):
    room, away = Room(game, linked=["Ada", "Bo"], seed=2), {"Ada": True, "Bo": True}
    if game == "trendy":
        room.tablet.tap("One round")
    room.start()

    def is_over():
        if not room.game.saved.finished and room.rng.random() < 0.15:
            name = room.rng.choice(sorted(away))
            room.choose("Use the tablet" if away[name] else "Play on my phone", name)
            away[name] = not away[name]
        return room.tablet.screen == "results"

    room.play_until(is_over)


@pytest.mark.parametrize("is_at_home", [False, True])
def test_after_a_reload_the_tablet_dials_its_phones_again_and_again(is_at_home):
    room, phone = designing()
    game = room.tablet.device.address
    for cards in (1, 2):
        room.tablet.app.open_address("" if is_at_home else game)
        assert "Pass to" not in room.reload().text
        add_card(phone, cards)
        room.wait(500)
        room.tablet.app.open_address(game)
        room.wait(200)
        assert ("quiet" in room.tablet.text, room.tablet.screen) == (False, "waiting")
        assert len(room.game.work[0].outfits[0].cards) == cards


def test_yesterdays_phones_are_not_waited_for():
    room, _ = designing()
    tablet = room.reload()
    tablet.device.clock += 13 * 60 * 60 * 1000
    tablet.app = type(tablet.app)(tablet.app.device)
    tablet.app.open_address(tablet.device.address)
    assert tablet.screen == "curtain"


def test_back_asks_before_a_phone_leaves_and_then_the_tablet_has_the_seat():
    room, phone = adas_turn()
    phone.app.open_address("")
    assert "Stop playing on this phone?" in phone.text
    phone.tap("Stop")
    room.wait()
    assert (phone.screen, phone.device.awake) == ("home", False)
    assert "Pass to Ada" in room.tablet.text
    assert "Pass to Ada" in room.reload().text


def test_scanning_with_a_second_phone_ends_the_first_ones_link():
    room, first = adas_turn()
    room.choose("Use the tablet", "Ada")
    room.phones["old"] = first
    assert room.link("Ada").screen == "trendy-turn"
    assert "Linked somewhere else" in first.text


def test_a_phone_whose_page_has_failed_goes_quiet():
    room, phone = adas_turn()
    phone.app.act(lambda: 1 / 0)
    del room.phones["Ada"]
    phone.device.pass_time(100)
    room.wait()
    assert QUIET in room.tablet.text


def test_a_link_that_opens_before_its_answer_is_ready_is_kept():
    room = Room(linked=["Ada"]).start()
    room.reload("Ada")
    room.wait(1000)
    room.line("Ada")._listener("ready", "an answer")
    room.wait()
    assert room.phones["Ada"].app.page.connection.place


def test_a_phone_can_go_quiet_at_set_up():
    room = Room(linked=["Ada"])
    room.silence("Ada")
    room.wait(10_000)
    assert QUIET in room.tablet.text
