import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.fashion.dressing.plane import Pose
from web.editor.gestures import SLOP, Finished, Touch, drag, turn
from web.editor.poses import twisted

quick = settings(derandomize=True, max_examples=150, deadline=None)

CARD = Pose(0, 0, 0)
points = st.tuples(st.floats(-400, 400), st.floats(-600, 600))
near_waist = st.tuples(st.floats(-150, 150), st.floats(-150, 150))
cards = st.builds(
    Pose,
    st.integers(-99, 99),
    st.integers(-99, 99),
    st.integers(0, 359),
    st.just(False),
    st.just(1),
)


def touch(finger, x, y, *, palm=False):
    return Touch(finger, (x, y), palm)


def follow(point, before, after):
    """Where a point printed on the card has gone."""
    return after.at(before.inverse().at(point))


def test_a_drag_carries_the_card_with_the_finger():
    gesture = drag(CARD, touch(1, 50, 50)).moved(touch(1, 80, -50))
    assert gesture.lifted(1) == Finished(Pose(30, -100, 0))


def test_a_trembling_tap_moves_nothing():
    assert drag(CARD, touch(1, 50, 50)).moved(touch(1, 52, 48)).lifted(1) == Finished(CARD)


def test_two_fingers_twist_about_the_point_between_them():
    gesture = drag(CARD, touch(1, -100, 0)).pressed(touch(2, 100, 0))
    gesture = gesture.moved(touch(1, 0, -100)).moved(touch(2, 0, 100))
    assert gesture.pose == pytest.approx(Pose(0, 0, 90), abs=1e-9)


def test_the_finger_left_after_a_twist_drags_on_without_a_jump():
    twist = drag(CARD, touch(1, 0, 0)).pressed(touch(2, 100, 0)).moved(touch(2, 0, 100))
    assert twist.lifted(1).pose == twist.pose
    assert twist.lifted(1).moved(touch(2, 40, 100)).pose == pytest.approx(Pose(40, 0, 90), abs=1e-9)


def test_the_handle_turns_the_card_where_it_lies():
    gesture = turn(Pose(10, 20, 0), touch(1, 10, -200)).moved(touch(1, 300, 20))
    assert gesture.lifted(1) == Finished(Pose(10, 20, 90))


def test_the_snap_is_soft():
    assert [twisted(0, by) for by in (12, 18, 22, 43, -2, -8)] == [15, 15, 22, 45, 0, 352]


def test_a_second_finger_that_only_rests_does_not_snap_the_card():
    card = Pose(0, 0, 17)
    assert drag(card, touch(1, 0, 0)).pressed(touch(2, 100, 0)).pose == card


def test_a_palm_does_not_join_a_drag():
    gesture = drag(CARD, touch(1, 0, 0))
    assert gesture.pressed(touch(2, 100, 0, palm=True)) == gesture


def test_a_touch_that_spreads_into_a_palm_is_dropped():
    assert drag(CARD, touch(1, 0, 0)).moved(touch(1, 30, 0, palm=True)) is None
    assert turn(CARD, touch(1, 0, -200)).moved(touch(1, 30, -200, palm=True)) is None


def test_a_second_touch_that_spreads_into_a_palm_takes_its_turn_back():
    gesture = drag(CARD, touch(1, 0, 0)).pressed(touch(2, 100, 0))
    gesture = gesture.moved(touch(2, 100, 60)).moved(touch(1, 0, 20))
    assert gesture.moved(touch(2, 100, 60, palm=True)).pose == Pose(0, 20, 0)


@quick
@given(cards, near_waist, st.lists(points, min_size=1, max_size=8))
def test_the_grabbed_point_stays_under_a_dragging_finger(card, grabbed, path):
    assume(math.dist(grabbed, path[0]) > SLOP)
    gesture = drag(card, Touch(1, grabbed))
    for at in path:
        gesture = gesture.moved(Touch(1, at))
        now = gesture.pose
        assert math.dist(follow(grabbed, card, now), at) < 1


@quick
@given(cards, near_waist, st.lists(st.tuples(near_waist, points), min_size=1, max_size=8))
def test_the_grabbed_point_stays_under_the_first_finger_of_a_twist(card, grabbed, path):
    gesture = drag(card, Touch(1, grabbed)).pressed(touch(2, grabbed[0] + 100, grabbed[1]))
    for first, second in path:
        gesture = gesture.moved(Touch(1, first)).moved(Touch(2, second))
        now = gesture.pose
        assert math.dist(follow(grabbed, card, now), first) < 1


@quick
@given(cards, st.lists(points, max_size=8), points)
def test_only_where_the_fingers_are_matters_and_not_how_they_got_there(card, detour, end):
    direct = wandering = drag(card, touch(1, 0, 0)).pressed(touch(2, 100, 0))
    for at in detour:
        wandering = wandering.moved(Touch(2, at))
    assert wandering.moved(Touch(2, end)).pose == direct.moved(Touch(2, end)).pose


@quick
@given(cards, points, points)
def test_a_third_finger_moves_nothing(card, lands, goes):
    twist = drag(card, touch(1, 0, 0)).pressed(touch(2, 100, 0)).moved(touch(2, 70, 70))
    assert twist.pressed(Touch(3, lands)).moved(Touch(3, goes)).lifted(3) == twist


@quick
@given(st.integers(0, 359), st.floats(-720, 720))
def test_a_turn_lands_within_a_few_degrees_of_the_hand(angle, by):
    result = twisted(angle, by)
    assert 0 <= result < 360
    assert abs((result - angle - by + 180) % 360 - 180) <= 4.001
