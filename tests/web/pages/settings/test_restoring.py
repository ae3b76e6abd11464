"""Opening a backup, and what is said when the device has no room."""

import re

import pytest

from game.saves import document
from tests.fake_device import FakeStore, Tablet
from tests.game.fashion.theme_pack.stored import backup_of_packs, stored_packs
from tests.web.playing import saved, started
from tests.web.storage.backups import GAME, backup_of, restored


def holding(texts, **store):
    tablet = Tablet("settings", FakeStore(**store))
    tablet.device.store.texts.update(texts)
    return tablet.reloaded()


def test_the_largest_backup_that_a_browsers_store_can_give_is_opened():
    worst = "\x01" * 5_300_000
    backup = backup_of(holding({"haute-seat:unreadable:0": worst}))
    there = restored(backup, FakeStore(room=6_000_000))
    assert there.device.store.texts["haute-seat:unreadable:0"] == worst


def test_each_pack_of_a_backup_is_parsed_once_and_none_is_read_back(monkeypatch):
    store, parsed, read, parse = FakeStore(), [], [], document.read
    backup = backup_of_packs(6)
    monkeypatch.setattr(document, "read", lambda *a, **k: parsed.append(a[1]) or parse(*a, **k))
    monkeypatch.setattr(store, "get", lambda key: read.append(store.texts.get(key)) or read[-1])
    assert "Added 6 theme packs." in restored(backup, store).text
    assert parsed.count("pack") == 6
    # Twice at the end, to say what the device holds now.
    assert sum('"kind":"pack"' in each for each in read if each) == 2 * 6


def test_progress_is_shown_as_it_goes(monkeypatch):
    tablet, pages = Tablet("settings"), []
    monkeypatch.setattr(tablet.device, "show", lambda page, fresh: pages.append(page))
    tablet.choose_file(backup_of_packs(4))
    bars = re.findall(r'<progress value="(\d+)" max="100"', "".join(pages))
    assert list(map(int, bars)) == pytest.approx([0, 22, 45, 67], abs=1)
    assert tablet.device.spoken[-1] == "Added 4 theme packs."


def test_leaving_in_the_middle_says_so():
    tablet = Tablet("settings")
    picker = tablet.controls("data-file")[0].attributes["data-file"]
    tablet.app.send(picker, "backup.json", backup_of_packs(1))
    tablet.tap("Back")
    assert "Open it again to add the rest" in tablet.text


def test_a_game_that_wont_open_here_makes_way_for_the_backups_and_is_kept():
    tablet = started(GAME)
    backup, (key, whole) = backup_of(tablet), saved(tablet)
    texts = tablet.device.store.texts
    texts[key] = damaged = whole.replace("denim", "tartan")
    assert "Added 1 game" in restored(backup, tablet.device.store).text
    assert (texts[key], texts["haute-seat:unreadable:0"]) == (whole, damaged)


@pytest.mark.parametrize(
    ("room", "blocked", "added"), [(0, False, []), (100_000, False, ["1"]), (0, True, [])]
)
def test_what_isnt_stored_is_not_said_to_be_added(room, blocked, added):
    store = FakeStore(room)
    store.blocked = blocked
    tablet = restored(backup_of_packs(2), store)
    assert sum(":pack:" in key for key in store.texts) == len(added)
    for seen_or_heard in (tablet.text, " ".join(tablet.device.spoken)):
        assert re.findall(r"Added (\w+)", seen_or_heard) == added
        assert "keep the backup" in seen_or_heard.lower()


def test_the_kilobytes_are_folded_away_until_they_are_asked_for_or_needed():
    tablet = holding(stored_packs(1), room=100_000)
    for is_unfolded in (False, True):
        assert ("67 kB" in tablet.text) == is_unfolded
        tablet.tap("What this device holds")
    assert "kB" not in tablet.text
    assert "67 kB" in restored(backup_of_packs(2), tablet.device.store).text


@pytest.mark.parametrize(
    ("key", "named"),
    [
        ("haute-seat:game:1", "Saved games take"),
        ("haute-seat:lookbook:3", "The lookbook takes"),
        ("haute-seat:pack:1", "Theme packs take"),
        ("haute-seat:unfinished:pack-new", "Unsaved theme lists take"),
        ("haute-seat:unreadable:0", "can’t be read take"),
        ("a-blog", "Other apps at this web address take"),
    ],
)
def test_the_warning_names_what_takes_the_most_room(key, named):
    small = {"haute-seat:game:2": "x" * 500, "haute-seat:pack:2": "x" * 500}
    tablet = holding(small | {key: "x" * 2000}, room=3000)
    tablet.tap("Sound")
    assert named in tablet.text


def test_unreadable_items_can_be_deleted_to_make_room():
    packs = stored_packs(1)
    tablet = holding(packs | {"haute-seat:unreadable:0": "x" * 99_000}, room=100_000)
    tablet.tap("Sound")
    assert "Unreadable items 99 kB Theme packs 67 kB" in tablet.text
    tablet.tap("Delete")
    tablet.go_on()
    assert "storage is full" not in tablet.text
    assert tablet.device.store.texts.keys() == {
        *packs,
        "haute-seat:settings:",
        "haute-seat:format:",
    }
