"""What the records keep, what they add up to, and the ways in and out of them."""

import re
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

from game import GAMES, trendy
from game.slices import at_once
from game.trendy.review import costly_turns
from haute_seat.places import CHECKOUT
from tests.fake_device import FakeStore, Tablet
from tests.game.saves.damage import damaged
from tests.web.monkey import make_mischief
from tests.web.pages.records.filling import FAMILY, finish, with_records
from tests.web.pages.records.reading import page_of, table_in
from tests.web.playing import play, started
from tests.web.storage.backups import backup_of, restored
from tests.web.stored_game import StoredGame
from web.plate.poster import PAINTS
from web.runtime.badges import USUAL_BADGES
from web.storage import records
from web.storage.players import Person, Roster, keep_roster
from web.storage.records import Result, add_results, all_results, whole_games
from web.storage.seats import Player

DRESS = "dress_for_the_occasion"


@pytest.fixture
def three_whole(monkeypatch):
    monkeypatch.setattr(records, "KEPT_WHOLE", 3)


def size_of(store):
    return sum(len(key) + len(text) for key, text in store.texts.items())


def test_a_worked_example():
    documents = (tablet := Tablet()).app.store
    keep_roster(documents, Roster(tuple(map(Person, ("@a", "@b", "@c"), "ABC", USUAL_BADGES))))

    def result(game, rounds, who, scores, winners, *more):
        return Result(str(scores), game, len(scores), rounds, who, who, scores, winners, *more)

    add_results(
        documents,
        (
            result("trendy", 2, ("@a", "@b"), (40, 40), (0, 1), (), ((0, 3, 10), (1, 0, 10))),
            result("trendy", 1, ("@a", "expert", "expert"), (20, 9, 30), (2,), (), ((0, 1, 10),)),
            result("trendy", 1, ("steady", "@b", "@a", "guest"), (5, 7, 40, 41), (3,)),
            # Level on points, and won on the tie-break.
            result(DRESS, 3, ("@a", "@b", "@c"), (6, 6, 2), (1,), ((0, 1, 2, 3), (2, 0, 1, 3))),
            result("design_team", 6, ("@b", "@a"), (4, 4), (), ((1, 0, 1, 6), (0, 1, 5, 6))),
            result("editors_request", 4, ("@a", "@c", "expert"), (3, 1, None), (0,)),
        ),
    )
    page = page_of(tablet, "A")
    assert "6 games · 2 wins" in page.text
    assert table_in(page, "games") == {
        "Trendy": ["3", "1", "40 in 1 round"],
        "Dress for the Occasion": ["1", "0", "6 in 3 rounds"],
        "Editor’s Request": ["1", "1", "3 in 4 rounds"],
        "Design Team": ["1", "–", "4 in 6 rounds"],
    }
    assert table_in(page, "rivals") == {"B": ["1", "1", "1"], "C": ["2", "0", "0"]}
    assert table_in(page, "computers") == {"Steady": ["1", "0", "0"], "Expert": ["0", "0", "1"]}
    assert table_in(page, "readers") == {
        "B": ["33% 3 of 9", "83% 5 of 6"],
        "C": ["–", "33% 1 of 3"],
    }
    assert "A reads B best. A is read best by B." in page.text
    assert "to the latest: 30% and 10%" in page.device.page


def test_who_reads_whom_is_what_the_ballots_and_the_police_say():
    tablet, right, tries = Tablet(), Counter(), Counter()
    for past in finish(tablet, DRESS, FAMILY)[1].history:
        for designer in (1, 2, 3):
            right[designer] += 0 in past.guessed_by(designer)
            tries[designer] += 1
    for past in finish(tablet, "design_team", FAMILY)[1].history:
        for look, match, letter in zip(past.looks, past.matches, past.letters, strict=True):
            right[look.designer] += past.police == 0 and match == letter
            tries[look.designer] += past.police == 0
    shown = table_in(page_of(tablet, FAMILY[0]), "readers")
    assert right.total()
    for seat in (1, 2, 3):
        assert shown[FAMILY[seat]][0].endswith(f"% {right[seat]} of {tries[seat]}")


def test_the_editor_of_a_duel_neither_wins_nor_loses():
    finish(tablet := Tablet(), "editors_request", FAMILY[:2])
    (result,) = all_results(tablet.app.store)
    assert (max(result.scores[:2]), result.scores[2]) == (3, None)


@pytest.mark.parametrize("where", ["results", "records"])
def test_costly_turns_are_all_those_that_the_review_would_question(where):
    game_id, state = finish(tablet := Tablet(), "trendy", ("Mia", Player("Jade", "steady")), seed=2)
    there = page_of(tablet, "Mia") if where == "records" else tablet
    if where == "results":
        tablet.tap("Last game")
    there.device.pass_time(0)
    turns = sum(turn.seat == 0 for turn in trendy.view(state, ()).history[0].turns)
    costly = len(at_once(costly_turns(state, [0], most=turns)))
    assert costly
    assert records.find_result(there.app.store, game_id).costly == ((0, costly, turns),)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_played_to_its_end_opens_again_from_home_and_the_records_after_the_next_starts(game):
    tablet = play(started(game, options={"length": "single"} if game == "trendy" else {}))
    results, scores = tablet.text, StoredGame(tablet).kind.rules.scores(StoredGame(tablet).state)
    tablet.tap("Play again")
    assert [each.scores for each in all_results(tablet.app.store)] == [scores]
    home = Tablet("", tablet.device.store)
    home.tap("Last game")
    assert home.text == results
    listed = Tablet("records", tablet.device.store)
    listed.tap(listed.controls()[-1])
    assert listed.text == results
    listed.app.open_address("")
    assert listed.screen == "records"


@pytest.mark.parametrize("by_button", [True, False])
@pytest.mark.parametrize(
    ("game", "way"),
    [(DRESS, "Lookbook"), (DRESS, "Change set-up"), ("trendy", "Records"), ("trendy", "Review")],
)
def test_back_returns_to_the_results_and_then_goes_home(game, way, by_button):
    finish(tablet := Tablet(), game, FAMILY)
    tablet.tap("Last game")
    if way == "Lookbook":
        tablet.tap("The collection")
    tablet.tap(way)
    assert tablet.screen != "results"
    tablet.tap("Back") if by_button else tablet.app.open_address("")
    assert tablet.screen == "results"
    tablet.app.open_address("")
    assert tablet.screen == "home"


def test_back_from_the_records_returns_to_results_that_were_opened_from_them():
    finish(tablet := Tablet(), "trendy", FAMILY)
    for way in ("Records", "Trendy", "Records", "Mia 1 game"):
        tablet.tap(way)
    for screen in ("records", "results", "records", "home"):
        tablet.app.open_address("") if tablet.screen == "results" else tablet.tap("Back")
        assert tablet.screen == screen


def test_back_leads_out_of_a_players_page_after_a_reload():
    finish(tablet := Tablet(), "trendy", FAMILY)
    tablet = page_of(tablet, "Mia").reloaded()
    for screen in ("records", "home"):
        tablet.tap("Back")
        assert tablet.screen == screen


def test_back_from_a_rematch_goes_home():
    finish(tablet := Tablet(), "design_team", FAMILY)
    tablet.tap("Last game")
    tablet.tap("Play again")
    tablet.app.open_address("")
    assert tablet.screen == "home"


def test_older_games_shrink_and_no_backup_however_often_opened_changes_a_total(three_whole):
    tablet, backups, ids, wins = Tablet(), [], [], 0
    for seed in range(6):
        game_id, state = finish(tablet, "trendy", FAMILY[:2], seed)
        ids, wins = [*ids, game_id], wins + (0 in trendy.view(state, ()).winners)
        backups.append(backup_of(tablet))
    elsewhere = restored(backups[-1])
    assert "Added 3 games, 2 players and 3 older results." in elsewhere.text
    for there in (tablet, elsewhere):
        for backup in backups:
            assert "nothing new" in restored(backup, there.device.store).text
        assert whole_games(there.app.store) == ids[-3:]
        assert sorted(there.app.store.names("game")) == sorted(ids[-3:])
        assert table_in(page_of(there, "Mia"), "games")["Trendy"][:2] == ["6", str(wins)]


def test_a_backup_from_the_middle_of_a_game_that_has_ended_brings_no_second_one(three_whole):
    tablet = started("trendy", options={"length": "single"})
    halfway = backup_of(tablet)
    play(tablet)
    for seed in range(3):
        finish(tablet, "trendy", FAMILY[:2], seed)
    assert "played on since" in restored(halfway, tablet.device.store).text
    assert "Continue" not in Tablet("", tablet.device.store).text


def test_whole_games_give_way_to_a_game_in_progress_the_oldest_first():
    tablet = with_records(30, whole=8)
    store, before = tablet.device.store, whole_games(tablet.app.store)
    store.room = size_of(store)
    playing = play(started(DRESS, store, seed=77), steps=60)
    assert playing.app.store.trouble is None
    assert StoredGame(playing.reloaded()).state == StoredGame(playing).state
    left = whole_games(playing.app.store)
    assert 0 < len(left) < 8
    assert left == before[-len(left) :]
    assert len(all_results(playing.app.store)) == 30


def test_whole_games_are_not_given_up_for_what_would_never_fit():
    tablet = with_records(4)
    store, before = tablet.device.store, dict(tablet.device.store.texts)
    store.room = size_of(store)
    tablet.app.store.write("pack", "huge", "x" * store.room)
    assert (tablet.app.store.trouble, store.texts) == ("full", before)


def test_a_game_whose_result_found_no_room_stays_and_is_recorded_later():
    game_id, _ = finish(tablet := Tablet(), "trendy", FAMILY)
    store = tablet.device.store
    store.texts = {k: v for k, v in store.texts.items() if not re.search(":results:|:latest:", k)}
    store.room = size_of(store) + 40
    cramped = Tablet("", store)
    cramped.app.store.write("pack", "new", "x" * 200)
    assert cramped.app.store.trouble == "full"
    store.room *= 2
    assert [each.id for each in all_results(Tablet("", store).app.store)] == [game_id]


def test_home_reads_as_little_after_two_thousand_games_as_after_two_hundred():
    class Counting(FakeStore):
        read = 0

        def get(self, key):
            self.read += len(text := super().get(key) or "")
            return text or None

    stores = [Counting(), Counting()]
    for store, games in zip(stores, (200, 2000), strict=True):
        store.texts = with_records(games, whole=4).device.store.texts
        assert "Last game" in Tablet("", store).text
    assert stores[0].read == stores[1].read < 20_000
    assert size_of(stores[1]) < 750_000


def test_the_list_reaches_the_oldest_game():
    tablet = Tablet("records", with_records(60, whole=4).device.store)
    while "Show older games" in tablet.text:
        tablet.tap("Show older games")
    assert tablet.device.page.count('id="result-') == 60
    assert f"The last {records.KEPT_WHOLE} games open again" in tablet.text


def test_damage_is_owned_up_to_or_harmless_and_never_stops_a_page():
    whole, rng, noticed = with_records(12, whole=4).device.store.texts, Random(1), 0
    keys = [key for key in whole if re.search(":(results|latest|players|table):", key)]
    for _ in range(60):
        (store := FakeStore()).texts = dict(whole)
        key = rng.choice(keys)
        store.texts[key] = damaged(whole[key], rng)
        for address in ("", "setup/trendy", "records"):
            tablet = Tablet(address, store)
            assert tablet.screen != "error", tablet.text
        noticed += "can’t be read" in tablet.text
        tablet.tap(tablet.controls()[1])
    assert noticed > 20


def test_the_records_take_any_presses():
    texts, rng = with_records(20, whole=4).device.store.texts, Random(0)
    for _ in range(8):
        (store := FakeStore()).texts = dict(texts)
        tablet = page_of(Tablet("", store), rng.choice(FAMILY))
        tablet.tap("Edit")
        for _ in range(25):
            make_mischief(tablet, rng)
        assert Tablet("records", store).app.store.names("unreadable") == []


@pytest.mark.parametrize("game", GAMES)
def test_the_results_are_shared_as_one_picture(game):
    names = ("<b>&", *FAMILY[:2])
    _, state = finish(tablet := Tablet(), game, names)
    for label in ("Last game", "Share the results", "Drawing (SVG)", "Save or share"):
        tablet.tap(label)
    picture = ElementTree.fromstring(tablet.device.files[-1][1])
    words = [each.text for each in picture.findall("{*}text")]
    for name, score in zip(names, GAMES[game].scores(state), strict=True):
        assert words[words.index(name) + 1] == str(score)
    if game == "trendy":
        assert len(picture.findall("{*}polyline")) == len(names)
    else:
        assert len(picture.findall("{*}g/{*}svg")) == len(state.history[-1].looks)


def test_a_pictures_colours_are_the_pages():
    tokens = (CHECKOUT / "web/static/styles/tokens.css").read_text("utf-8")
    assert dict(re.findall(r"\.colour-(\w+) { --seat: (#\w+)", tokens)) == PAINTS


def test_the_records_open_on_who_has_won_most_and_mark_computers():
    store = (tablet := Tablet()).app.store
    keep_roster(store, Roster(tuple(map(Person, "abc", ("Ann", "Bob", "Cat"), USUAL_BADGES))))
    names, who = ("Ann", "Bob", "Cat", "Jade"), ("a", "b", "c", "steady")
    games = enumerate((2, 1, 2, 3))
    add_results(
        store, [Result(str(n), "trendy", n, 1, names, who, (1,) * 4, (w,)) for n, w in games]
    )
    page = Tablet("records", tablet.device.store)
    assert re.findall(r"(\w+) 4 games", page.text) == ["Cat", "Bob", "Ann"]
    assert "Jade (computer) wins!" in page.text
    assert page.device.page.count('aria-label="Computer"') == 4
