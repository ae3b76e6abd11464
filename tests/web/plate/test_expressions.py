"""A model's face tells how its outfit did."""

from typing import get_args

import pytest

from game.fashion.challenges import MOST_STARS
from game.fashion.model import CAST
from web.plate.expressions import expression_for, expression_for_stars
from web.plate.model import Expression, model_art
from web.storage.looks import Guessed, Judged, Matched


@pytest.mark.parametrize(
    ("result", "expression"),
    [
        (Guessed(4, 4), "delighted"),
        (Guessed(2, 4), "winking"),
        (Guessed(1, 4), "sheepish"),
        (Guessed(0, 4), "astonished"),
        (Guessed(0, 1), "sheepish"),
        (Matched(right=True), "delighted"),
        (Matched(right=False), "sheepish"),
        (Judged(won=True), "delighted"),
        (Judged(won=False), "smile"),
        (None, "smile"),
    ],
)
def test_the_face_for_a_result(result, expression):
    assert expression_for(result) == expression


def test_each_count_of_stars_has_its_own_face():
    faces = [expression_for_stars(stars) for stars in range(MOST_STARS + 1)]
    assert len(set(faces)) == len(faces)
    assert faces[-1] == "delighted"


@pytest.mark.parametrize("model", CAST)
def test_every_model_can_make_every_face(model):
    faces = get_args(Expression)
    assert len({model_art(model, expression=face) for face in faces}) == len(faces)
