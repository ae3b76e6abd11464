"""The device's players: seating them, and changing them afterwards."""

import json
from random import Random

import pytest

from haute_seat.places import CHECKOUT
from tests.fake_device import FakeStore, Tablet
from tests.web.pages.records.filling import finish
from tests.web.pages.records.reading import (
    merge,
    page_of,
    remove,
    rename,
    table_in,
)
from tests.web.playing import play, play_until
from tests.web.setting_up import plays_in, to_guest
from tests.web.storage.backups import backup_of, restored
from tests.web.storage.family import play_on
from tests.web.stored_game import StoredGame
from web.pages.lookbook.browsing import Browsing, Filter
from web.runtime.badges import USUAL_BADGES, Badge
from web.storage.lookbook.book import Lookbook
from web.storage.models import model_of
from web.storage.players import roster_in
from web.storage.seats import Player
from web.ui.seats import emblem

DRESS = "dress_for_the_occasion"
FIVE = ("Mia", "Leo", "Dad", "Mum", "Gran")


def names_on(tablet):
    return [each.name for each in roster_in(tablet.app.store).people]


def at_setup(tablet, game, seed=5):
    return Tablet(f"setup/{game}", tablet.device.store, seed)


def rows(tablet):
    return [each.name for each in tablet.app.page.players]


def test_a_first_round_makes_its_people_players_in_the_usual_colours():
    tablet = Tablet("setup/trendy")
    tablet.tap("Add a computer")
    tablet.go_on()
    assert names_on(play(tablet, steps=6)) == []
    play_until(tablet, lambda: StoredGame(tablet).show.rounds_closed)
    assert names_on(tablet) == ["Ruby", "Indigo", "Amber"]
    assert tuple(each.badge for each in StoredGame(tablet).players) == USUAL_BADGES[:4]


def test_a_game_for_two_forgets_nobody_and_each_is_one_tap_from_a_seat():
    finish(tablet := Tablet(), DRESS, FIVE)
    finish(tablet, "trendy", FIVE[:2])
    assert rows(at_setup(tablet, DRESS)) == list(FIVE)
    setup = at_setup(tablet, "trendy")
    for name in ("Gran", "Dad"):
        setup.tap(f"Seat {name}")
    assert [c.name for c in setup.controls() if c.name.startswith("Seat ")] == ["Seat Mum"]
    setup.go_on()
    assert StoredGame(setup).names == ("Mia", "Leo", "Gran", "Dad")
    assert names_on(setup) == list(FIVE)


def test_a_player_takes_the_place_of_a_default_name():
    finish(tablet := Tablet(), "trendy", FIVE)
    finish(tablet, "trendy", FIVE[:2])
    setup = at_setup(tablet, DRESS)
    assert rows(setup) == ["Mia", "Leo", "Amber"]
    setup.tap("Seat Mum")
    assert rows(setup) == ["Mia", "Leo", "Mum"]


def test_each_game_offers_its_own_last_table_with_its_computers_and_options():
    solo = ("Mia", Player("Jade", "expert"))
    finish(tablet := Tablet(), "trendy", solo, hints=False)
    finish(tablet, "design_team", FIVE, minutes=3)
    for there in (tablet, restored(backup_of(tablet))):
        again = at_setup(there, "trendy")
        again.go_on()
        game = StoredGame(again)
        assert [(p.name, p.bot) for p in game.players] == [("Mia", None), ("Bobbin", "expert")]
        assert (game.options.length, game.options.hints) == ("single", False)
        assert at_setup(there, "design_team").app.page.options.minutes == 3


def test_a_guest_leaves_no_player_behind_even_under_a_players_name():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    setup = at_setup(tablet, "trendy")
    to_guest(setup, 2)
    assert rows(setup) == ["Mia", "Guest 1"]
    setup.type("Name of player 2", "Leo")
    setup.go_on()
    play(setup)
    assert names_on(setup) == ["Mia", "Leo"]
    assert table_in(page_of(setup, "Leo"), "games")["Trendy"][0] == "1"
    assert table_in(page_of(setup, "Mia"), "games")["Trendy"][0] == "2"


def test_an_emblem_and_a_colour_go_with_their_player_and_no_two_at_a_table_share_either():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    for name in ("Mia", "Leo"):
        editing = page_of(tablet, name)
        for label in ("Edit", "Lightning", "Green" if name == "Mia" else "Purple", "Save"):
            editing.tap(label)
    setup = at_setup(tablet, "trendy")
    setup.type("Name of player 1", "Newcomer")
    setup.tap("Seat Mia")
    setup.go_on()
    new, leo, mia = (each.badge for each in StoredGame(setup).players)
    assert (leo, mia.colour) == (Badge("bolt", "violet"), "jade")
    assert (
        len({new.emblem, leo.emblem, mia.emblem}) == len({new.colour, leo.colour, mia.colour}) == 3
    )
    seats = setup.device.page.split('class="trendy-seat"')[1:]
    assert (emblem(leo) in seats[1], ">Leo<" in seats[1]) == (True, True)


def test_a_new_name_follows_into_results_games_in_progress_and_the_last_table():
    game_id, _ = finish(tablet := Tablet(), DRESS, FIVE[:3])
    (unfinished := at_setup(tablet, DRESS)).go_on()
    rename(tablet, "Mia", " Mimi ")
    for address in ("", "records", f"game/{game_id}", f"setup/{DRESS}"):
        text = Tablet(address, tablet.device.store).device.page
        assert ("Mimi" in text, "Mia" in text) == (True, False), address
    played_on = play(unfinished.reloaded())
    assert StoredGame(played_on).names == ("Mimi", "Leo", "Dad")
    finish(played_on, "trendy", ("Mia", "Leo"))
    assert list(table_in(page_of(tablet, "Mia"), "games")) == ["Trendy"]
    assert table_in(page_of(tablet, "Mimi"), "games")["Dress for the Occasion"][0] == "2"


@pytest.mark.parametrize(
    ("name", "message"), [(" ", "needs a name"), ("LEO", "merge them"), ("x" * 21, "up to 20")]
)
def test_a_name_that_wont_do_is_refused_with_its_cause(name, message):
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    assert message in rename(tablet, "Mia", name).text
    assert names_on(tablet) == ["Mia", "Leo"]


def test_a_double_brings_their_games_and_one_that_both_played_counts_once():
    tablet = Tablet()
    for table in (("Mia", "Leo"), ("Miaa", "Leo")):
        finish(tablet, "trendy", table)
    both, _ = finish(tablet, "trendy", ("Mia", "Miaa", "Leo"))
    before = backup_of(tablet)
    merge(tablet, "Miaa", "Mia")
    restored(before, tablet.device.store)
    mia = page_of(tablet, "Mia")
    assert names_on(tablet) == ["Mia", "Leo"]
    assert table_in(mia, "games")["Trendy"][0] == "3"
    assert {k: sum(map(int, v)) for k, v in table_in(mia, "rivals").items()} == {"Leo": 3}
    assert rows(at_setup(tablet, "trendy")) == ["Mia", "Leo"]
    assert Tablet(f"game/{both}", tablet.device.store).screen == "results"


def test_a_removed_player_leaves_the_table_and_the_others_games_as_they_were():
    game_id, _ = finish(tablet := Tablet(), "trendy", FIVE[:3])
    games = table_in(page_of(tablet, "Mia"), "games")
    assert remove(tablet, "Leo").screen == "records"
    assert table_in(mia := page_of(tablet, "Mia"), "games") == games
    assert list(table_in(mia, "rivals")) == ["Dad"]
    results = Tablet(f"game/{game_id}", tablet.device.store)
    results.tap("Play again")
    assert (results.screen, rows(results)) == ("setup", ["Mia", "Dad"])


def test_a_language_is_chosen_at_set_up_or_in_the_records_and_goes_with_its_player():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    (editing := page_of(tablet, "Mia")).tap("Edit")
    editing.app.send(editing.controls("data-input")[1].attributes["data-input"], "fr")
    editing.tap("Save")
    setup = at_setup(tablet, "trendy")
    for _ in range(2):
        setup.tap("Add a player")
    for seat, whom in ((2, "de"), (3, "es"), (4, "ja")):
        plays_in(setup, seat, whom)
    to_guest(setup, 4)
    setup.type("Name of player 3", "Abuela")
    setup.go_on()
    assert [each.language for each in StoredGame(setup).players] == ["fr", "de", "es", "ja"]
    play_on(setup.app, StoredGame(setup).id, Random(0))
    people = roster_in(restored(backup_of(setup)).app.store).people
    assert {each.name: each.language for each in people} == {
        "Mia": "fr",
        "Leo": "de",
        "Abuela": "es",
    }


def test_a_game_that_ended_in_format_1_is_recorded_for_its_players():
    lines = (CHECKOUT / "tests/saves/fixtures/format-1/trendy.jsonl").read_text("utf-8")
    old = next(each for each in map(json.loads, lines.splitlines()) if each["screen"] == "results")
    (store := FakeStore()).texts["haute-seat:game:0123456789ab"] = old["text"]
    home = Tablet("", store)
    assert f"{old['names'][old['scores'].index(max(old['scores']))]} wins!" in home.text
    best = table_in(page_of(home, old["names"][0]), "games")["Trendy"][2]
    assert best.startswith(f"{old['scores'][0]} in ")


def test_players_of_one_name_on_two_devices_become_one():
    finish(here := Tablet(), "trendy", ("Mia", "Leo"))
    finish(there := Tablet(seed=7), "trendy", ("MIA", "Dad"))
    assert "Added 1 game and 1 player." in restored(backup_of(there), here.device.store).text
    assert names_on(here) == ["Mia", "Leo", "Dad"]
    assert list(table_in(page_of(here, "Mia"), "rivals")) == ["Leo", "Dad"]


def test_two_players_in_a_backup_stay_two_when_one_has_taken_the_others_old_name():
    finish(there := Tablet(), "trendy", ("Ruby", "Leo"))
    here = restored(backup_of(there))
    rename(there, "Ruby", "Mia")
    finish(there, "trendy", ("Ruby", "Leo"))
    for _ in range(2):
        restored(backup_of(there), here.device.store)
        assert names_on(here) == ["Mia", "Leo", "Ruby"]
    for name in ("Mia", "Ruby"):
        assert table_in(page_of(here, name), "games")["Trendy"][0] == "1"


def test_a_new_name_follows_into_a_game_that_two_doubles_played():
    game_id, _ = finish(tablet := Tablet(), "trendy", ("Mia", "Miaa", "Leo"))
    merge(tablet, "Miaa", "Mia")
    rename(tablet, "Leo", "Leon")
    results = Tablet(f"game/{game_id}", tablet.device.store)
    assert [each.name for each in results.app.page.client.now.players] == ["Mia", "Miaa", "Leon"]


def dress_in_format_1():
    """At its first curtain, with nothing else stored."""
    file = CHECKOUT / f"tests/saves/fixtures/format-1/{DRESS}.jsonl"
    old = json.loads(file.read_text("utf-8").splitlines()[0])
    (store := FakeStore()).texts["haute-seat:game:0123456789ab"] = old["text"]
    return Tablet("game/0123456789ab", store)


def test_a_model_chosen_in_a_game_from_format_1_is_remembered():
    tablet = play(dress_in_format_1(), until="reveal")
    for label in ("Menu", "Amber’s model", "Locs"):
        tablet.tap(label)
    tablet.go_on()
    assert model_of(roster_in(tablet.app.store).called("Amber")).hair == "locs"


def test_a_player_who_is_renamed_in_a_game_from_format_1_keeps_its_outfits():
    tablet = play(dress_in_format_1(), until="round")
    rename(tablet, "Amber", "Ambrosia")
    play(tablet.reloaded())
    roster = roster_in(tablet.app.store)
    hers = Browsing(Lookbook(tablet.app.store), roster, Filter(person=roster.called("Ambrosia").id))
    assert [each.look.designer for each in hers.as_far_as(9)[0]] == ["Ambrosia"] * 3


@pytest.mark.parametrize("game", [DRESS, "editors_request", "design_team"])
def test_someone_who_played_alone_is_still_alone_at_a_game_that_is_new_to_them(game):
    finish(tablet := Tablet(), "trendy", ("Mia", Player("Amber", "beginner")))
    (new := at_setup(tablet, game)).go_on()
    mia, *others = StoredGame(new).saved.players
    assert (mia.name, others[0].bot) == ("Mia", "beginner")
    assert all(each.bot for each in others)
    assert names_on(new) == ["Mia"]


@pytest.mark.parametrize("typed", ["Ada", "Miaa"])
def test_a_merge_keeps_the_name_that_was_just_typed_even_if_it_is_the_doubles(typed):
    finish(tablet := Tablet(), "trendy", ("Mia", "Miaa", "Leo"))
    (page := page_of(tablet, "Mia")).tap("Edit")
    page.type("Name", typed)
    for label in ("Merge", "Miaa"):
        page.tap(label)
    page.go_on()
    assert (names_on(tablet), page.device.dialog) == ([typed, "Leo"], None)


def test_two_who_sat_at_one_table_and_were_merged_keep_their_names_there_and_get_one_dot():
    tablet = Tablet()
    for table in (("Ada", "Adaa"), ("Ada", "Leo")):
        finish(tablet, "trendy", table)
    (page := merge(tablet, "Adaa", "Ada")).app.open_address("records")
    assert page.text.count("Adaa") >= 1
    (ada := page_of(tablet, "Ada")).device.pass_time(0)
    assert ada.device.page.partition('class="costly"')[2].count("<circle") == 2
