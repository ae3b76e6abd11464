from dataclasses import replace

import pytest

from game.fashion.dress_for_the_occasion import (
    Guess,
    TakeTemplate,
    apply,
    awaiting,
    scores,
    start,
    view,
)
from game.fashion.table import Phase
from game.fashion.wardrobe import BOTTOMS, TEMPLATES, TOPS
from tests.game.fashion.playing import ADA, BO, CY, NAMES, design_with, refused, until


def table(seats=3, first=ADA):
    return start(NAMES[:seats], seed=1, first=first)


def draft(state, *templates):
    for template in templates:
        (seat,) = awaiting(state)
        state = apply(state, seat, TakeTemplate(template))
    return state


def guessing(state):
    """Ada has theme A, Bo has B and Cy has C."""
    return replace(until(state, Phase.GUESS), letters=("A", "B", "C"))


def ballot(letters):
    return Guess(tuple(None if letter == "-" else letter for letter in letters))


def play_round(state, *ballots):
    state = guessing(state)
    for seat, letters in enumerate(ballots):
        state = apply(state, seat, ballot(letters))
    return state


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_there_are_six_themes_and_a_different_letter_each_at_any_table(seats):
    state = table(seats)
    assert len(set(view(state, ()).themes)) == 6
    assert len({view(state, {seat}).letter for seat in range(seats)} & set("ABCDEF")) == seats


def test_a_letter_is_seen_before_drafting_and_by_its_owner_alone():
    assert view(table(), {BO}).letter == table().letters[BO]
    assert view(table(), {ADA, BO}).letter is view(table(), ()).letter is None


def test_hands_of_five_are_public():
    assert [len(hand) for hand in view(table(), ()).hands] == [5, 5, 5]


def test_the_first_player_is_random_unless_the_table_picks():
    assert {start(NAMES[:3], seed=seed).first for seed in range(20)} == {ADA, BO, CY}
    assert awaiting(table(first=CY)) == {CY}


def test_the_draft_goes_round_and_comes_back_so_the_last_player_picks_twice_running():
    state = draft(table(first=BO), "cape", "hoodie", "blazer", "shorts", "t-shirt", "ball-skirt")
    assert state.draft.templates(BO) == ("cape", "ball-skirt")
    assert state.draft.templates(ADA) == ("blazer", "shorts")
    assert awaiting(state) == {ADA, BO, CY}


def test_a_template_is_taken_only_once():
    with refused("template_taken"):
        draft(table(), "cape", "cape")


def test_with_five_players_two_tops_will_do():
    assert draft(table(5), *TOPS).draft.templates(4) == TOPS[4:]


def test_with_six_players_each_must_end_with_a_top_and_a_bottom():
    state = draft(table(6), *BOTTOMS[:2], *TOPS[:4])
    assert view(state, ()).draft.choices == BOTTOMS[2:]
    with refused("needs_top_and_bottom"):
        draft(state, TOPS[5])


def test_outfits_go_on_show_only_when_all_are_finished():
    state = until(table(), Phase.DESIGN)
    assert view(state, ()).outfits == ()
    assert len(view(design_with(state, 2), ()).outfits) == 3


def test_a_point_for_each_right_guess_and_for_each_player_who_guessed_your_outfit():
    # Ada guesses both. Bo guesses Ada. Cy guesses nobody.
    assert scores(play_round(table(), "-BC", "A-F", "EF-")) == (2 + 1, 1 + 1, 0 + 1)


def test_a_ballot_may_repeat_a_letter():
    assert scores(play_round(table(), "-BB", "F-F", "FF-")) == (1, 1, 0)


@pytest.mark.parametrize(
    ("letters", "code"),
    [
        ("-AC", "own_letter"),
        ("-B-", "blank_guess"),
        ("-BG", "unknown_letter"),
        ("DBC", "malformed_ballot"),
        ("-B", "malformed_ballot"),
    ],
)
def test_a_ballot_has_another_letter_than_your_own_for_every_other_outfit(letters, code):
    with refused(code):
        apply(guessing(table()), ADA, ballot(letters))


def test_no_ballot_is_shown_before_the_reveal():
    state = guessing(table())
    assert view(apply(state, ADA, ballot("-BC")), {BO}) == view(
        apply(state, ADA, ballot("-EF")), {BO}
    )


def test_the_reveal_goes_clockwise_from_the_first_player():
    past = play_round(table(first=BO), "-BC", "A-C", "AB-").history[0]
    assert [look.designer for look in past.looks] == [BO, CY, ADA]
    assert past.looks[0].theme == past.themes[1]


def test_a_new_round_has_new_themes_full_hands_every_template_and_the_next_first_player():
    before = design_with(until(table(), Phase.DESIGN), 2)
    after = view(play_round(before, "-BC", "A-C", "AB-"), ())
    assert not set(after.themes) & set(before.deck.themes)
    assert after.hands[ADA][:3] == before.deck.hands[ADA][2:]
    assert [len(hand) for hand in after.hands] == [5, 5, 5]
    assert after.draft.choices == TEMPLATES
    assert after.awaiting == {BO}


def test_each_round_deals_new_letters():
    rounds = until(table(6), Phase.OVER).history
    assert len({past.letters for past in rounds}) == 3


def game(*ballots):
    state = play_round(table(), *ballots)
    for _ in range(2):
        assert view(state, ()).winners == ()
        state = play_round(state, "-FF", "F-F", "FF-")
    return view(state, ())


def test_after_three_rounds_the_highest_total_wins():
    end = game("-FC", "F-C", "FF-")
    assert (end.awaiting, end.scores, end.winners) == (set(), (1, 1, 2), (CY,))


def test_a_tie_goes_to_the_most_right_guesses():
    end = game("-FF", "A-F", "FF-")
    assert (end.scores, end.winners) == ((1, 1, 0), (BO,))


def test_a_tie_on_right_guesses_too_is_shared():
    assert game("-BF", "A-F", "FF-").winners == (ADA, BO)
