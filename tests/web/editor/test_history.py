from hypothesis import given, settings
from hypothesis import strategies as st

from game.fashion.outfit import Outfit, PlacedCard
from web.editor.history import MOST_STEPS, History


def at(x):
    return Outfit((PlacedCard("tartan", x),), ())


def test_a_new_step_forgets_what_was_undone():
    history = History(at(0)).after(at(1)).undone().after(at(2))
    assert history.redone().present == at(2)
    assert history.undone().present == at(0)


def test_a_step_that_changes_nothing_is_not_a_step_and_keeps_redo():
    history = History(at(0)).after(at(1)).undone()
    assert history.after(at(0)) == history


def test_a_run_of_nudges_is_one_step():
    history = History(at(0)).after(at(1), "nudge").after(at(2), "nudge").after(at(3), "nudge")
    assert history.undone().present == at(0)


def test_a_run_that_comes_back_to_its_start_is_no_step():
    assert History(at(0)).after(at(1), "nudge").after(at(0), "nudge").past == ()


def test_the_oldest_steps_are_let_go():
    history = History(at(0))
    for x in range(1, MOST_STEPS + 6):
        history = history.after(at(x))
    assert history.past[0] == at(5)


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.integers(1, 99), unique=True, max_size=12))
def test_undo_walks_back_through_every_step_and_redo_forward_again(steps):
    history = History(at(0))
    for x in steps:
        history = history.after(at(x))
    for x in reversed([0, *steps]):
        assert history.present == at(x)
        history = history.undone()
    for x in [0, *steps]:
        assert history.present == at(x)
        history = history.redone()
