"""Each mode's own steps, as a table taps through them."""

import pytest

from tests.game.fashion.playing import ADA, BO, CY, NAMES
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, choices, on_to, seated, taps
from tests.web.stored_game import StoredGame


def test_a_round_of_dress_for_the_occasion_takes_three_hand_overs_a_player():
    passes = [
        tablet.text.split("Pass to ")[1].split()[0]
        for tablet in taps(seated(DRESS, 4), rounds=1)
        if tablet.screen == "curtain" and not StoredGame(tablet).view().history
    ]
    # To peek, to design, and to guess.
    assert passes == [*NAMES[:4]] * 3


@pytest.mark.parametrize(
    ("game", "welcome", "designers", "then"),
    [
        (DRESS, "Take your seats", NAMES[:4], "curtain"),
        (TEAM, "Ada, you can look", NAMES[1:4], "match"),
    ],
)
def test_the_outfits_walk_on_one_by_one_before_anyone_guesses(game, welcome, designers, then):
    tablet = on_to(seated(game, 4), "unveiling")
    assert welcome in tablet.text
    assert 'class="plate' not in tablet.device.page
    for name in designers:
        assert not tablet.app.page.curtain.lifted
        assert not tablet.app.page.client.now.awaiting
        tablet.go_on()
        assert tablet.device.sounds[-1] == "runway"
        tablet = tablet.reloaded()
        assert f"{name}’s outfit" in tablet.text
        assert tablet.device.page.count('class="figure"') == 1
    tablet.go_on()
    assert tablet.screen == then


def test_a_ballot_moves_on_to_the_next_outfit_and_can_be_changed_until_it_is_sealed():
    tablet = on_to(seated(DRESS), "guess")
    first, second, *others = choices(tablet, "mark")
    assert len(others) == 3
    tablet.tap(first)
    assert not tablet.controls("data-primary")
    tablet.tap(choices(tablet, "mark")[0])
    tablet.tap("Bo’s outfit")
    tablet.tap(second)
    on_to(tablet, "gather")
    assert StoredGame(tablet).view().history[0].ballots[ADA] == (
        None,
        second.name[0],
        first.name[0],
    )


def test_the_reveal_adds_each_outfits_points_as_it_comes():
    tablet = seated(DRESS)
    for _ in range(3):
        on_to(tablet, "guess")
        letters, guesser = StoredGame(tablet).state.letters, tablet.app.page.curtain.holder
        for seat in {ADA, BO, CY} - {guesser}:
            tablet.tap(next(c for c in choices(tablet, "mark") if c.name[0] == letters[seat]))
        tablet.go_on()
    for totals in (("+2 2 Ada", "+1 1 Bo", "+1 1 Cy"), ("+1 3 Ada", "+2 3 Bo", "+1 2 Cy")):
        tablet.go_on()
        tablet.device.pass_time(8000)
        assert all(total in tablet.text for total in totals), tablet.text
        assert tablet.device.sounds[-2:] == ["point", "point"]
    assert "2 players get 1 point each for guessing it, and Bo gets 2" in tablet.device.spoken[-1]


def test_the_second_pick_suggests_a_bottom_for_a_top():
    tablet = on_to(seated(REQUEST), "draft")
    for template in ("Shorts", "Cape"):
        tablet.tap(template)
        tablet.go_on()
    assert "You have a top. Pick a bottom" in tablet.text
    tablet.tap("Hoodie")
    tablet.go_on()
    assert "You have a bottom. Pick a top" in tablet.text


def test_editors_request_has_no_curtain():
    screens = {tablet.screen for tablet in taps(seated(REQUEST), rounds=1)}
    assert screens == {"theme", "draft", "design", "runway", "judge", "award"}


def type_theme(tablet, words):
    (field,) = tablet.controls("data-input")
    tablet.app.send(field.attributes["data-input"], words)


def test_a_typed_theme_survives_a_reload_and_an_over_long_one_gets_a_message():
    tablet = seated(REQUEST)
    type_theme(tablet, "x" * 81)
    tablet.app.send(tablet.controls("data-enter")[0].attributes["data-enter"])
    assert "Use up to 80 letters" in tablet.text
    assert not tablet.controls("data-primary")
    type_theme(tablet, "Tea on Mars ")
    tablet = tablet.reloaded()
    tablet.go_on()
    assert "The Editor wants Tea on Mars" in tablet.text


def test_enter_in_the_field_requests_the_typed_theme_and_not_one_tapped_before():
    tablet = seated(REQUEST)
    type_theme(tablet, "Tea on Mars")
    tablet.tap(choices(tablet, "select")[0])
    tablet.app.send(tablet.controls("data-enter")[0].attributes["data-enter"])
    assert "The Editor wants Tea on Mars" in tablet.text


def test_the_runway_shows_one_outfit_at_a_time_and_can_be_seen_again():
    tablet = on_to(seated(REQUEST, 4), "runway")
    for number, name in enumerate(NAMES[1:4], 1):
        tablet.go_on()
        assert f"Look {number} of 3 {name}" in tablet.text
        assert tablet.device.page.count('class="figure"') == 1
    tablet.go_on()
    assert len(choices(tablet, "select")) == 3
    tablet.tap("See the show again")
    assert "Look 1 of 3" in tablet.text


def test_the_police_moves_a_letter_that_is_used_again():
    tablet = on_to(seated(TEAM), "match")
    tablet.tap(choices(tablet, "mark")[0])
    tablet.tap(choices(tablet, "mark")[0])
    assert StoredGame(tablet).work[ADA].letters == (None, "A")


def test_a_lone_designer_shares_one_hand_between_their_outfits():
    tablet = on_to(seated(TEAM, 2), "plan")
    tablet.tap("3")
    on_to(tablet, "design")
    for card in choices(tablet, "pick")[:4]:
        tablet.tap(card)
    assert "Keep 2 cards back" in tablet.text
    assert not tablet.controls("data-primary")
    tablet.tap("Undo")
    tablet.go_on()
    assert len(choices(tablet, "pick")) == 2
    assert len(choices(on_to(tablet, "match"), "look_at")) == 3


def test_when_all_are_tied_the_last_award_says_so_and_leads_to_the_choice():
    tablet = seated(REQUEST)
    for winner in ("Bo", "Cy", "Ada"):
        on_to(tablet, "judge").tap(next(c for c in choices(tablet, "select") if winner in c.name))
        tablet.go_on()
        last_award = tablet.skip_beats().text
        tablet.go_on()
    assert "everyone is tied" in last_award
    assert "See the results" not in last_award
    assert tablet.screen == "all-tied"
