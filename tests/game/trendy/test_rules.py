from collections import Counter

import pytest

from game import BadSetup, IllegalMove, trendy
from game.trendy import DECK, Card, Ending, Play, awaiting, scores, view, winners
from tests.game.trendy.tables import NAMES, cards, face_up, play, playthrough, position, stacked


def test_the_deck_has_65_cards():
    ordinary = {"3": 7, "4": 9, "5": 11, "6": 13, "7": 15}
    special = {f"{number}{kind}": 1 for number in ordinary for kind in "SX"}
    assert Counter(map(str, DECK)) == ordinary | special


@pytest.mark.parametrize("code", ["", "2", "8S", "4s", "4SX", " 4", 4, None])
def test_a_bad_code_is_not_a_card(code):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(code)


def test_six_cards_are_dealt_one_at_a_time_starting_left_of_the_dealer():
    state = trendy.start(NAMES[:3], seed=1, dealer=1, deck=stacked("3 4 5 " * 6))
    assert [view(state, {seat}).hand for seat in range(3)] == [cards(f"{n} " * 6) for n in "453"]
    assert view(state, ()).pile == 65 - 18


def test_the_player_left_of_the_dealer_starts():
    assert awaiting(trendy.start(NAMES[:3], seed=1, dealer=2)) == {0}


def test_the_first_dealer_and_the_deck_come_from_the_seed():
    rounds = [trendy.start(NAMES, seed=seed).dealt[0] for seed in range(40)]
    assert {round_.dealer for round_ in rounds} == set(range(5))
    assert len({round_.deck for round_ in rounds}) == 40
    assert trendy.start(NAMES, seed=7) == trendy.start(NAMES, seed=7)


def test_a_turn_is_to_play_one_card_and_draw_one():
    state = trendy.start(NAMES[:2], seed=1, dealer=1, deck=stacked("5 6 " * 6 + "7S"))
    state = play(state, "5")
    assert face_up(state) == ("5", "")
    assert view(state, {0}).hand == cards("5 5 5 5 5 7S")
    assert awaiting(state) == {1}


def test_a_group_short_of_its_number_scores_nothing():
    state = play(position(ada="4 4", turn="bo", hand="4"), "4")
    assert (scores(state), face_up(state)) == ((0, 0), ("4 4", "4"))


def test_in_a_breakthrough_each_player_banks_their_own_cards():
    state = position(ada="5 5", bo="5", cy="5", turn="cy", hand="5")
    assert scores(play(state, "5")) == (10, 5, 10)


def test_a_breakthrough_discards_every_other_card():
    state = play(position(ada="3 3 7 7", bo="6", turn="bo", hand="3"), "3")
    assert (scores(state), face_up(state), awaiting(state)) == ((6, 3), ("", ""), {0})


def test_a_supermodel_counts_double_but_scores_once():
    assert scores(play(position(ada="4 4", bo="6", turn="bo", hand="4S"), "4S")) == (8, 4)


def test_a_supermodel_on_the_table_still_counts_double():
    assert scores(play(position(ada="3S", turn="bo", hand="3"), "3")) == (3, 3)


def test_a_supermodel_that_takes_a_group_past_its_number_breaks_through():
    assert scores(play(position(ada="4 4 4", turn="bo", hand="4S"), "4S")) == (12, 4)


def test_an_out_removes_its_designer_from_everyone_and_leaves_the_rest():
    state = play(position(ada="6 6S 4", bo="6 7", turn="bo", hand="6X"), "6X")
    assert (scores(state), face_up(state)) == ((0, 0), ("4", "7"))


def test_an_out_does_not_complete_a_group():
    assert scores(play(position(ada="3 3", turn="bo", hand="3X"), "3X")) == (0, 0)


def test_an_out_may_be_played_on_nothing_and_its_designer_played_next():
    state = trendy.start(NAMES[:2], seed=1, dealer=1, deck=stacked("5X 5"))
    assert face_up(play(state, "5X 5")) == ("", "5")


def test_a_breakthrough_on_the_turn_that_draws_the_last_card_does_not_end_the_round():
    state = play(position(ada="3 3", turn="bo", hand="3", pile=1), "3")
    assert (view(state, ()).pile, awaiting(state)) == (0, {0})


def test_with_the_pile_gone_turns_go_on_without_drawing():
    state = play(position(turn="bo", hand="7 6", pile=0), "7")
    assert (view(state, {1}).hand, awaiting(state)) == (cards("6"), {0})


def test_with_the_pile_gone_a_breakthrough_ends_the_round_and_hands_score_nothing():
    state = play(position(ada="3 3", turn="bo", hand="3 7 7S", pile=0), "3")
    assert (scores(state), awaiting(state)) == ((6, 3), set())
    assert view(state, ()).history[-1].ending is Ending.BREAKTHROUGH


def test_if_every_hand_runs_out_the_round_ends_and_the_table_scores_nothing():
    last_card = position(ada="7 7 7", turn="bo", hand="7", pile=-11, points=(9, 4))
    state = play(last_card, "7")
    assert (scores(state), awaiting(state)) == ((9, 4), set())
    assert view(state, ()).history[-1].ending is Ending.EMPTY_HANDS


def test_the_very_last_card_can_break_through():
    state = play(position(ada="3 3", turn="bo", hand="3", pile=-11), "3")
    assert scores(state) == (6, 3)
    assert view(state, ()).history[-1].ending is Ending.BREAKTHROUGH


def test_the_next_round_is_dealt_at_once_from_all_65_by_the_next_dealer():
    state = play(position(ada="3 3", turn="bo", hand="3", pile=0, rounds=2), "3")
    first, second = state.dealt
    assert second.dealer == 1 - first.dealer
    assert sorted(second.deck) == sorted(DECK)
    assert second.deck != first.deck
    assert (scores(state), face_up(state), view(state, ()).pile) == ((6, 3), ("", ""), 53)


def test_scores_add_up_over_a_fixed_number_of_rounds():
    end = playthrough(3, seed=2, rounds=3)[-1]
    first, second, third = (round_.points for round_ in view(end, ()).history)
    assert scores(end) == tuple(first[seat] + second[seat] + third[seat] for seat in range(3))


@pytest.mark.parametrize(("before", "is_over"), [(94, False), (95, True)])
def test_passing_100_means_101_or_more(before, is_over):
    state = position(ada="3 3", turn="bo", hand="3", pile=0, points=(before, 0), rounds=None)
    assert (not awaiting(play(state, "3"))) is is_over


def test_passing_100_counts_only_when_the_round_ends():
    state = play(position(ada="3 3", turn="bo", hand="3", points=(99, 0), rounds=None), "3")
    assert (scores(state), awaiting(state), winners(state)) == ((105, 3), {0}, set())


@pytest.mark.parametrize(("points", "expected"), [((0, 4), {1}), ((0, 3), {0, 1})])
def test_the_highest_total_wins_and_equal_totals_share(points, expected):
    state = position(ada="3 3", turn="bo", hand="3", pile=0, points=points)
    assert winners(play(state, "3")) == expected


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (0, Play(Card.FOUR), "not_your_turn"),
        (2, Play(Card.FOUR), "no_such_seat"),
        (-1, Play(Card.FOUR), "no_such_seat"),
        (True, Play(Card.FOUR), "no_such_seat"),
        (1, Play(Card.FIVE), "not_in_hand"),
        (1, None, "wrong_move"),
        (1, Card.FOUR, "wrong_move"),
        (1, Play("4"), "wrong_move"),
    ],
)
def test_an_illegal_move_is_refused_with_a_code(seat, move, code):
    with pytest.raises(IllegalMove) as refusal:
        trendy.apply(position(turn="bo", hand="4"), seat, move)
    assert refusal.value.code == code


def test_nobody_moves_after_the_end():
    state = play(position(ada="3 3", turn="bo", hand="3 4", pile=0), "3")
    with pytest.raises(IllegalMove, match="game_over"):
        trendy.apply(state, 0, Play(view(state, {0}).hand[0]))


@pytest.mark.parametrize("players", [NAMES[:1], (*NAMES, "Flo")])
def test_two_to_five_may_play(players):
    with pytest.raises(BadSetup, match="player_count"):
        trendy.start(players, seed=1)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *(("rounds", value) for value in (0, -1, 1.5, "2", True)),
        *(("dealer", value) for value in (-1, 2, "Ada")),
        *(("deck", value) for value in ([], DECK[1:], DECK[:1] * 65, [*map(str, DECK)], 65)),
        ("open_hands", "yes"),
        ("seed", None),
        ("jokers", 2),
    ],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(BadSetup) as refusal:
        trendy.start(NAMES[:2], **{"seed": 1, option: value})
    assert refusal.value.details == {"option": option}
