"""What opening a backup does to each kind of thing, through the real screens."""

import time

import pytest

from tests.fake_device import Tablet
from tests.web.pages.challenges.attempts import HALF_RIGHT, PIRATE, RIGHT, walked
from tests.web.pages.lookbook.filling import filled, kept, opened
from tests.web.pages.lookbook.leafing import first_look, name_it
from tests.web.pages.packs.stored import own_packs, with_pack
from tests.web.pages.records.filling import finish, with_records
from tests.web.pages.records.reading import merge, remove, rename
from tests.web.pages.studio.dressing import wear, work_of
from tests.web.playing import play, play_until, saved, started
from tests.web.storage.backups import GAME, backup_of, restored
from tests.web.stored_game import StoredGame
from web.storage import records
from web.storage.games import unrecorded_games
from web.storage.players import roster_in
from web.storage.records import all_results, last_result, whole_games
from web.storage.settings import change_settings, settings_in
from web.storage.stars import bests_of

HOUR = 3_600_000


def into(tablet, backup):
    return restored(backup, tablet.device.store)


def on_a_second_device(tablet):
    return Tablet(tablet.device.address, restored(backup_of(tablet)).device.store, seed=4)


def names_on(tablet):
    return [each.name for each in roster_in(tablet.app.store).people]


def test_a_copy_that_has_simply_gone_further_takes_the_place_of_the_one_here():
    here = play(started(GAME), steps=5)
    later = saved(there := play(on_a_second_device(here), steps=8))
    assert "Brought 1 game up to date." in into(here, backup_of(there)).text
    assert (saved(here), len(here.app.store.names("game"))) == (later, 1)


def test_copies_that_have_parted_are_both_kept_and_it_says_how_far_each_has_got():
    here = play(started("trendy"), steps=4)
    there = on_a_second_device(here)
    play_until(here, lambda: StoredGame(here).show.rounds_closed == 2)
    there.device.clock += 5 * HOUR
    ours, theirs = saved(here), StoredGame(play(there, steps=4, seed=8)).state
    settings = into(here, backup_of(there))
    assert "both copies are kept. Here: round 3. From the backup: round 1." in settings.text
    assert saved(here) == ours
    (other,) = unrecorded_games(here.app.store).keys() - {StoredGame(here).id}
    assert StoredGame(Tablet(f"game/{other}", here.device.store)).state == theirs


def test_a_game_that_is_finished_on_both_devices_has_two_true_results():
    here = started("trendy", options={"length": "single"})
    there = on_a_second_device(here)
    for tablet, place in ((there, 0), (here, -1)):
        tablet.go_on()
        tablet.tap(tablet.controls("data-choice")[place])
        tablet.go_on()
    into(here, backup_of(play(there, seed=3)))
    here = play(here.reloaded(), seed=5)
    scores = [(g := StoredGame(each)).kind.rules.scores(g.state) for each in (here, there)]
    assert scores[0] != scores[1]
    assert records.find_result(here.app.store, StoredGame(here).id).scores == scores[0]
    assert sorted(each.scores for each in all_results(here.app.store)) == sorted(scores)


@pytest.mark.parametrize("game", ["trendy", GAME])
def test_a_game_that_is_finished_move_for_move_on_both_devices_counts_once(game):
    here = play(started(game, options={"length": "single"} if game == "trendy" else {}), steps=4)
    there, here = on_a_second_device(here), here.reloaded()
    _, midway = (backup_of(play(each, steps=12)) for each in (here, there))
    assert StoredGame(play(here)).state == StoredGame(play(there)).state
    into(here, midway)
    for one, other in ((here, there), (there, here)):
        store = into(into(one, backup_of(other)), midway).app.store
        assert (len(all_results(store)), len(store.names("game"))) == (1, 1)


def test_the_rounds_before_a_game_parted_are_in_the_lookbook_once():
    here = started(GAME)
    play_until(here, lambda: StoredGame(here).show.rounds_closed)
    there = play(on_a_second_device(here), seed=3)
    into(play(here, seed=5), backup_of(there))
    assert len(kept(here)) == 2 * len(kept(there)) - 2


def test_a_game_that_ended_and_shrank_elsewhere_ends_here_too(monkeypatch):
    monkeypatch.setattr(records, "KEPT_WHOLE", 1)
    here = play(started("trendy", options={"length": "single"}), steps=4)
    finish(there := play(on_a_second_device(here)), "trendy", ("Mia", "Leo"))
    into(here, backup_of(there))
    assert (unrecorded_games(here.app.store), len(all_results(here.app.store))) == ({}, 2)


def edited(tablet, themes):
    page = Tablet("packs", tablet.device.store)
    page.tap("Edit")
    page.app.send(page.controls("data-input")[1].attributes["data-input"], themes)
    page.go_on()
    return page


def test_a_pack_stays_one_through_an_older_backup_and_edits_that_go_both_ways():
    older = backup_of(here := with_pack("Ours", "Gala"))
    devices = here, restored(older)
    for edit in range(4):
        into(devices[1 - edit % 2], backup_of(edited(devices[edit % 2], f"Gala\nZoo {edit}")))
    for each in devices:
        assert own_packs(into(each, older)) == {"Ours": ("Gala", "Zoo 3")}


def test_a_pack_that_was_edited_on_both_devices_becomes_two_and_no_more():
    here = with_pack("Ours", "Gala")
    there = edited(restored(backup_of(here)), "Zoo")
    edited(here, "Ball")
    for _ in range(3):
        into(there, backup_of(into(here, backup_of(there))))
    assert own_packs(here) == own_packs(there) == {"Ours": ("Ball",), "Ours 2": ("Zoo",)}


def test_an_outfits_name_and_heart_arrive_and_so_does_taking_them_off():
    here = filled(4)
    there = restored(older := backup_of(here))
    for name, button, hearts in (("Mine", "Give it a name", 1), ("", "Rename", 0)):
        name_it(page := first_look(there), name, button)
        page.tap("Favourite")
        assert "Brought 1 outfit up to date." in into(here, backup_of(there)).text
        into(here, older)
        assert kept(here)[0].name == name
        assert opened(here).device.page.count('aria-pressed="true"') == 1 + hearts


def test_an_older_backup_does_not_double_a_reworked_outfit():
    wear(studio := Tablet("studio"), 0)
    studio.go_on()
    there = restored(older := backup_of(studio))
    studio.tap("Keep designing")
    wear(studio, 1)
    studio.go_on()
    if studio.screen != "studio-finished":
        studio.tap("Replace it")
    assert (
        kept(into(studio, older)) == kept(into(there, backup_of(studio))) == [work_of(studio).look]
    )


def test_settings_and_drafts_stay_with_their_device_unless_it_has_nothing_yet():
    wear(here := Tablet("studio"), 0)
    change_settings(here.app.store, sound=False)
    new = restored(older := backup_of(here))
    assert (settings_in(new.app.store).sound, work_of(new)) == (False, work_of(here))
    change_settings(here.app.store, sound=True)
    assert settings_in(into(here, older).app.store).sound
    used = into(with_pack("Ours", "Gala"), older)
    assert (settings_in(used.app.store).sound, work_of(used)) == (True, None)


def test_a_backup_of_fifty_newer_games_shrinks_none_here():
    there, here = with_records(50, names=("Ada", "Bo", "Cy")), Tablet(seed=3)
    here.device.clock = 1_600_000_000_000
    ours = [finish(here, "trendy", ("Mia", "Leo"), seed)[0] for seed in range(10)]
    assert "Added 50 games" in into(here, backup_of(there)).text
    assert whole_games(here.app.store)[:10] == ours
    finish(here, "trendy", ("Mia", "Leo"))
    assert whole_games(here.app.store)[:9] == ours[1:]


def test_a_backup_that_does_not_fit_costs_nothing_now_or_later_and_says_so():
    here, backup = with_records(4), backup_of(filled(200, seed=3))
    store, whole = here.device.store, whole_games(here.app.store)
    store.room = sum(len(key) + len(text) for key, text in store.texts.items()) + 5000
    settings = into(here, backup)
    assert "not all of the backup fitted" in settings.text
    settings.tap("Sound")
    assert (whole_games(here.app.store), settings.app.store.trouble) == (whole, None)
    store.room *= 10
    assert len(kept(into(here, backup))) == len(kept(with_records(4))) + 200


def test_whatever_was_deleted_here_is_offered_back_one_by_one():
    finish(here := with_pack("Ours", "Gala"), "trendy", ("Mia", "Leo"))
    started(GAME, here.device.store, seed=5)
    backup = backup_of(here)
    remove(here, "Leo")
    for address, label in (("packs", "Delete Ours"), ("", "Delete Editor’s Request")):
        (page := Tablet(address, here.device.store)).tap(label)
        page.go_on()
    settings = into(here, backup)
    assert (names_on(here), own_packs(here), unrecorded_games(here.app.store)) == (["Mia"], {}, {})
    settings.tap("Bring back (Player: Leo)")
    settings.device.pass_time(0)
    assert (names_on(here), own_packs(here)) == (["Mia", "Leo"], {})
    for _ in range(2):
        settings.tap("Bring back")
        settings.device.pass_time(0)
    assert (len(own_packs(here)), len(unrecorded_games(here.app.store))) == (1, 1)
    assert "Bring back" not in settings.text


def test_a_new_name_and_a_merge_travel_and_an_older_backup_undoes_neither():
    finish(there := Tablet(), "trendy", ("Mia", "Miaa", "Leo"))
    here = restored(older := backup_of(there))
    merge(there, "Miaa", "Mia")
    rename(there, "Leo", "Leon")
    into(here, backup_of(there))
    assert names_on(into(here, older)) == names_on(into(there, older)) == ["Mia", "Leon"]


def test_each_players_best_and_its_outfit_travel():
    here, there = walked(HALF_RIGHT), walked(RIGHT)
    (mia,) = roster_in(into(here, backup_of(there)).app.store).people
    assert bests_of(here.app.store, mia)[PIRATE].stars == 3


def test_after_the_clock_is_put_back_home_has_the_game_that_was_played_last():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    started("trendy", tablet.device.store, seed=5)
    backup = backup_of(tablet)
    tablet.device.clock -= 100 * HOUR
    last, _ = finish(tablet, "trendy", ("Dad", "Leo"))
    tablet.app.open_address(f"setup/{GAME}")
    tablet.go_on()
    playing = StoredGame(play(tablet, steps=3)).id
    store = into(tablet, backup).app.store
    assert (last_result(store).id, whole_games(store)[-1]) == (last, last)
    assert next(iter(unrecorded_games(store))) == playing


@pytest.fixture
def in_brazil(monkeypatch):
    monkeypatch.setenv("TZ", "BRT3")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def test_a_backup_has_the_local_date(in_brazil):
    tablet = Tablet("settings")
    tablet.device.clock = 1_799_974_800_000  # 01:00 on 15 January 2027 in Greenwich
    tablet.tap("Save a backup")
    assert tablet.device.files[0][0] == "haute-seat-2027-01-14.json"
