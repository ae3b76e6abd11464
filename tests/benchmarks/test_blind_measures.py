"""The data and arithmetic of benchmarks/fashion. No test shows `suits` a held-out outfit."""

from collections import Counter

import pytest

from benchmarks.fashion import expert
from benchmarks.fashion.briefs import dealt_briefs
from benchmarks.fashion.held_out import EACH, FIRST_SEED, held_out
from benchmarks.fashion.scoring import mark, summary
from game.fashion.wardrobe import THEME_OF


def test_the_held_out_outfits_are_legal_answers_to_the_briefs_as_dealt():
    briefs = [entry.brief for entry in held_out()]
    assert briefs == list(dealt_briefs(FIRST_SEED, EACH))
    assert Counter(brief.theme for brief in briefs) == dict.fromkeys(THEME_OF.values(), EACH)


def test_themes_that_tie_for_best_share_the_mark():
    fits = {"a": 2.0, "b": 2.0, "c": -1.0}
    assert [mark(fits, theme) for theme in fits] == [0.5, 0.5, 0]
    assert mark(fits | {"c": 3.0}, "c") == 1


def test_the_summary_gives_wilsons_interval():
    # The arena estimates the variance from the marks, which makes this the interval for 99.
    assert summary([1.0] * 50 + [0.0] * 50) == (
        "50 of 100 right: 50.0% (95% interval 40.3% to 59.7%; chance 16.7%)"
    )


def test_each_kept_outfit_of_the_experts_has_an_answer_and_a_guess():
    assert len(expert.puzzles(expert.FOLDER)) == len(expert.marks(expert.FOLDER)) == 96


def test_guesses_are_marked_line_by_line(tmp_path):
    (tmp_path / expert.ANSWERS).write_text("1 A\n2 B\n")
    (tmp_path / expert.GUESSES).write_text("1 a\n2 C\n")
    assert expert.marks(tmp_path) == [1, 0]


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [("1 A\n", "1 guesses for 2"), ("1 A\n3 B\n", "line 2"), ("1 G\n2 B\n", "line 1")],
)
def test_guesses_that_do_not_line_up_are_refused(tmp_path, guesses, cause):
    (tmp_path / expert.ANSWERS).write_text("1 A\n2 B\n")
    (tmp_path / expert.GUESSES).write_text(guesses)
    with pytest.raises(ValueError, match=cause):
        expert.marks(tmp_path)
