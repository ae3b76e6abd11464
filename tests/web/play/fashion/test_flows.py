"""Each mode's own steps, as a table taps through them."""

import re
from html import unescape

import pytest

from tests.conventions import english
from tests.game.fashion.playing import ADA, BO, CY, NAMES
from tests.web.play.fashion.tapping import DRESS, QUICK, REQUEST, TEAM, choices, on_to, seated, taps
from tests.web.stored_game import StoredGame
from web.plate.words import card_name
from web.play.fashion.themes import theme_name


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


def test_a_lone_designer_makes_three_outfits_and_the_police_sees_no_hand_or_claim():
    tablet = on_to(seated(TEAM, 2), "plan")
    tablet.tap("3")
    team = tablet.app.page.client.view(BO)
    themes = [english(theme_name(theme)) for theme in team.themes]
    names = {card: english(card_name(card)) for card in team.hands[BO]}
    assert all(secret in unescape(tablet.device.page) for secret in (*themes, *names.values()))
    tablet = tablet.reloaded()
    assert tablet.screen == "look-away"
    assert not any(secret in unescape(tablet.device.page) for secret in (*themes, *names.values()))

    tablet.go_on()
    for place, letter in enumerate("FAC"):
        tap_theme(tablet, letter)
        for hanger in (place, 6 + place):
            tablet.tap(choices_among(tablet, "hanger")[hanger])
    tablet.go_on()
    letter_of = {}
    for letter in "FAC":
        card = choices(tablet, "pick")[0]
        letter_of[names.pop(card.attributes["data-card"]).lower()] = letter
        tablet.tap(card)
        tablet.go_on()
        if letter == "F":
            tablet = tablet.reloaded()
            tablet.go_on()
            tablet.tap("Outfit 2")

    assert "Ada, you can look now" in tablet.text
    on_to(tablet, "match")
    assert all(theme in tablet.text for theme in themes)
    assert not any(unused in unescape(tablet.device.page) for unused in names.values())
    assert "Taken by" not in tablet.text
    for _ in range(3):
        described = re.search('<img class="plate"[^>]* alt="([^"]+)', tablet.device.page)[1]
        tap_theme(tablet, next(letter_of[name] for name in letter_of if name in described.lower()))
        tablet = tablet.reloaded()
    assert "The team wins a token" in on_to(tablet, "round").skip_beats().text


def choices_among(tablet, class_):
    every = tablet.controls("data-choice")
    return [each for each in every if class_ in each.attributes["class"].split()]


def tap_theme(tablet, letter):
    tablet.tap(next(each for each in choices_among(tablet, "theme-card") if each.name[0] == letter))


def award(tablet, winner):
    on_to(tablet, "judge").tap(next(c for c in choices(tablet, "select") if winner in c.name))
    tablet.go_on()
    said = tablet.skip_beats().text
    tablet.go_on()
    return said


def final_scores(tablet):
    found = re.findall(r'data-score="(\d)"[^>]*>(\d+)', on_to(tablet, "results").device.page)
    return [int(score) for _, score in sorted(found)]


def all_tied():
    tablet = seated(REQUEST)
    *_, last_award = [award(tablet, winner) for winner in ("Bo", "Cy", "Ada")]
    assert "everyone is tied" in last_award
    assert "See the results" not in last_award
    assert tablet.screen == "all-tied"
    return tablet.reloaded()


def test_when_all_are_tied_a_guest_may_edit_one_more_round():
    tablet = all_tied()
    tablet.tap("Invite a guest Editor")
    tablet.go_on()
    assert "guest Editor" in tablet.text
    assert len(choices(on_to(tablet, "judge"), "select")) == 3
    award(tablet, "Cy")
    assert final_scores(tablet) == [1, 1, 2]


def test_when_all_are_tied_the_win_may_be_shared():
    tablet = all_tied()
    tablet.tap("Share the win")
    assert final_scores(tablet) == [1, 1, 1]
    assert "Ada, Bo and Cy share the win!" in tablet.text


def test_a_quick_game_scores_the_guesses_that_were_written_down():
    tablet = seated(DRESS, **QUICK, seating="in_turn")
    themes = {}
    for name in NAMES[:3]:
        assert f"Pass to {name}" in tablet.text
        tablet.go_on()
        themes[name] = tablet.controls("aria-expanded")[0].name
        on_to(tablet, "curtain" if name != "Cy" else "enter")
    for guesser in NAMES[:3]:
        assert f"{guesser}, what did you write?" in tablet.text
        for theme in (theme for name, theme in themes.items() if name != guesser):
            tablet.tap(next(each for each in choices(tablet, "mark") if theme in each.name))
        tablet.go_on()
    assert final_scores(tablet) == [4, 4, 4]


def test_a_reload_in_each_phase_resumes_behind_the_curtain_with_nothing_lost():
    def lifted_again(tablet, name):
        tablet = tablet.reloaded()
        assert (tablet.screen, f"Pass to {name}" in tablet.text) == ("curtain", True)
        tablet.go_on()
        return tablet

    tablet = lifted_again(on_to(seated(DRESS, seating="in_turn"), "peek"), "Ada")
    letters, themes = StoredGame(tablet).state.letters, StoredGame(tablet).view().themes
    theme = english(theme_name(themes["ABCDEF".index(letters[ADA])]))
    assert theme in tablet.text

    for card in choices(on_to(tablet, "design"), "pick")[:3]:
        tablet.tap(card)
    tablet.tap("Peek at your theme")
    assert theme in tablet.text
    tablet = lifted_again(tablet, "Ada")
    assert theme not in tablet.text
    assert tablet.device.page.count('class="editor-badge') == 3

    for guesser in (ADA, BO, CY):
        on_to(tablet, "guess")
        for designer in (seat for seat in (ADA, BO, CY) if seat != guesser):
            tap_theme(tablet, letters[designer])
            tablet = lifted_again(tablet, NAMES[guesser])
        tablet.go_on()
    on_to(tablet, "reveal").skip_beats().go_on()
    tablet = tablet.reloaded()
    assert "Bo dressed for" in tablet.text
    scores = re.findall(
        r"(\d+)</span></span></strong>", on_to(tablet, "round").skip_beats().device.page
    )
    assert scores == ["4", "4", "4"]
