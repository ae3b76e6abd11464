import subprocess
import sys
from random import Random

import pytest

from game import IllegalMove, trendy
from game.trendy import Breakthrough, Card, FaceUp, Laid, Out, preview, view
from haute_seat.places import CHECKOUT
from tests.game.trendy.redeal import redealt
from tests.game.trendy.tables import NAMES, at_random, mover_view, playthrough, scripted


@pytest.mark.parametrize("audience", [(), {0, 1}, {0, 1, 2}])
def test_no_hand_is_shown_to_the_public_or_to_several_seats(audience):
    seen = view(trendy.start(NAMES[:3], seed=1), audience)
    assert (seen.hand, seen.hands, seen.hand_sizes) == ((), (None,) * 3, (6,) * 3)


def test_a_seat_sees_its_own_hand_only():
    state = trendy.start(NAMES[:3], seed=1)
    assert view(state, {1}).hands == (None, state.dealt[0].hands[1], None)


def test_open_hands_are_shown_to_everyone():
    state = trendy.start(NAMES[:3], seed=1, open_hands=True)
    assert view(state, ()).hands == state.dealt[0].hands


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(IllegalMove, match="no_such_seat"):
        view(trendy.start(NAMES[:2], seed=1), {seat})


def test_the_history_tells_what_each_turn_did():
    turns = view(scripted("3S 7 7X 6 3"), ()).history[0].turns
    assert [turn.seat for turn in turns] == [0, 1, 0, 1, 0]
    assert [turn.outcome for turn in turns] == [
        Laid(count=2),
        Laid(count=1),
        Out(removed=(FaceUp(1, Card.SEVEN),)),
        Laid(count=1),
        Breakthrough(
            points=(6, 0),
            banked=(FaceUp(0, Card.THREE_SUPERMODEL), FaceUp(0, Card.THREE)),
            discarded=(FaceUp(1, Card.SIX),),
        ),
    ]


@pytest.mark.parametrize("seats", [2, 5])
def test_a_preview_is_what_then_happens(seats):
    states = playthrough(seats, seed=3, rounds=2)
    turns = [turn for round_ in view(states[-1], ()).history for turn in round_.turns]
    for state, turn in zip(states[:-1], turns, strict=True):
        seen = mover_view(state)
        assert (turn.seat, turn.drew) == (seen.turn, seen.pile > 0)
        assert turn.outcome == preview(seen, turn.card)


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_dealing_the_secrets_again_changes_no_view(seats, open_hands):
    rng = Random(seats)
    for state in playthrough(seats, seed=4, rounds=2, open_hands=open_hands)[::13]:
        for audience in [(), {0, 1}, {0}, {seats - 1}]:
            assert view(redealt(state, audience, rng), audience) == view(state, audience)


def test_dealing_again_does_change_the_secrets():
    state = playthrough(2, seed=4)[10]
    other = redealt(state, {0}, Random(1))
    assert view(other, {1}).hand != view(state, {1}).hand
    assert other.dealt[0].pile != state.dealt[0].pile


def test_a_move_cannot_be_chosen_from_a_view_that_hides_the_hand():
    with pytest.raises(IllegalMove, match="not_your_turn"):
        at_random(view(trendy.start(NAMES[:2], seed=1, dealer=0), {0}), Random(1))


def test_the_bots_are_loaded_only_when_they_are_used():
    script = "import sys, game.trendy; sys.exit('game.trendy.bots' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=CHECKOUT)
