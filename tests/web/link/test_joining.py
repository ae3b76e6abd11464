"""The lobby, and what is said when a scan comes to nothing."""

import subprocess
import sys

import pytest

from haute_seat.places import CHECKOUT
from tests.fake_device import Tablet
from tests.fake_link import FakeInvitation, FakeWifi
from tests.web.link.room import DRESS, NAMES, Room, code_on
from web.link import protocol
from web.runtime.device import CameraStatus
from web.storage.models import model_of
from web.storage.players import roster_in


def empty_room(address=f"setup/{DRESS}"):
    room = Room()
    room.tablet = Tablet(address, wifi=room.wifi)
    return room


def test_six_phones_scan_one_code_join_in_any_order_and_start_with_no_tap_on_the_tablet():
    room = empty_room()
    address = room.open_lobby()
    answers = {name: room.scan(name, address) for name in NAMES}
    for name in (order := ["Cy", "Ada", "Flo", "Bo", "Ed", "Di"]):
        room.show(answers[name])
        room.show(answers[name])
    for name in order:
        assert "Everyone’s in" not in room.phones["Cy"].text
        room.say_ready(name)
    assert [name for name, phone in room.phones.items() if ": start" in phone.text] == ["Cy"]
    room.phones["Cy"].tap("Everyone’s in")
    room.wait()
    assert (list(room.game.names), room.tablet.app.page.client.seats) == (order, [])
    assert room.tablet.device.scanning is None


def test_a_seventh_phone_sits_out_and_both_screens_say_so():
    room = empty_room()
    for name in (*NAMES, "Gus"):
        room.link(name)
    room.open_lobby()
    assert "Sitting this one out" in room.phones["Gus"].text
    assert "Gus Sitting this one out" in room.tablet.text
    assert room.tablet.text.count("On a phone") == len(NAMES)


def test_a_phone_that_takes_a_computers_name_leaves_no_two_seats_alike():
    room = Room()
    room.set_up(DRESS, NAMES[:2], computers=1)
    room.link(name := room.tablet.app.page.players[-1].name)
    seats = room.start().game.saved.players
    assert len({each.name for each in seats}) == len(seats) == 4
    assert [each.bot for each in seats if each.name == name] == [None]


def test_a_name_model_and_language_chosen_on_a_phone_are_a_players_in_the_records():
    room = empty_room("setup/trendy")
    room.show(room.scan("Zoe", room.open_lobby()))
    phone = room.phones["Zoe"]
    phone.type("Your name", "Zoe")
    phone.tap("My model")
    phone.tap(next(c for c in phone.controls() if '"glasses","round"' in c.attributes["data-do"]))
    phone.tap("Close")
    phone.type("Language", "de")
    phone.tap("Ich bin bereit")
    room.wait()
    room.link("Bo")
    room.shorten()
    room.start().play_out()
    zoe = roster_in(room.tablet.app.store).called("Zoe")
    assert (room.game.names, zoe.language, phone.device.language) == (("Zoe", "Bo"), "de", "de")
    assert model_of(zoe).glasses == "round"


def test_phones_join_from_home_as_known_players_and_sit_down_at_whichever_game_is_chosen():
    room = Room("trendy", 2)
    room.shorten()
    room.start().play_out()
    room.tablet = Tablet("", room.tablet.device.store, seed=5, wifi=room.wifi)
    room.tablet.tap("Phones")
    room.tablet.device.scanning.on_change(CameraStatus("on"))
    room.wait()
    room.show(room.scan("Bo", room.open_lobby()))
    room.phones["Bo"].tap("Bo")
    room.phones["Bo"].go_on()
    room.wait()
    room.link("Zoe")
    room.tablet.app.open_address("setup/design_team")
    room.start()
    assert (room.game.names, room.tablet.app.page.client.seats) == (("Ada", "Bo", "Zoe"), [0])
    assert room.game.saved.players[1].person == roster_in(room.tablet.app.store).called("Bo").id


def test_changing_ones_name_on_the_phone_changes_the_same_seat():
    room = Room(linked=["Bo"])
    room.phones["Bo"].tap("Change name")
    room.say_ready("Bo", "Bob")
    assert [each.name for each in room.tablet.app.page.players] == ["Ada", "Bob", "Cy"]


@pytest.mark.parametrize("has_started", [False, True])
def test_a_phone_cannot_take_another_phones_seat(has_started):
    room = Room(linked=["Ada"])
    if has_started:
        room.start()
    room.silence("Ada")
    room.wait(60_000)
    room.show(room.scan("thief", room.open_lobby()))
    assert "Ada" not in room.phones["thief"].text
    room.say_ready("thief", "ADA")
    assert "is on another phone" in room.phones["thief"].text
    assert "asks to play" not in room.tablet.text


def test_in_mid_game_a_new_phone_gets_a_seat_only_when_the_tablet_agrees():
    room = Room().start()
    room.show(room.scan("Bo", room.open_lobby()))
    for answer, seats in (("Refuse", [0, 1, 2]), ("Allow", [0, 2])):
        room.say_ready("Bo")
        room.line("Bo").send(protocol.write_from_phone(protocol.StartGame()))
        room.wait()
        assert "Tap “Allow” on the tablet" in room.phones["Bo"].text
        assert not [text for text in room.line("Bo").other_end.sent if "Seated" in text]
        room.tablet.tap(answer)
        room.wait()
        assert room.tablet.app.page.client.seats == seats


def test_a_known_phone_that_scans_again_resumes_unasked_and_its_old_tab_gives_way():
    room = Room(linked=["Ada"]).start().play_to("design", "Ada")
    old = room.phones["old"] = room.phones["Ada"]
    room.show(room.scan("Ada", room.open_lobby(), old.device.store))
    assert (room.phones["Ada"].screen, "Linked somewhere else" in old.text) == ("design", True)
    room.reload("Ada")
    room.wait(500)
    assert room.phones["Ada"].screen == "design"


def test_a_latecomer_sits_out_and_is_in_the_rematch():
    room = Room("trendy", 2, linked=["Ada"])
    room.shorten()
    late = room.start().link("Zoe")
    assert "Sitting this one out" in late.text
    room.play_until(lambda: room.tablet.screen == "results")
    room.phones["Ada"].tap("Play again")
    room.wait(200)
    assert late.screen.startswith("trendy")


def test_the_camera_is_on_before_the_code_is_made_and_off_once_the_lobby_closes():
    room = Room()
    room.tablet.tap("On our phones")
    room.wait()
    assert (room.wifi.links, "Allow the camera" in room.tablet.text) == ([], True)
    room.tablet.tap("Close")
    room.link("Bo")
    assert room.tablet.device.scanning is None
    assert "1 player on a phone" in room.tablet.text


def test_with_no_live_camera_a_photo_or_a_paste_serves():
    room = Room()
    address, tablet = room.open_lobby(), room.tablet
    tablet.device.scanning.on_change(CameraStatus("insecure"))
    tablet.choose_file(b"")
    assert "has no whole code" in tablet.text
    tablet.choose_file(room.scan("Ada", address).encode())
    answer = room.scan("Bo", address)
    tablet.type("Or paste", answer[1:])
    assert "isn’t the whole of a phone’s code" in tablet.text
    tablet.type("Or paste", answer)
    room.wait(200)
    assert {phone.screen for phone in room.phones.values()} == {"phone-profile"}


def test_a_tablet_that_wakes_makes_a_new_code_and_still_takes_answers_to_the_old():
    room = Room()
    answer = room.scan("Ada", before := room.open_lobby())
    next(each for each in room.wifi.links if isinstance(each, FakeInvitation)).go_stale()
    room.wait()
    assert room.open_lobby() != before
    room.show(answer)
    assert room.phones["Ada"].screen == "phone-profile"


def failing(room):
    room.wifi.keeps_devices_apart = True
    room.show(room.scan("Ada", room.open_lobby()))
    room.wait(9000)
    assert "Linking…" in room.tablet.text
    room.wait(1100)
    assert "different networks, or on a guest Wi-Fi" in room.tablet.text
    return room.tablet


@pytest.mark.parametrize(
    ("game", "instead"), [("trendy", "Or play on the tablet"), (DRESS, "you can still design")]
)
def test_a_link_that_never_forms_is_explained_on_both_screens(game, instead):
    tablet = failing(room := Room(game))
    advice = tablet.text.partition("keeps devices apart")[2]
    assert advice.index(instead) < advice.index("Bo") < advice.index("shares a hotspot")
    room.wait(15_000)
    phone = room.phones["Ada"]
    assert "No link yet" in phone.text
    phone.tap("Try again")
    room.wifi.keeps_devices_apart = False
    room.wait()
    room.show(code_on(phone))
    assert phone.screen == "phone-profile"


def test_a_link_that_was_only_slow_is_still_taken():
    failing(room := Room())
    room.wifi.keeps_devices_apart = False
    room.wait(1000)
    assert "Choosing a name" in room.tablet.text
    assert "can’t reach" not in room.tablet.text


def test_a_browser_with_no_webrtc_says_so_on_either_side():
    tablet = Tablet("phones")
    tablet.device.scanning.on_change(CameraStatus("on"))
    for device in (tablet, Tablet("join/CODE0")):
        device.device.pass_time(0)
        assert "This browser can’t link" in device.text


def test_a_damaged_invitation_says_so():
    room = Room()
    room.phones["Ada"] = Tablet("join/nonsense", wifi=room.wifi)
    room.wait()
    assert "This link isn’t whole" in room.phones["Ada"].text


def test_home_loads_nothing_of_links():
    script = "import sys; from tests.fake_device import Tablet; Tablet(); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True, text=True
    )
    ours = [name for name in run.stdout.split() if name.startswith("web.")]
    assert "web.pages.home" in ours
    assert [name for name in ours if {"link", "joining"} & set(name.split("."))] == []


def test_the_lobby_warns_only_an_ipad_that_may_lock():
    room = Room()
    room.open_lobby()
    assert ("Auto-Lock" in room.tablet.text, room.tablet.device.awake) == (False, True)
    room.tablet.device.is_safari = True
    room.tablet.app.act()
    assert "Auto-Lock" in room.tablet.text


def test_a_phones_tab_leaves_the_lobby_open_in_another_tab_of_the_same_browser():
    tablet = Tablet("phones", wifi=(wifi := FakeWifi()))
    tablet.device.browser.open("join/CODE0", wifi=wifi)
    tablet.device.pass_time(5000)
    assert "Open the Camera app" in tablet.text
