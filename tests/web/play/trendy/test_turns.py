import pytest

from game.trendy import Ending
from tests.fake_device import Tablet
from tests.game.trendy.tables import playthrough, scripted
from tests.web.play.trendy.sitting import lifted, play, seated_at, turns_played
from tests.web.stored_game import StoredGame
from web.runtime.intents import Key
from web.storage.games import Show
from web.storage.settings import change_settings


@pytest.mark.parametrize(
    ("plays", "card", "name", "preview"),
    [
        ("5 5 5", "5", "Coco Flannel 5", "4 of 5 Coco Flannel would need 1 more"),
        ("5 5", "5S", "Coco Flannel 5, Supermodel", "4 of 5 Coco Flannel would need 1 more"),
        ("3 3", "3", "Hugo Moss 3", "Breaks through Points: you 6 and Bo 3."),
        ("4 4 4", "4S", "Kurt Feldlager 4, Supermodel", "Points: you 8 and Ada 8."),
        ("7 7 7", "7X", "Urs Zerutti 7, Out", "Clears 3 cards Cards lost: you 1 and Ada 2."),
        ("3", "6X", "Donna Cardigan 6, Out", "Clears nothing"),
    ],
)
def test_a_card_says_what_it_would_do_before_it_is_played(plays, card, name, preview):
    tablet = lifted(scripted(plays, hand=card))
    tablet.tap(name)
    assert preview in tablet.text
    assert len(turns_played(tablet)) == len(plays.split())


def test_the_curtain_falls_by_itself_after_the_draw():
    tablet = lifted(scripted("5", hand="5"))
    play(tablet, "Coco Flannel 5")
    assert tablet.screen == "trendy-drawn"
    tablet.device.pass_time(3000)
    assert "Pass to Ada" in tablet.text
    assert tablet.device.spoken[-1] == "Bo played a 5. Coco Flannel has 2 of 5."


def test_one_players_timer_does_not_cut_short_the_next_players_look_at_their_draw():
    tablet = lifted(scripted("5", hand="5"))
    play(tablet, "Coco Flannel 5")
    tablet.device.pass_time(2000)
    tablet.tap("Pass it on")
    tablet.go_on()
    tablet.tap(tablet.controls("data-choice")[0])
    tablet.go_on()
    tablet.device.pass_time(1000)
    assert tablet.screen == "trendy-drawn"


def test_the_recap_starts_after_that_players_last_turn():
    recap = seated_at(scripted("7 5 6 5X 6", seats=3)).text.partition("Since your last turn")[2]
    assert "Ada played the 5 Out. It cleared 1 card." in recap
    assert "Bo played a 6. Donna Cardigan has 2 of 6." in recap
    assert "Cy played" not in recap


def test_each_group_tells_whose_cards_it_has_and_whether_its_out_has_gone():
    words = seated_at(scripted("6 4X 6S 6")).text
    assert "Donna Cardigan: 4 of 6. Cards: Ada 2 and Bo 1. Donna" in words
    assert "Kurt Feldlager: 0 of 4. Out card played." in words
    assert words.count("0 of 4. Out card") == words.count(". Out card") == 1


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("leave", ["hide", "back", "reload"])
def test_leaving_a_private_moment_lands_on_the_curtain(leave, has_played):
    tablet = lifted(scripted("5", hand="6"))
    tablet.tap("Donna Cardigan 6")
    if has_played:
        tablet.go_on()
    if leave == "hide":
        tablet.app.hide()
    elif leave == "back":
        tablet.app.open_address("")
    else:
        tablet = tablet.reloaded()
    assert f"Pass to {'Ada' if has_played else 'Bo'}" in tablet.text
    tablet.go_on()
    assert "Tap a card" in tablet.text


def test_taps_that_come_twice_or_late_change_nothing():
    tablet, late = seated_at(scripted("5", hand="6")), []
    for name in ("I’m Bo", "Donna Cardigan 6", "Play this card", "Pass it on"):
        late += [each.attributes["data-do"] for each in tablet.controls() if each.tag == "button"]
        tablet.tap(name)
    before = tablet.device.page
    for message in set(late) - {each.attributes["data-do"] for each in tablet.controls()}:
        tablet.app.send(message)
        tablet.device.pass_time(5000)
        assert tablet.device.page == before


def test_the_wrong_person_can_drop_the_curtain_again():
    tablet = seated_at(scripted("5", hand="6"))
    curtained = tablet.device.page
    assert "look away" in tablet.text
    tablet.go_on()
    tablet.tap("Drop the curtain")
    assert tablet.device.page == curtained


def test_a_hint_picks_its_card_unless_one_was_picked_while_the_coach_was_thinking():
    def picked(tablet):
        return [
            c.attributes["id"]
            for c in tablet.controls("data-choice")
            if c.attributes["aria-pressed"] == "true"
        ]

    patient = lifted(scripted("5", hand="6"))
    patient.tap("Hint")
    patient.device.pass_time(0)
    hasty = lifted(scripted("5", hand="6"))
    hasty.tap("Hint")
    other = next(
        c for c in hasty.controls("data-choice") if [c.attributes["id"]] != picked(patient)
    )
    hasty.tap(other)
    hasty.device.pass_time(0)
    assert len(picked(patient)) == 1
    assert picked(hasty) == [other.attributes["id"]]


def test_a_supermodel_that_overshoots_reads_as_a_full_group():
    tablet = lifted(scripted("3 3", hand="3S"))
    tablet.tap("Supermodel")
    assert "3 of 3" in tablet.text
    assert "4 of 3" not in tablet.text


def test_open_hands_need_no_curtain():
    tablet = seated_at(scripted("5", hand="6", open_hands=True))
    assert tablet.device.page.count('aria-label="Holds ') == 2
    play(tablet, "Donna Cardigan 6")
    assert "Your turn, Ada" in tablet.text


def test_the_arrows_try_each_card_and_escape_puts_it_back():
    tablet = lifted(scripted("5"))
    tablet.app.press(Key("ArrowLeft"))
    assert tablet.device.focused == "#card-5"
    tablet.app.press(Key("ArrowRight"))
    assert tablet.device.focused == "#card-0"
    assert tablet.controls("data-primary")
    tablet.app.press(Key("Escape"))
    assert not tablet.controls("data-primary")


def test_in_arabic_the_left_arrow_steps_onward():
    tablet = lifted(scripted("5"))
    change_settings(tablet.app.store, language="ar")
    tablet.app.act()
    for name, card in (("ArrowLeft", 0), ("ArrowLeft", 1), ("ArrowRight", 0)):
        tablet.app.press(Key(name))
        assert tablet.device.focused == f"#card-{card}"


def test_the_last_cards_come_with_a_warning():
    by_pile = {len(state.dealt[0].pile): state for state in playthrough(3, seed=1)[-2::-1]}
    assert "ends the round" not in seated_at(by_pile[4]).text
    assert "3 cards left to draw. After that," in seated_at(by_pile[3]).text
    assert "The next breakthrough ends the round." in seated_at(by_pile[0]).text


@pytest.mark.parametrize(
    ("ending", "why"),
    [
        (Ending.BREAKTHROUGH, "that breakthrough was the last"),
        (Ending.EMPTY_HANDS, "Cards left on the table score nothing"),
    ],
)
def test_a_round_ends_with_its_reason_and_the_sheet_and_a_reload_keeps_the_place(ending, why):
    games = (playthrough(2, seed, rounds=2) for seed in range(50))
    game = next(each for each in games if each[-1].dealt[0].ending is ending)
    state = next(each for each in game if len(each.dealt) == 2)
    tablet = seated_at(state, show=Show(0))
    assert why in tablet.text
    tablet.skip_beats().tap("See the scores")
    tablet = tablet.reloaded().skip_beats()
    for name, points in zip(("Ada", "Bo"), state.dealt[0].points, strict=True):
        assert f"{name} +{points} {points}" in tablet.text
    tablet.tap("Deal round 2")
    assert (tablet.screen, tablet.reloaded().screen) == ("trendy-curtain",) * 2
    assert "Round 2 of 2" in tablet.text


@pytest.mark.parametrize(
    ("taps", "rounds"),
    [((), 3), (("Add a player",), 4), (("5",), 5), (("One round",), 1), (("Past 100",), None)],
)
def test_set_up_offers_each_length_and_suggests_a_round_for_each_player(taps, rounds):
    tablet = Tablet("setup/trendy")
    for name in taps:
        tablet.tap(name)
    tablet.go_on()
    assert StoredGame(tablet).view().rounds == rounds


def test_the_curtain_has_a_tip_until_everyone_has_lifted_it_once():
    assert "keeps each hand secret" in seated_at(scripted("7")).text
    assert "keeps each hand secret" not in seated_at(scripted("7 6")).text


def test_the_rules_mark_the_house_rulings():
    tablet = Tablet("setup/trendy")
    tablet.tap("How to play")
    assert "House ruling If a Supermodel takes a group past its number" in tablet.text


def test_the_next_seat_lights_up_only_once_the_curtain_is_down():
    def lit():
        (seat,) = tablet.controls("aria-current")
        return seat.name.split()[0]

    tablet = lifted(scripted("5", hand="5"))
    play(tablet, "Coco Flannel 5")
    assert lit() == "Bo"
    tablet.go_on()
    assert lit() == "Ada"
