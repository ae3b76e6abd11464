import json

import pytest

from game.fashion.dressing.arrangements import undressed
from tests.web.editor.bench import HAND, Bench
from web.editor.history import Step
from web.editor.saved_history import MOST_REDOS, MOST_UNDOS, read_history


def reloaded(bench, text=None, shapes=True):
    text = bench.editor.saved_undo if text is None else text
    return read_history(text, Step(HAND, bench.outfit), shapes)


def test_undo_and_redo_come_back():
    bench = Bench()
    bench.keys("1", "2", "x", "n")
    bench.editor.undo()
    history = reloaded(bench)
    steps = (*history.past, history.present, *history.future)
    assert [step.outfit for step in steps] == [bench.start, *bench.saved[:4]]
    assert len(history.future) == 1


def test_only_the_last_steps_are_stored_and_they_are_small():
    bench = Bench()
    bench.keys(*"12345", *["x", "v", "ArrowUp", "]", "n"] * 20)
    for _ in range(10):
        bench.editor.undo()
    history = reloaded(bench)
    assert (len(history.past), len(history.future)) == (MOST_UNDOS, MOST_REDOS)
    assert len(bench.editor.saved_undo) < 3000


@pytest.mark.parametrize(
    "damage",
    [{"present": 9}, {"present": 0}, {"steps": [[]]}, {"cards": []}, {"hands": [["x"]]}, {"a": 1}],
)
def test_damaged_steps_are_dropped_and_the_outfit_stays(damage):
    bench = Bench()
    bench.keys("1", "2")
    history = reloaded(bench, json.dumps(json.loads(bench.editor.saved_undo) | damage))
    assert (history.present.outfit, history.past, history.future) == (bench.outfit, (), ())


def test_steps_of_another_outfit_or_with_a_shape_that_was_not_dealt_are_dropped():
    bench = Bench()
    bench.keys("1", "x", "q")
    assert reloaded(bench).past
    assert not reloaded(bench, shapes=("bag",)).past
    assert not reloaded(bench, "{").past
    other = Step(HAND, undressed("cape", "shorts"))
    assert not read_history(bench.editor.saved_undo, other, True).past
