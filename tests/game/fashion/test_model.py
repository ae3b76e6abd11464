"""The model's ids, which are stored, and the default cast."""

from dataclasses import fields, replace

import pytest

from game.fashion.model import BUILDS, CAST, CHOICES, Model, cast_for, is_model
from game.saves import codec


def test_every_feature_has_choices_that_fit_four_bits_of_a_code():
    # A code only draws the model. The tablet knows its flourish.
    assert [*CHOICES, "flourish"] == [field.name for field in fields(Model)]
    assert all(1 < len(set(choices)) == len(choices) <= 16 for choices in CHOICES.values())


def test_the_default_and_the_cast_are_models_that_can_be_stored():
    for model in (Model(), *CAST):
        assert is_model(model)
        assert codec.decode(codec.encode(model), Model, "model") == model


@pytest.mark.parametrize("feature", CHOICES)
@pytest.mark.parametrize("wrong", ["", "../body", None, 0, []])
def test_an_unknown_choice_is_not_a_model(feature, wrong):
    assert not is_model(replace(Model(), **{feature: wrong}))


def test_six_seats_are_all_different_and_three_have_every_build():
    table = [cast_for(seat) for seat in range(6)]
    assert len({model.skin for model in table}) == len({model.hair for model in table}) == 6
    assert {model.build for model in table[:3]} == set(BUILDS)
    assert cast_for(len(CAST)) == cast_for(0)
