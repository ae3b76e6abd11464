"""Until the rest of the app has come, home works and any other page waits."""

import json

from tests.fake_device import FakeDevice, FakeStore, Tablet
from tests.saves.record_fixtures import FIXTURES
from tests.web.playing import play, started
from web.app import App
from web.storage.records import all_results

DOWNLOAD_MS = 100


def early(address="", store=None, *, online=True):
    tablet = Tablet()
    tablet.device = FakeDevice(store)
    tablet.device.has_the_rest, tablet.device.can_install = False, online
    tablet.app = App(tablet.device.parts())
    tablet.app.open_address(address)
    tablet.app.begin()
    return tablet


def is_busy(tablet):
    return "<progress" in tablet.device.page


def test_the_rest_is_sent_for_with_no_tap():
    tablet = early()
    tablet.device.pass_time(DOWNLOAD_MS)
    tablet.tap("Studio")
    assert (tablet.screen, tablet.device.busy) == ("studio", "")


def test_the_last_tap_is_shown_as_busy_and_then_acted_on():
    tablet = early()
    tablet.tap("Studio")
    tablet.tap("Settings")
    assert (tablet.screen, tablet.device.busy) == ("home", '["Go","settings"]')
    assert is_busy(tablet)
    assert len(tablet.device.timers) == 1
    tablet.device.pass_time(DOWNLOAD_MS)
    assert (tablet.screen, tablet.device.busy, is_busy(tablet)) == ("settings", "", False)


def test_a_tap_that_home_answers_itself_takes_the_place_of_one_that_waits():
    tablet = early()
    tablet.tap("Studio")
    tablet.tap("Language")
    tablet.device.pass_time(DOWNLOAD_MS)
    assert (tablet.screen, "Deutsch" in tablet.text) == ("home", True)


def test_an_address_waits_too_whether_it_is_the_first_or_is_come_back_to():
    first, later = early("settings"), early()
    later.app.open_address("settings")
    for tablet in (first, later):
        assert (tablet.screen, is_busy(tablet)) == ("home", True)
        tablet.device.pass_time(DOWNLOAD_MS)
        assert tablet.device.address == "settings"


def test_back_takes_back_a_page_that_waits():
    tablet = early("settings")
    tablet.app.open_address("")
    assert not is_busy(tablet)
    tablet.device.pass_time(DOWNLOAD_MS)
    assert tablet.screen == "home"


def test_a_failed_download_is_named_once_it_matters_and_can_be_tried_again():
    tablet = early(online=False)
    tablet.device.pass_time(DOWNLOAD_MS)
    assert tablet.device.dialog is None
    tablet.tap("Settings")
    tablet.device.pass_time(DOWNLOAD_MS)
    assert "Part of the game did not download" in tablet.text
    assert not is_busy(tablet)
    tablet.device.can_install = True
    tablet.tap("Try again")
    tablet.device.pass_time(DOWNLOAD_MS)
    assert (tablet.screen, tablet.device.dialog) == ("settings", None)


def test_a_game_that_ended_unrecorded_is_recorded_before_the_page_that_waited_opens():
    texts, store = (
        play(started("trendy", options={"length": "single"})).device.store.texts,
        FakeStore(),
    )
    store.texts = {key: text for key, text in texts.items() if ":game:" in key}
    tablet = early(store=store)
    assert "home-continue" not in tablet.device.page
    tablet.tap("Records")
    tablet.device.pass_time(DOWNLOAD_MS)
    assert (tablet.device.address, len(all_results(tablet.app.store))) == ("records", 1)


def test_a_phones_brief_is_offered_once_it_can_be_read():
    store = FakeStore()
    store.texts = json.loads((FIXTURES / "format-2/phone.json").read_bytes())["store"]
    tablet = early(store=store)
    assert "phone/" not in tablet.device.page
    tablet.device.pass_time(DOWNLOAD_MS)
    assert "phone/" in tablet.device.page
