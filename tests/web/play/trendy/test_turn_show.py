"""The beats of a turn: their order, their sounds, and what each may give away."""

import re
from dataclasses import replace

import pytest

from game import trendy
from game.trendy import Breakthrough, Card
from tests.conventions import english
from tests.game.trendy.tables import playthrough, scripted
from tests.web.link.room import Room
from tests.web.play.trendy.sitting import lifted, options_for, play, seated_at
from tests.web.stored_game import StoredGame
from web.play.trendy.turn_show import gag_for, turn_beats
from web.storage.games import Show
from web.table.trendy import KIND, READING


def beat(tablet):
    return tablet.controls("data-moment")[0].attributes["data-moment"]


def faces(tablet):
    return [each.attributes["data-expression"] for each in tablet.controls("data-expression")]


def scores(tablet):
    return [int(each.text) for each in tablet.controls("data-score")]


def played(plays, card, **options):
    """One person has just played this card, against two computers."""
    state = scripted(plays, hand=card, seats=3)
    (seat,) = trendy.awaiting(state)
    tablet = seated_at(
        state, bots={0, 1, 2} - {seat}, options=replace(options_for(state), **options)
    )
    place = sorted(state.dealt[0].hands[seat]).index(Card(card))
    tablet.tap(tablet.controls("data-choice")[place])
    tablet.device.spoken.clear()
    tablet.go_on()
    return tablet


def each_beat(tablet):
    """Yields the name of each, and lets its time pass."""
    for each in turn_beats(StoredGame(tablet).view().history[-1].turns[-1]):
        assert beat(tablet) == each.name
        yield each.name
        tablet.device.pass_time(each.milliseconds)


@pytest.mark.parametrize(
    ("plays", "card", "heard"),
    [
        ("5 5", "5", "lay"),
        ("5 5 5", "5", "lay one_short"),
        ("5 5", "5S", "supermodel cameras lay one_short"),
        ("7 7 7", "7X", "lay stamp gasp sweep"),
        ("7", "6X", "lay stamp sweep"),
        ("3 3", "3", "lay breakthrough bow sweep tick tick tick tick tick"),
        ("3", "3S", "supermodel lay breakthrough bow sweep tick tick tick tick tick"),
    ],
)
def test_a_card_sounds_like_what_it_does(plays, card, heard):
    tablet = played(plays, card)
    list(each_beat(tablet))
    assert tablet.device.sounds == ["flick", *heard.split()]


def test_a_group_that_is_one_card_short_says_so_until_it_is_not():
    assert "One more!" not in played("5 5", "5").text
    assert (
        "Coco Flannel: 4 of 5. Cards: Ada 2, Bo 1 and Cy 1. One more!" in played("5 5 5", "5").text
    )
    assert played("5 5 5 5", "3").device.page.count("is-one-short") == 1
    assert "One more!" not in played("5 5 5 5", "5").text


@pytest.mark.parametrize("card", ["4", "4S"])
def test_no_score_sound_face_or_word_gives_a_breakthrough_away(card):
    tablet = played("4 4 7 4 3 6", card)
    for name in each_beat(tablet):
        device, is_counted = tablet.device, name == "count"
        assert scores(tablet) == ([12, 4, 0] if is_counted else [0, 0, 0])
        for words in (tablet.text, " ".join(device.spoken)):
            assert bool(re.search(r"\b12\b", words)) == is_counted
        assert ("tick" in device.sounds) == is_counted
        has_bowed = name not in ("entrance", "lands")
        assert ("breakthrough" in device.sounds) == ("breaks through!" in tablet.text) == has_bowed
        assert faces(tablet) == {
            "entrance": ["delighted", "astonished", "astonished"],
            "lands": ["smile"] * 3,
            "bow": ["smile"] * 3,
        }.get(name, ["delighted", "delighted", "sheepish"])


def test_the_recap_and_the_score_sheet_wait_for_the_count_too():
    tablet = seated_at(scripted("4 4 4 4"))
    for name in each_beat(tablet):
        assert ("Breakthrough!" in tablet.text) == ("Points:" in tablet.text) == (name == "count")
        tablet.tap("Menu")
        tablet.tap("Score sheet")
        assert (">8<" in tablet.device.dialog) == (name == "count")
        tablet.app.open_address("")


def test_each_won_card_flies_from_the_banner_to_its_owners_pile():
    tablet = played("4 4 7 4 3 6", "4")
    next(name for name in each_beat(tablet) if name == "piles")
    seats = tablet.device.page.partition('"trendy-table"')[0].split('class="trendy-seat"')[1:]
    flights = [re.findall(r'data-flies-from="won-(\d)"', seat) for seat in seats]
    assert flights == [["0", "2", "3"], ["1"], []]
    assert re.findall(r'id="won-(\d)"', tablet.device.page) == list("0123")


def test_by_the_book_a_pile_lies_face_down_and_nothing_is_counted():
    tablet = played("4 4 7 4 3 6", "4", by_the_book=True)
    for _ in each_beat(tablet):
        assert (scores(tablet), re.findall(r"\b12\b|tick", tablet.text)) == ([], [])
    seats = tablet.device.page.partition('"trendy-table"')[0]
    assert (seats.count("Has a pile, face down"), "face-4" in seats) == (2, False)
    assert "Ada 3 cards Bo 1 card" in tablet.text


def test_an_out_is_stamped_on_its_group_before_the_cards_go_and_it_is_listed():
    tablet = played("7 6 7 3", "7X")
    for name in each_beat(tablet):
        is_cleared = name == "cleared"
        assert ("Urs Zerutti: 0 of 7. Out card played." in tablet.text) == is_cleared
        assert ("Urs Zerutti: 2 of 7" in tablet.text) != is_cleared
        assert ("is-stamped" in tablet.device.page) == (name == "stamp")
        loser = {"lands": "smile", "stamp": "astonished", "cleared": "sheepish"}[name]
        assert faces(tablet) == [loser, "smile" if name == "lands" else "winking", loser]


def test_no_turn_takes_over_three_seconds_and_no_computer_cuts_one_short():
    for seed in range(10):
        for state in playthrough(3, seed)[1:]:
            view = trendy.view(state, ())
            turn = view.history[-1].turns[-1]
            times = [each.milliseconds for each in turn_beats(turn)]
            assert sum(times) <= 3000
            assert max(times) < KIND.pause(view)
            if turn.card.weight == 1 and not isinstance(turn.outcome, Breakthrough):
                assert (len(times), KIND.pause(view)) == (1, 1300)


def test_a_tap_finishes_a_beat_and_a_reload_resumes_it():
    tablet = played("3 3", "3")
    for name in ("bow", "piles", "count"):
        tablet.tap("Skip")
        tablet = tablet.reloaded()
        assert beat(tablet) == name
    assert "Skip" not in tablet.text
    assert tablet.device.sounds == []


@pytest.mark.parametrize(
    ("plays", "card", "name", "first"),
    [
        ("3 3", "3", "Hugo Moss 3", "bow"),
        ("7", "7X", "Out", "stamp"),
        ("7", "7S", "Super", "entrance"),
    ],
)
def test_a_big_moment_waits_for_the_curtain_so_that_everyone_sees_it(plays, card, name, first):
    tablet = lifted(scripted(plays, hand=card))
    play(tablet, name)
    tablet.device.pass_time(2000)
    assert (tablet.screen, beat(tablet)) == ("trendy-drawn", "lands")
    assert (tablet.device.sounds, scores(tablet)) == (["flick", "lay"], [0, 0])
    tablet.go_on()
    assert (tablet.screen, beat(tablet)) == ("trendy-curtain", first)


def test_the_next_player_need_not_wait_and_the_turn_is_still_announced_once():
    tablet = seated_at(scripted("3 3 3", hand="5"), bots={0})
    tablet.tap("Coco Flannel 5")
    assert (scores(tablet), tablet.controls("data-moment")) == ([6, 3], [])
    tablet.device.pass_time(5000)
    assert " ".join(tablet.device.spoken).count("Hugo Moss broke through!") == 1


def test_phones_keep_step_and_any_of_them_can_finish_a_beat():
    room = Room("trendy", 2, linked=["Ada", "Bo"]).start()
    devices = [room.tablet, *room.phones.values()]
    while not (room.tablet.controls("data-moment") and beat(room.tablet) == "bow"):
        for phone in room.phones.values():
            if phone.screen == "trendy-turn" and "Skip" not in room.tablet.text:
                phone.tap(phone.controls("data-choice")[0])
                phone.go_on()
        room.wait(100)
    room.wait(200)
    assert [beat(each) for each in devices] == ["bow"] * 3
    room.phones["Bo"].tap("Skip")
    room.wait(200)
    assert [beat(each) for each in devices] == ["piles"] * 3
    assert all("breakthrough" not in phone.device.sounds for phone in room.phones.values())


def test_no_gag_comes_again_until_the_others_have():
    views = (trendy.view(state, ()) for state in playthrough(3, seed=1, rounds=3)[1:])
    said = [
        gag_for(view, "abc")
        for view in views
        if (turns := view.history[-1].turns) and isinstance(turns[-1].outcome, Breakthrough)
    ]
    assert len({english(each) for each in said[:8]}) == 8


def test_by_the_book_a_round_ends_with_the_piles_down_then_up_and_only_then_the_totals():
    state = next(each for each in playthrough(3, seed=1, rounds=3) if len(each.dealt) == 3)
    options, view = replace(options_for(state), by_the_book=True), trendy.view(state, ())
    tablet = seated_at(state, show=Show(1, READING), options=options)
    assert "Who has the best pile? Ada Bo Cy Skip" in tablet.text
    assert (tablet.device.sounds, re.findall(r"face-\d|best\"", tablet.device.page)) == (
        ["drum_roll"],
        [],
    )
    tablet.go_on()
    points = view.history[1].points
    assert f"Take a bow, {view.players[points.index(max(points))]}!" in tablet.text
    assert re.findall(r"\+(\d+)", tablet.text) == list(map(str, points))
    assert sum(map(int, re.findall(r"face-(\d)", tablet.device.page))) == sum(points)
    assert str(max(view.scores)) not in tablet.text
    tablet.go_on()
    assert str(max(view.scores)) in tablet.text
