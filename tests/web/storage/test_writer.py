"""One tab writes at a time."""

import pytest

from tests.fake_device import FakeBrowser
from tests.web.link.room import Room
from tests.web.pages.lookbook.filling import kept
from tests.web.pages.packs.stored import own_packs, with_pack
from tests.web.pages.studio.dressing import wear, work_of
from tests.web.playing import play, saved
from tests.web.storage.backups import GAME, backup_of, restored
from web.storage.settings import change_settings


@pytest.fixture
def browser():
    return FakeBrowser()


def playing(browser):
    (tab := browser.open(f"setup/{GAME}")).go_on()
    return play(tab, steps=4)


def test_the_newest_tab_takes_over_and_the_older_can_take_it_back(browser):
    older = playing(browser)
    newer = play(browser.open(older.device.address), steps=10)
    assert "Play has moved to another tab" in older.text
    later = saved(newer)
    older.tap("Continue here")
    assert (newer.screen, saved(older)) == ("elsewhere", later)
    assert play(older).screen == "results"


def test_the_older_tab_saves_before_the_newer_reads(browser):
    (older := browser.open("studio")).device.is_slow_to_paint = True
    wear(older, 0)
    assert work_of(browser.open("studio")).outfit.cards


def test_computers_stop_in_the_tab_that_gave_way(browser):
    (older := browser.open("setup/trendy")).tap("Just me")
    older.go_on()
    play(older, steps=2)
    browser.open()
    before = dict(browser.store.texts)
    older.device.pass_time(60_000)
    assert (browser.store.texts, older.app.store.trouble) == (before, None)


@pytest.mark.parametrize("visibility", ["hidden", "closed"])
def test_a_tab_that_is_out_of_sight_is_not_waited_for_and_writes_nothing_when_it_wakes(
    browser, visibility
):
    older = playing(browser)
    older.device.become(visibility)
    older.device.is_frozen = True
    newer = play(browser.open(older.device.address), steps=10)
    later = saved(newer)
    play(older, steps=5, until="elsewhere")
    assert (older.screen, saved(newer)) == ("elsewhere", later)


def test_a_tab_that_has_crashed_is_waited_for_only_briefly(browser):
    playing(browser).device.is_frozen = True
    newer = browser.open("lookbook")
    assert "Another tab is saving" in newer.text
    newer.device.pass_time(3000)
    assert newer.screen == "lookbook"


def test_a_tab_that_once_met_a_full_store_never_overwrites_the_others_work(browser):
    wear(older := browser.open("studio"), 0)
    browser.store.room = 0
    older.go_on()
    browser.store.room = 1_000_000
    newer = browser.open(f"setup/{GAME}")
    assert "play that isn’t saved" in newer.text
    newer.tap("Use this tab anyway")
    newer.go_on()
    play(newer)
    theirs = dict(browser.store.texts)
    assert len(kept(restored(backup_of(older)))) == 6 + 1
    older.tap("Continue here")
    change_settings(older.app.store, sound=False)
    assert all(browser.store.texts[key] == theirs[key] for key in theirs if "lookbook" in key)
    assert len(kept(older)) == 6


def test_one_pack_cannot_be_edited_in_two_tabs_at_once(browser):
    (older := with_pack("Ours", "Gala", browser.open("packs"))).tap("Edit")
    newer = browser.open(older.device.address)
    newer.app.send(newer.controls("data-input")[1].attributes["data-input"], "Gala\nZoo")
    newer.go_on()
    older.tap("Continue here")
    older.go_on()
    assert own_packs(older) == {"Ours": ("Gala", "Zoo")}


def test_a_tab_with_phones_linked_gives_way_only_if_the_player_says_so():
    room = Room(linked=["Ada"]).start()
    browser = room.tablet.device.browser
    room.tablet.device.become("hidden")
    newer = browser.open()
    newer.device.pass_time(10_000)
    assert "playing with phones" in newer.text
    assert room.tablet.screen != "elsewhere"
    newer.tap("Use this tab anyway")
    assert (newer.screen, room.tablet.screen) == ("home", "elsewhere")


def test_a_tablet_and_a_phone_can_be_tried_in_two_tabs_of_one_browser():
    room = Room()
    browser = room.tablet.device.browser
    phone = room.phones["Ada"] = browser.open(room.open_lobby(), wifi=room.wifi)
    room.wait()
    phone.tap("Copy the code")
    room.tablet.device.scanning.on_code(phone.device.copied[-1])
    room.wait(200)
    room.say_ready("Ada")
    room.tablet.tap("Done")
    room.start().play_out()
    assert (room.tablet.screen, phone.screen) == ("results", "results")
    assert len(kept(room.tablet.reloaded())) == 9
    assert phone.app.store.trouble is None


def test_a_phones_newest_tab_takes_over_from_its_older_one():
    room = Room(linked=["Ada"]).start()
    older = room.phones["Ada"]
    browser = older.device.browser
    newer = browser.open(room.open_lobby(), wifi=room.wifi)
    change_settings(newer.app.store, sound=False)
    assert older.screen == "elsewhere" != newer.screen
    assert "haute-seat:settings:" in browser.store.texts
