"""The two scans, and what is said when they come to nothing."""

import subprocess
import sys

import pytest

from haute_seat.places import CHECKOUT
from tests.fake_device import Tablet
from tests.web.link.room import Room
from web.runtime.device import CameraStatus


def test_the_camera_is_on_before_the_invitation_is_made_and_off_once_it_is_answered():
    room = Room()
    room.open_roll()
    room.tablet.tap("Play on my phone: Bo")
    room.wait()
    assert (room.wifi.links, "Allow the camera" in room.tablet.text) == ([], True)
    room.tablet.tap("Close")
    assert room.tablet.device.scanning is None
    room.tablet.tap("Done")
    room.link("Bo")
    assert room.tablet.device.scanning is None
    assert "1 player on a phone" in room.tablet.text


def test_with_no_camera_the_answer_is_pasted():
    room = Room()
    answer = room.scan("Ada", room.invite("Ada"))
    room.tablet.device.scanning.on_change(CameraStatus("missing"))
    room.tablet.type("Or paste the answer", answer[1:])
    assert "isn’t the whole of a phone’s answer" in room.tablet.text
    room.tablet.type("Or paste the answer", answer)
    room.wait(200)
    assert "Ada On a phone" in room.tablet.text


def test_an_invitation_works_once():
    room = Room()
    address = room.invite("Ada")
    first, second = room.scan("Ada", address), room.scan("another", address)
    room.tablet.device.scanning.on_code(first)
    room.wait(200)
    room.tablet.tap("Done")
    assert room.invite("Bo") != address
    for used in (first, second):
        room.tablet.device.scanning.on_code(used)
        assert "an invitation that has been used" in room.tablet.text
    room.wait(200)
    assert room.phones["another"].screen == "link-answer"


def test_several_phones_can_be_invited_before_any_has_answered():
    room = Room()
    adas = room.scan("Ada", room.invite("Ada"))
    room.tablet.tap("Close")
    room.tablet.tap("Done")
    room.scan("Bo", room.invite("Bo"))
    room.tablet.device.scanning.on_code(adas)
    room.wait(200)
    assert "You’re in, Ada" in room.phones["Ada"].text


def failing(room, name):
    room.wifi.keeps_devices_apart = True
    answer = room.scan(name, room.invite(name))
    room.tablet.device.scanning.on_code(answer)
    room.wait(9000)
    assert "Linking…" in room.tablet.text
    room.wait(1100)
    assert "different networks, or on a guest Wi-Fi" in room.tablet.text
    return room.tablet


def test_after_ten_seconds_the_likely_cause_is_said_and_designing_by_code_is_offered():
    room = Room().start()
    room.play_until(lambda: any(work.outfits for work in room.game.work))
    tablet = failing(room, "Cy")
    tablet.tap("Design by code")
    assert (tablet.screen, tablet.device.dialog) == ("phones-list", None)


@pytest.mark.parametrize(
    ("game", "instead"),
    [("trendy", "play on the tablet"), ("design_team", "when designing starts")],
)
def test_before_designing_it_says_what_can_be_done_instead(game, instead):
    assert instead in failing(Room(game), "Ada").text


def test_a_link_that_was_only_slow_is_still_taken():
    room = Room()
    failing(room, "Ada")
    room.wifi.keeps_devices_apart = False
    room.wait(1000)
    assert "Ada On a phone" in room.tablet.text


def test_trying_again_makes_a_new_invitation():
    room = Room()
    tablet = failing(room, "Ada")
    room.wifi.keeps_devices_apart = False
    tablet.tap("Try again")
    tablet.device.scanning.on_change(CameraStatus("on"))
    room.wait()
    tablet.tap("Copy the link")
    assert len(set(tablet.device.copied)) == 2
    answer = room.scan("Ada", tablet.device.copied[-1].partition("#")[2])
    tablet.device.scanning.on_code(answer)
    room.wait(200)
    assert "Ada On a phone" in tablet.text


def test_a_browser_with_no_webrtc_says_so_on_either_side():
    room = Room()
    room.tablet.device.wifi = None
    room.open_roll()
    room.tablet.tap("Play on my phone: Ada")
    room.tablet.device.scanning.on_change(CameraStatus("on"))
    room.wait()
    assert "This browser can’t link" in room.tablet.text
    phone = Tablet("join/CODE0")
    phone.device.pass_time(0)
    assert "This browser can’t link" in phone.text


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
    assert [name for name in ours if {"link", "joining", "guest"} & set(name.split("."))] == []


def test_copying_the_invitation_is_acknowledged_in_front_of_the_dialog():
    room = Room()
    room.invite("Ada")
    room.wait()
    assert "Link Ada’s phone" in room.tablet.text
    assert "Copied." in room.tablet.text
