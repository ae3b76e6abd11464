"""Safari on an iPad erases a site after seven days away."""

import pytest

from tests.fake_device import FakeDevice, Tablet
from tests.web.playing import play, play_until, started

WARNING = "Safari erases your games and outfits if you stay away for seven days."


@pytest.fixture
def safari(monkeypatch):
    monkeypatch.setattr(FakeDevice, "is_safari", True)


def test_it_is_said_once_there_is_something_to_lose_and_never_in_mid_game(safari):
    tablet = started("trendy", options={"length": "single"})
    assert WARNING not in Tablet("", tablet.device.store).text
    assert play_until(tablet, lambda: WARNING in tablet.text).screen == "results"
    tablet.tap("How to keep them")
    assert "Add to Home Screen" in tablet.text
    tablet.tap("Save a backup")
    assert tablet.device.files


def test_once_dismissed_it_stays_only_in_settings(safari):
    store = play(started("trendy", options={"length": "single"})).device.store
    Tablet("", store).tap("Got it")
    assert WARNING not in Tablet("", store).text
    assert WARNING in Tablet("settings", store).text


def test_no_other_browser_is_told():
    tablet = play(started("trendy", options={"length": "single"}))
    assert WARNING not in tablet.text + Tablet("settings", tablet.device.store).text
