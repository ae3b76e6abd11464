from dataclasses import replace
from random import Random

from game import trendy
from game.trendy import BOTS, Card
from game.trendy.bots import at_once
from game.trendy.review import costly_turns, positions
from tests.game.trendy.redeal import redealt
from tests.game.trendy.tables import play, playthrough, scripted


def test_each_position_comes_back_with_all_hands_open():
    states = playthrough(3, seed=1, rounds=2)
    first, second = positions(states[-1], 0), positions(states[-1], 1)
    opened = tuple(trendy.view(replace(state, open_hands=True), ()) for state in states)
    assert first[:-1] + second == opened
    assert first[-1].history == opened[-1].history[:1]
    assert (first[-1].turn, first[-1].winners) == (None, set())


def test_a_blunder_is_found_and_explained():
    state = play(scripted("6 3 6 4 6 5 6 7 6", hand="6X 6 5 5 7 7"), "6")
    (costly,) = at_once(costly_turns(state, {1}, most=1))
    assert (costly.round, costly.turn, costly.seat, costly.played) == (0, 9, 1, Card.SIX)
    assert costly.hint.card == Card.SIX_OUT
    assert costly.gain > 15


def test_the_expert_has_no_costly_turns_in_its_own_play():
    assert at_once(costly_turns(playthrough(3, 1, BOTS["expert"])[-1], {0, 1, 2})) == ()


def test_only_a_few_turns_of_the_chosen_seats_are_picked_in_the_order_of_play():
    flagged = at_once(costly_turns(playthrough(2, seed=2, rounds=2)[-1], {1}, most=3))
    assert [costly.seat for costly in flagged] == [1, 1, 1]
    turns = [(costly.round, costly.turn) for costly in flagged]
    assert turns == sorted(turns)


def test_costly_turns_use_only_what_the_player_knew():
    state = playthrough(3, seed=3)[35]
    flagged = at_once(costly_turns(state, {0}))
    assert flagged
    assert at_once(costly_turns(redealt(state, {0}, Random(1)), {0})) == flagged


def test_progress_climbs_towards_one():
    progress = list(costly_turns(playthrough(4, seed=3)[-1], {0}))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < 0.1 < 0.9 < progress[-1] < 1
