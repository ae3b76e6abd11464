from datetime import date, timedelta
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from game.fashion.challenges import judge
from game.fashion.challenges.daily import challenge_of_day, day_of
from game.fashion.challenges.marking import marks, stars
from game.fashion.challenges.steps import after_steps
from game.fashion.challenges.tips import solution
from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.placements import all_over, place, stick_out
from game.fashion.outfit import HAND_SIZE, check_outfit
from game.fashion.wardrobe import HATS, THEME_OF
from game.slices import at_once
from tests.game.fashion.chance import tapped

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(366)]


def by_taps(challenge):
    """Every outfit of one or two cloths, with a hat if one is asked for."""
    bare = undressed(*challenge.templates)
    if challenge.twist == "one-card":
        yield from (all_over(bare, card) for card in challenge.hand)
    first, second = challenge.templates
    for one, other in permutations(challenge.hand, 2):
        outfit = place(place(bare, one, "fill", first), other, "fill", second)
        yield outfit
        if challenge.twist == "hat":
            spare = [card for card in challenge.hand if card not in (one, other)]
            yield from (stick_out(outfit, card, hat) for card in spare for hat in HATS)


def test_every_day_of_a_year_can_reach_three_stars():
    for challenge in map(challenge_of_day, YEAR):
        assert any(stars(challenge, marks(challenge, each)) == 3 for each in by_taps(challenge))


def test_the_judges_know_a_way_to_three_stars():
    for challenge in map(challenge_of_day, YEAR[::13]):
        steps = at_once(solution(challenge))
        outfit = after_steps(undressed(*challenge.templates), steps, challenge.shapes)
        check_outfit(outfit, challenge.hand, challenge.templates, challenge.shapes)
        assert stars(challenge, marks(challenge, outfit)) == 3, challenge.id


def test_each_day_is_new_and_well_formed():
    year = list(map(challenge_of_day, YEAR))
    assert len({(each.themes, each.hand) for each in year}) == len(YEAR)
    assert len({each.themes for each in year[:60]}) == 60
    for day, challenge in zip(YEAR, year, strict=True):
        assert day_of(challenge.id) == day
        assert len(set(challenge.hand)) == HAND_SIZE
        assert challenge.themes[0].name not in map(THEME_OF.get, challenge.hand)


def test_cards_tapped_at_random_seldom_earn_three_stars():
    rng = Random(1)
    year = map(challenge_of_day, YEAR)
    assert fmean(stars(each, marks(each, tapped(each, rng))) == 3 for each in year) <= 0.1


def test_a_day_is_the_same_on_every_device_and_the_judges_take_it():
    challenge = challenge_of_day(YEAR[1])
    assert (challenge.themes[0].name, challenge.hand, challenge.templates) == (
        "year-3000",
        ("gold-lame", "fish-scales", "palm-leaves", "team-number", "butterfly"),
        ("slim-trousers", "mini-skirt"),
    )
    assert judge(challenge, tapped(challenge, Random(0))).tip


@pytest.mark.parametrize("name", ["2027-01-02", "day-20270102", "day-2027-02-30", "day-", ""])
def test_another_id_is_no_day(name):
    assert day_of(name) is None
