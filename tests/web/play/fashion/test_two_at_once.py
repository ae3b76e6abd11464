import re

import pytest

from tests.conventions import english
from tests.fake_device import Tablet
from tests.web.playing import play
from tests.web.stored_game import StoredGame
from web.play.fashion.designing.halves import NOBODY, seated
from web.play.fashion.themes import theme_name
from web.ui.markup import escape

DRESS, REQUEST, TEAM = MODES = ("dress_for_the_occasion", "editors_request", "design_team")
MINUTE = 60_000


def designing(mode, *choices):
    tablet = Tablet(f"setup/{mode}")
    tablet.tap("More choices")
    for choice in choices:
        tablet.tap(choice)
    tablet.go_on()
    assert play(tablet, until="design").screen == "design"
    return tablet


def seats(tablet):
    """Whose editors are on show, half by half."""
    return [int(seat) for seat in re.findall(r'data-part="editor-(\d)"', tablet.device.page)]


def of_seat(tablet, seat, attribute):
    return [each for each in tablet.controls(attribute) if each.part == f"editor-{seat}"]


def finish(tablet, seat):
    tablet.tap(of_seat(tablet, seat, "data-card")[0])
    tablet.tap(of_seat(tablet, seat, "data-primary")[0])


def both_sitting(*choices):
    tablet = designing(DRESS, "Side by side", *choices)
    tablet.go_on()
    tablet.go_on()
    return tablet


def themes_on_show(tablet):
    briefs = map(StoredGame(tablet).brief, range(3))
    return [
        b.seat
        for b in briefs
        if escape(english(theme_name(b.tasks[0].theme))) in tablet.device.page
    ]


def test_whoever_is_at_work_keeps_their_half():
    assert seated(NOBODY, [2, 3, 0, 1]) == (2, 3)
    assert seated((2, 3), [3, 0, 1]) == (0, 3)
    assert seated((0, 3), [0, 1]) == (0, 1)
    assert seated((0, 1), [1]) == (None, 1)
    assert seated((None, 1), []) == NOBODY


def test_someone_who_starts_alone_has_the_whole_tablet():
    assert seated(NOBODY, [1]) == NOBODY


def test_two_at_once_with_no_timer_is_the_default():
    tablet = designing(REQUEST)
    assert len(seats(tablet)) == 2
    assert 'role="timer"' not in tablet.device.page


@pytest.mark.parametrize("mode", MODES)
def test_round_after_round_is_played_two_at_a_time(mode):
    tablet = designing(mode, "Face to face", "2 min")
    assert tablet.device.page.count('class="half"') == 2
    assert tablet.device.page.count("<h1") == 1
    play(tablet, until="award" if mode == REQUEST else "round")
    assert StoredGame(play(tablet, until="design")).show.rounds_closed == 1
    assert tablet.device.page.count('class="half"') == 2
    assert "Nearly there" not in tablet.text


def test_a_phone_is_too_small_to_share_and_says_so():
    tablet = Tablet()
    tablet.device.size = (390, 844)
    tablet.app.open_address(f"setup/{REQUEST}")
    assert "Side by side" not in tablet.text
    play(tablet, until="design").tap("Menu")
    tablet.tap("Side by side")
    assert "too small to share" in tablet.text
    tablet.tap("Close")
    assert len(seats(tablet)) == 1


def test_a_theme_shows_only_while_its_owner_peeks_and_hides_itself():
    tablet = both_sitting()
    left, _ = seats(tablet)
    assert themes_on_show(tablet) == []
    tablet.tap("Peek")
    assert themes_on_show(tablet) == [left]
    tablet.device.pass_time(4000)
    assert themes_on_show(tablet) == []
    assert tablet.device.spoken[-1] == "The theme is hidden again."


def test_the_next_designer_finds_a_curtain_over_their_half():
    tablet = both_sitting()
    left, right = seats(tablet)
    finish(tablet, left)
    assert seats(tablet) == [right]
    tablet.go_on()
    assert seats(tablet) == [3 - left - right, right]


@pytest.mark.parametrize("leave", ["reload", "back", "hide"])
def test_coming_back_finds_both_curtains_down_and_the_drafts_kept(leave):
    tablet = both_sitting()
    pair = seats(tablet)
    tablet.tap(of_seat(tablet, pair[1], "data-card")[0])
    tablet.tap("Peek")
    if leave == "reload":
        tablet = tablet.reloaded()
    else:
        tablet.app.open_address("") if leave == "back" else tablet.app.hide()
    assert (tablet.screen, seats(tablet), themes_on_show(tablet)) == ("design", [], [])
    tablet.go_on()
    tablet.go_on()
    assert (seats(tablet), themes_on_show(tablet)) == (pair, [])
    assert of_seat(tablet, pair[1], "data-primary")


def test_after_a_pair_has_designed_the_first_guess_is_behind_a_curtain():
    tablet = both_sitting()
    assert play(tablet, until="curtain").screen == "curtain"
    assert len(StoredGame(tablet).awaiting()) == 3
    assert StoredGame(tablet).view().outfits


def test_a_reload_leaves_each_designer_at_their_half_with_the_time_that_they_had_left():
    tablet = both_sitting("3 min")
    left, right = seats(tablet)
    tablet.device.pass_time(2 * MINUTE)
    finish(tablet, left)
    tablet = tablet.reloaded()
    tablet.go_on()
    tablet.go_on()
    assert seats(tablet) == [3 - left - right, right]
    assert re.findall(r"(\d) min", tablet.text) == ["3", "1"]


def test_taking_back_done_gives_a_designer_their_own_half_again_and_leaves_the_other_be():
    tablet = both_sitting()
    left, right = seats(tablet)
    finish(tablet, left)
    other_half = tablet.device.page.partition('id="half-1"')[2]
    for name in ("Not done yet?", "isn’t done"):
        tablet.tap(name)
        assert not tablet.app.dialog
        assert tablet.device.page.partition('id="half-1"')[2] == other_half
    assert seats(tablet) == [right]
    tablet.tap("I’m")
    assert seats(tablet) == [left, right]


def test_taking_back_done_never_unseats_someone_who_has_begun():
    tablet = both_sitting()
    left, right = seats(tablet)
    third = 3 - left - right
    finish(tablet, left)
    tablet.tap("I’m")
    tablet.tap(of_seat(tablet, third, "data-card")[0])
    for name in ("Not done yet?", "Cancel", "Not done yet?", "isn’t done"):
        tablet.tap(name)
    assert seats(tablet) == [third, right]
    assert "as soon as a half is free" in tablet.text
    finish(tablet, right)
    tablet.tap("I’m")
    assert seats(tablet) == [third, left]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seating", ["Take turns", "Side by side"])
def test_an_editor_opens_with_at_most_twelve_controls(mode, seating):
    tablet = designing(mode, seating)
    while not seats(tablet):
        tablet.go_on()
    editor = tablet.device.page.partition('class="editor"')[2].partition('class="editor"')[0]
    editor = re.split('id="half-1"|class="tip"', editor)[0]
    assert 7 <= len(re.findall('<button|tabindex="0"', editor)) <= 12
    assert len(re.findall(' disabled|aria-disabled="true"', editor)) <= 3


def test_each_designers_undo_outlives_a_reload():
    tablet = designing(REQUEST, "Side by side")
    for seat, cards in zip(seats(tablet), (1, 2), strict=True):
        for place in range(cards):
            tablet.tap(of_seat(tablet, seat, "data-card")[place])
    tablet = tablet.reloaded()
    for seat in seats(tablet):
        tablet.tap(next(each for each in of_seat(tablet, seat, "data-do") if each.name == "Undo"))
    assert [bool(of_seat(tablet, seat, "data-primary")) for seat in seats(tablet)] == [False, True]


def test_the_police_looks_away_again_after_a_reload():
    tablet = designing(TEAM, "Side by side")
    assert len(seats(tablet)) == 2
    assert tablet.reloaded().screen == "look-away"


def test_the_table_can_change_its_mind_in_the_menu_and_lose_nothing():
    tablet = designing(REQUEST, "Take turns")
    (first,) = seats(tablet)
    tablet.tap(tablet.controls("data-card")[0])
    for name in ("Menu", "Side by side", "Close"):
        tablet.tap(name)
    assert seats(tablet)[0] == first
    assert of_seat(tablet, first, "data-primary")
    assert len(seats(tablet.reloaded())) == 2


def test_the_timer_nudges_once_and_takes_nothing_away():
    tablet = designing(REQUEST, "Take turns", "2 min")
    (seat,) = seats(tablet)
    tablet.tap(tablet.controls("data-card")[0])
    assert "2 min" in tablet.text
    tablet.device.pass_time(MINUTE)
    assert "about a minute" in tablet.device.spoken[-1]
    tablet.device.pass_time(30 * MINUTE)
    assert "Finish up!" in tablet.text
    assert tablet.device.sounds.count("timer") == 1
    assert seats(tablet) == [seat]
    tablet.go_on()
    assert "2 min" in tablet.text


def test_the_timer_waits_behind_the_curtain_and_stops_for_whoever_has_finished():
    tablet = both_sitting("3 min")
    tablet.app.hide()
    tablet.device.pass_time(30 * MINUTE)
    tablet.go_on()
    assert "3 min" in tablet.text
    tablet.device.pass_time(5 * MINUTE // 2)
    finish(tablet, seats(tablet)[0])
    tablet.device.pass_time(30 * MINUTE)
    assert "timer" not in tablet.device.sounds
