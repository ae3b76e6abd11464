"""Nothing is lost: to a reload, a full or blocked store, or damage."""

import json
from random import Random

import pytest

from game import GAMES
from game.saves.document import FORMAT
from tests.fake_device import FakeStore, Tablet
from tests.game.saves.damage import damaged
from tests.web.playing import play, saved, started, step
from tests.web.storage.backups import GAME, backup_of, restored
from tests.web.stored_game import StoredGame
from web.storage.settings import change_settings, settings_in


def position(tablet):
    game_now = StoredGame(tablet)
    return (
        [game_now.view({seat}) for seat in range(len(game_now.players))],
        game_now.show,
        game_now.work,
    )


def continued(tablet):
    tablet.app.act(lambda: tablet.app.go(""))
    tablet.tap("Continue")
    return tablet


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_after_any_tap_resumes_at_that_point_with_the_curtain_down(game):
    tablet, rng = started(game), Random(1)
    while tablet.screen != "results":
        step(tablet, rng)
        again = tablet.reloaded()
        assert position(again) == position(tablet)
        assert again.app.page.curtain.holder is None
    assert again.screen == "results"


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_game_is_refused_and_kept_or_else_plays_on(game):
    tablet, rng, texts = started(game), Random(2), []
    while tablet.screen != "results":
        step(tablet, rng)
        texts.append(saved(tablet)[1])
    key, screens = saved(tablet)[0], []
    for _ in range(300):
        (store := FakeStore()).texts["haute-seat:format:"] = str(FORMAT)
        store.texts[key] = text = damaged(rng.choice(texts), rng)
        assert Tablet("", store).screen == "home"
        opened = Tablet(tablet.device.address, store)
        screens.append(opened.screen)
        assert opened.screen != "error", opened.text
        if opened.screen == "unreadable":
            assert store.texts[key] == text
        else:
            play(opened, steps=6)
    assert 150 < screens.count("unreadable") < 300


def test_a_rematch_is_one_tap_and_a_new_deal_for_the_same_table():
    tablet = started(GAME)
    first, first_id = StoredGame(tablet).saved, StoredGame(tablet).id
    play(tablet).tap("Play again")
    second = StoredGame(tablet)
    assert (second.players, second.saved.options) == (first.players, first.options)
    assert second.awaiting()
    assert set(tablet.app.store.names("game")) == {first_id, second.id}


@pytest.mark.parametrize("cause", ["full", "blocked"])
def test_a_store_that_refuses_gives_a_lasting_warning_while_play_and_export_go_on(cause):
    store = FakeStore(room=0)
    store.blocked = cause == "blocked"
    tablet = play(started(GAME, store), steps=12)
    tablet.device.pass_time(60_000)
    assert {"full": "storage is full", "blocked": "blocking storage"}[cause] in tablet.text
    tablet.tap("Save a backup")
    elsewhere = continued(restored(tablet.device.files[0][1]))
    assert position(elsewhere) == position(tablet)


def test_once_there_is_room_again_everything_is_saved_and_the_warning_goes():
    store = FakeStore()
    tablet = started(GAME, store)
    store.room = 0
    play(tablet, steps=8)
    store.room = 1_000_000
    play(tablet, steps=4)
    assert "storage is full" not in tablet.text
    assert position(tablet.reloaded()) == position(tablet)


def test_unreadable_data_is_named_kept_and_exported():
    store = FakeStore()
    store.texts = {"haute-seat:game:1": '{"app":"haute-seat","for', "haute-seat:settings:": "?!"}
    tablet = Tablet("", store)
    tablet.tap("A saved game can’t be read")
    assert "stops partway" in tablet.text
    change_settings(tablet.app.store, sound=False)
    exported = [entry["text"] for entry in json.loads(backup_of(tablet))["body"]["entries"]]
    assert {'{"app":"haute-seat","for', "?!"} <= set(exported)
    assert "2 stored items can’t be read" in Tablet("settings", store).text


def test_unreadable_data_is_not_overwritten_until_there_is_room_to_set_it_aside():
    store = FakeStore(room=1500)
    store.texts["haute-seat:settings:"] = unreadable = "?" * 1000
    app = Tablet("", store).app
    change_settings(app.store, sound=False)
    assert store.texts["haute-seat:settings:"] == unreadable
    store.room = 5000
    for _ in range(2):
        change_settings(app.store, tips=False)
    assert store.texts["haute-seat:unreadable:0"] == unreadable
    assert not settings_in(Tablet("", store).app.store).sound


def test_a_backup_adds_and_never_overwrites():
    tablet = play(started(GAME), steps=5)
    backup = backup_of(tablet)
    assert "nothing new" in restored(backup, tablet.device.store).text
    play(tablet, steps=5)
    before = dict(tablet.device.store.texts)
    assert "played on since the backup" in restored(backup, tablet.device.store).text
    assert tablet.device.store.texts == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-20], "stops partway"),
        (lambda data: data.replace(b'"format":', b'"format":9', 1), "newer version"),
        (lambda data: b'{"shopping": []}', "wasn’t made by Haute Seat"),
        (lambda data: data + b" " * 64_000_000, "larger than 64 MB"),
        (lambda data: b"[" * 5000, "more than 32 levels"),
    ],
)
def test_a_bad_backup_gets_its_cause_and_changes_nothing(spoil, message):
    tablet = restored(spoil(backup_of(started(GAME))))
    assert message in tablet.text
    assert tablet.device.store.texts == {}


def test_a_backup_with_one_bad_part_brings_the_rest_and_keeps_that_part():
    change_settings((tablet := started(GAME)).app.store, sound=False)
    tablet.device.store.texts["haute-seat:game:bad"] = saved(tablet)[1].replace("denim", "tartan")
    there = restored(backup_of(tablet))
    assert "Added 1 game and your settings." in there.text
    assert "can’t happen in a real game" in there.text
    assert "One stored item can’t be read" in there.text


def test_damage_to_any_document_in_a_backup_never_crashes_its_import():
    tablet, rng = play(started(GAME)), Random(3)
    whole = json.loads(backup_of(tablet))
    assert {"game", "settings", "lookbook"} <= {e["kind"] for e in whole["body"]["entries"]}
    for _ in range(200):
        entry = dict(rng.choice(whole["body"]["entries"]))
        entry["text"] = damaged(entry["text"], rng)
        there = restored(json.dumps(whole | {"body": {"entries": [entry]}}).encode())
        for address in ("", "lookbook", f"setup/{GAME}"):
            assert Tablet(address, there.device.store).screen != "error"


def test_a_backup_carries_text_that_was_cut_off_in_the_middle_of_an_emoji():
    tablet = Tablet("settings")
    tablet.app.store.write("pack", "cut", '{"name":"Party \ud83c')
    tablet.tap("Save a backup")
    (entry,) = json.loads(tablet.device.files[-1][-1])["body"]["entries"]
    assert entry == {"kind": "pack", "name": "cut", "text": '{"name":"Party \ufffd'}
