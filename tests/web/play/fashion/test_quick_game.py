"""Dealt templates, Rounds and Guess on paper, from set-up to the results."""

from dataclasses import replace
from random import Random

import pytest

from game import BadSave
from game.fashion.table import Phase
from game.fashion.themes import lettered
from game.saves.codec import encode
from tests.conventions import english
from tests.fake_device import Tablet
from tests.game.fashion.playing import ADA, BO, CY, NAMES
from tests.web.play.fashion.tapping import DRESS, QUICK, REQUEST, TEAM, choices, on_to, seated, taps
from tests.web.playing import play
from tests.web.stored_game import StoredGame
from tests.web.table.clients import Party
from tests.web.table.own_screens import screen_for
from web.play.fashion.themes import theme_name
from web.table.recording import summarise


def set_up(game, *controls):
    tablet = Tablet(f"setup/{game}")
    for control in controls:
        tablet.tap(control)
    return tablet


def enter(tablet, *letters):
    for letter in letters:
        tablet.tap(next(each for each in choices(tablet, "mark") if each.name[0] == letter))
    tablet.go_on()


@pytest.mark.parametrize("seats", [3, 5])
def test_a_quick_round_of_dress_has_one_hand_over_a_player(seats):
    tablet = set_up(DRESS, *["Add a player"] * (seats - 3), "Quick game")
    tablet.go_on()
    passes = [
        each.text.split("Pass to ")[1].split()[0]
        for each in taps(tablet)
        if each.screen == "curtain"
    ]
    assert sorted(passes) == sorted(StoredGame(tablet).names)
    assert (len(passes), len(StoredGame(tablet).view().history)) == (seats, 1)


@pytest.mark.parametrize(
    ("game", "controls", "rounds", "has_draft"),
    [
        (DRESS, ["Quick game", "Full game"], 3, True),
        (DRESS, ["Quick game", "More choices", "2"], 2, False),
        (DRESS, ["More choices", "1"], 1, True),
        (TEAM, ["Quick game"], 3, False),
    ],
)
def test_the_game_is_the_one_that_was_chosen_and_so_is_the_next(game, controls, rounds, has_draft):
    tablet = set_up(game, *controls)
    tablet.go_on()
    chosen = StoredGame(tablet).options
    screens = {each.screen for each in taps(tablet)}
    assert ("draft" in screens, len(StoredGame(tablet).view().history)) == (has_draft, rounds)
    tablet.tap("Play again")
    assert StoredGame(tablet).options == chosen
    assert StoredGame(tablet).view().rounds == rounds


@pytest.mark.parametrize(("pack", "games"), [("", 5), ("little-ones", 4)])
def test_an_evening_of_quick_games_repeats_no_theme_even_after_a_reload(pack, games):
    tablet, seen = set_up(DRESS, "Just me", "Quick game"), []
    tablet.app.page.choose(replace(tablet.app.page.options, pack=pack))
    tablet.go_on()
    for seed in range(games):
        seen += StoredGame(play(tablet)).view().history[0].themes
        tablet = Tablet(tablet.device.address, tablet.device.store, seed + 1)
        tablet.tap("Play again")
    assert (len(set(seen)), {theme.own for theme in seen}) == (6 * games, {bool(pack)})


@pytest.mark.parametrize(
    "controls", [["Quick game"], ["Quick game", "Duel"], ["More choices", "Dealt templates"]]
)
def test_with_dealt_templates_the_editors_theme_leads_straight_to_designing(controls):
    tablet = set_up(REQUEST, *controls)
    tablet.go_on()
    assert play(tablet, steps=3, until="design").screen == "design"


def test_set_up_folds_the_house_rules_away_and_says_when_they_are_a_mix():
    tablet = set_up(DRESS, "Quick game")
    assert not [word for word in ("Every shape", "timer", "Guess on paper") if word in tablet.text]
    assert "paper and pencils" in tablet.reloaded().text
    tablet.tap("More choices")
    tablet.tap("Guess on paper")
    assert "Your own mix" in tablet.text
    assert (tablet.app.page.options.on_paper, tablet.app.page.options.rounds) == (False, 1)


@pytest.mark.parametrize(
    ("game", "untrue"),
    [
        (DRESS, {"rounds": 2}),
        (DRESS, {"rounds": 0}),
        (DRESS, {"dealt_templates": True}),
        (REQUEST, {"dealt_templates": True}),
        (REQUEST, {"duel": True}),
        (REQUEST, {"on_paper": True}),
        (TEAM, {"rounds": 3}),
        (TEAM, {"dealt_templates": True}),
    ],
)
def test_a_save_whose_options_are_not_those_being_played_by_is_refused(game, untrue):
    stored = StoredGame(seated(game))
    with pytest.raises(BadSave):
        summarise(
            stored.id, replace(stored.saved, options=encode(replace(stored.options, **untrue)))
        )


def test_with_no_draft_a_designer_is_shown_their_theme_until_they_hide_it():
    tablet = on_to(seated(DRESS, **QUICK), "design")
    mine = StoredGame(tablet).view({ADA})
    theme = english(theme_name(lettered(mine.themes, mine.letter)))
    assert theme in tablet.text
    assert not [said for said in tablet.device.spoken if theme in said]
    tablet.tap(theme)
    tablet.tap(choices(tablet, "pick")[0])
    assert theme not in tablet.text


def test_guesses_on_paper_are_entered_in_the_open_and_outlast_a_reload():
    tablet = on_to(seated(DRESS, **QUICK), "paper")
    assert tablet.device.page.count('<img class="plate') == 3
    ada, bo, cy = StoredGame(tablet).state.letters
    tablet.go_on()
    assert len(choices(tablet, "mark")) == 6
    enter(tablet, bo, cy)
    tablet = tablet.reloaded()
    assert "Bo, what did you write?" in tablet.text
    enter(tablet, ada, ada)
    enter(tablet, bo, bo)
    assert tablet.screen == "gather"
    assert StoredGame(tablet).view().history[0].ballots == (
        (None, bo, cy),
        (ada, None, ada),
        (bo, bo, None),
    )


def test_someone_who_taps_their_own_letter_gives_nothing_away_and_is_simply_wrong():
    def after_entering(which):
        tablet = on_to(seated(DRESS, **QUICK), "enter")
        letters = StoredGame(tablet).state.letters
        enter(tablet, letters[which], letters[CY])
        return tablet

    own, right = after_entering(ADA), after_entering(BO)
    assert (own.device.page, own.device.spoken) == (right.device.page, right.device.spoken)
    assert StoredGame(play(own.reloaded())).view().history[0].right_guesses(ADA) == 1


def test_all_written_can_be_taken_back_and_loses_no_letter():
    tablet = on_to(seated(DRESS, **QUICK), "enter")
    tablet.tap(choices(tablet, "mark")[0])
    tablet.tap("Someone is still writing")
    assert tablet.reloaded().screen == tablet.screen == "paper"
    tablet.go_on()
    assert (tablet.screen, StoredGame(tablet).work[ADA].letters) == ("enter", ("A", None))


@pytest.mark.parametrize("seating", ["side_by_side", "facing"])
def test_with_no_draft_each_sees_their_theme_alone_before_two_sit_down(seating):
    tablet = seated(DRESS, seating=seating, **QUICK)
    for seat, name in enumerate(NAMES[:3]):
        tablet = tablet.reloaded()
        assert f"Pass to {name}" in tablet.text
        tablet.go_on()
        mine = StoredGame(tablet).view({seat})
        shown = [each for each in mine.themes if english(theme_name(each)) in tablet.text]
        assert (tablet.screen, shown) == ("secret", [lettered(mine.themes, mine.letter)])
        tablet.go_on()
    assert "Ada, sit here" in tablet.reloaded().text
    assert play(tablet).screen == "results"


def test_computers_need_no_paper_and_nor_does_one_person_among_them():
    tablet = play(seated(DRESS, 4, bots={0, 2}, **QUICK), until="paper")
    tablet.go_on()
    assert f"{NAMES[1]}, what did you write?" in tablet.text
    assert play(tablet).screen == "results"
    assert play(seated(DRESS, bots={0, 2}, **QUICK), until="guess").screen == "guess"


def test_a_phone_guesses_in_private_before_any_paper_is_shown():
    party = Party(DRESS, **QUICK).play_until(Phase.GUESS, Random(0))
    tablet, phone = (
        screen_for(party, DRESS, {ADA, BO}, is_host=True),
        screen_for(party, DRESS, {CY}),
    )
    on_to(tablet, "paper")
    phone.app.act()
    assert (phone.screen, len(choices(phone, "mark"))) == ("guess", 5)
    assert "Waiting for Cy" in tablet.text
    assert not tablet.controls("data-primary")
    on_to(phone, "waiting")
    tablet.app.act()
    tablet.go_on()
    assert tablet.screen == "enter"
    assert on_to(tablet, "results")
