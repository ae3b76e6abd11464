"""Older stores are brought up to date once, and lose nothing on the way."""

import json
from random import Random

from game import GAMES
from game.saves import document
from tests.fake_device import FakeStore, Tablet
from tests.saves.household import household
from tests.saves.record_fixtures import FIXTURES
from tests.web.pages.lookbook.filling import kept
from tests.web.pages.records.reading import remove, rename
from tests.web.playing import play
from tests.web.storage.backups import backup_of, backup_with, restored
from tests.web.storage.family import holdings, play_on
from tests.web.storage.old_stores import HOUSEHOLD, OLD_STORES, old_store
from tests.web.stored_game import StoredGame
from web.storage.games import find_game, unrecorded_games
from web.storage.kinds import DOCUMENT_TYPES
from web.storage.players import roster_in
from web.storage.records import all_results


def holding(texts, address="", **store):
    (store := FakeStore(**store)).texts = dict(texts)
    return Tablet(address, store)


def changed(texts, key, change):
    stored = json.loads(texts[key])
    change(stored["body"])
    return texts | {key: json.dumps(stored, ensure_ascii=False)}


@OLD_STORES
def test_every_document_is_migrated_once_at_the_start_and_never_again(texts, monkeypatch):
    upgraded = holding(texts).device.store.texts
    assert all(document.is_current(upgraded[key]) for key in texts if key in upgraded)
    monkeypatch.setattr(document, "MIGRATIONS", {})
    for address in ("", "records", "lookbook", "setup/trendy", "packs"):
        tablet = holding(upgraded, address)
        assert (tablet.screen != "error", tablet.device.store.texts) == (True, upgraded)


@OLD_STORES
def test_no_outfit_is_lost_or_doubled_by_the_upgrade_or_by_opening_each_game(texts):
    tablet = holding(texts)
    for game_id in tablet.app.store.names("game"):
        tablet.app.open_address(f"game/{game_id}")
    looks = kept(tablet)
    assert len(looks) == len(set(looks)) == "".join(texts.values()).count('{"look":')


@OLD_STORES
def test_a_backup_from_before_the_upgrade_has_nothing_new_even_after_more_play(texts):
    tablet = holding(texts)
    for game_id in unrecorded_games(tablet.app.store):
        play_on(tablet.app, game_id, Random(0))
    rename(tablet, roster_in(tablet.app.store).people[0].name, "Renamed")
    before = holdings(tablet.app.store)
    assert "nothing new" in restored(backup_with(texts), tablet.device.store).text
    assert holdings(tablet.app.store) == before


@OLD_STORES
def test_an_old_backup_gives_a_new_device_what_the_upgrade_gives_the_old_one(texts):
    assert holdings(restored(backup_with(texts)).app.store) == holdings(holding(texts).app.store)


@OLD_STORES
def test_a_store_with_no_room_for_the_upgrade_opens_whole_and_is_upgraded_later(texts):
    expected = holdings(holding(texts).app.store)
    cramped = holding(texts, room=sum(len(key) + len(text) for key, text in texts.items()))
    later = holding(cramped.device.store.texts)
    for tablet in (cramped, later):
        assert all(each[0] == "game" for each in expected - holdings(tablet.app.store))
    assert not later.app.store.needs_upgrade


def test_old_seats_get_their_ids_and_characters():
    store = holding(HOUSEHOLD).app.store
    seats = [seat for key in store.names("game") for seat in find_game(store, key).players]
    assert [each.person for each in seats if each.is_guest] == ["guest-3"]
    assert {each.character for each in seats if each.bot} == {"velvet", "tweedy"}


def test_old_names_become_players_once_and_a_removed_one_stays_away():
    texts = changed(old_store(1), "haute-seat:settings:", lambda b: b.update(names=["ruby", "Zoë"]))
    tablet = holding(texts, "setup/trendy")
    assert [each.name for each in tablet.app.page.players] == ["ruby", "Zoë"]
    remove(tablet, "Amber")
    restored(backup_with(texts), tablet.device.store)
    names = [each.name for each in roster_in(tablet.app.store).people]
    assert sorted(names) == ["Indigo", "Zoë", "ruby"]


def test_a_round_that_was_partly_revealed_at_the_upgrade_reaches_the_lookbook_whole():
    lines = (FIXTURES / "format-2/dress_for_the_occasion.jsonl").read_text("utf-8").splitlines()
    save = next(each for each in map(json.loads, lines) if each["screen"] == "reveal")
    group = {
        "id": "1",
        "source": "dress_for_the_occasion",
        "added_at": 0,
        "rounds": [0],
        "entries": [],
    }
    body = {"issues": [group], "labels": [], "was_damaged": False}
    front = json.dumps({"app": "haute-seat", "format": 2, "kind": "lookbook", "body": body})
    tablet = holding(
        {"haute-seat:game:1": save["text"], "haute-seat:lookbook:front": front}, "game/1"
    )
    assert len(kept(play(tablet, until="round"))) == len(save["names"])


def test_a_result_that_was_another_copys_stands_beside_the_true_one():
    key = "haute-seat:results:17"
    other = changed(
        HOUSEHOLD, key, lambda b: b["results"][0].update(scores=[9, 1, 1, 1], winners=[0])
    )
    results = [each for each in all_results(holding(other).app.store) if each.game == "trendy"]
    assert {each.id: each.winners for each in results} == {
        "c2ce7ed4d57b": (1,),
        "c2ce7ed4d57bx2": (0,),
    }


def test_a_list_that_half_an_emoji_had_made_unreadable_opens_again():
    key = "haute-seat:unfinished:pack-new"
    broken = HOUSEHOLD | {key: HOUSEHOLD[key].replace("Regatta", "Regatta \ud83c")}
    assert "Regatta" in holding(broken, "packs/new").text


def test_a_timer_keeps_the_time_that_it_had_used():
    line = (FIXTURES / "format-2/design_team.jsonl").read_text("utf-8").splitlines()[0]
    texts = {"haute-seat:game:1": json.loads(line)["text"]}
    texts = changed(texts, "haute-seat:game:1", lambda b: b["work"][1].update(seconds_used=40))
    assert StoredGame(holding(texts, "game/1")).saved.seconds_used[:2] == (0, 40)


def test_a_household_of_today_is_whole_in_a_backup():
    tablet = holding(household())
    assert {each.game for each in all_results(tablet.app.store)} == set(GAMES)
    assert {kind for kind, _ in tablet.app.store.places()} <= DOCUMENT_TYPES.keys()
    assert holdings(restored(backup_of(tablet)).app.store) == holdings(tablet.app.store)
