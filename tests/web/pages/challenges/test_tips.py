"""A player who does as the tips say gets three stars, and never loses one on the way."""

from datetime import date, timedelta
from functools import cache
from itertools import permutations
from random import Random

import pytest

from game.fashion import dressed_in
from game.fashion.challenges import challenges, judge
from game.fashion.challenges.daily import challenge_of_day
from game.fashion.challenges.marking import marks
from tests.conventions import english
from tests.game.fashion.chance import scattered, tapped
from tests.web.pages.challenges.following import Follower
from web.pages.challenges.words import nudge, what_to_try
from web.play.fashion.remarks import thing_words

A_WEEK = [challenge_of_day(date(2027, 1, 4) + timedelta(days)) for days in range(7)]
MOST_TIPS = 8


def assert_tips_lead_to_three_stars(challenge, starts, *, stops_early=False):
    judged = cache(lambda outfit: judge(challenge, outfit))

    @cache
    def followed(outfit):
        words = english(what_to_try(judged(outfit).tip))
        after = Follower(challenge, outfit, stops_early=stops_early).follow(words)
        assert judged(after).stars >= judged(outfit).stars, words
        assert marks(challenge, after).misses < max(1, marks(challenge, outfit).misses), words
        return after

    for outfit in starts:
        for _ in range(MOST_TIPS):
            outfit = followed(outfit) if judged(outfit).stars < 3 else outfit
        assert judged(outfit).stars == 3, english(what_to_try(judged(outfit).tip))


def starts_of(challenge):
    """Every two cards that could be tapped first, and some messes."""
    for cards in permutations(challenge.hand, 2):
        yield dressed_in(challenge.templates, *cards, scissors=challenge.scissors)
    rng = Random(2)
    yield from (way(challenge, rng) for way in (scattered, tapped, tapped))


@pytest.mark.parametrize("challenge", [*challenges().values(), *A_WEEK], ids=lambda each: each.id)
def test_following_the_words_leads_to_three_stars(challenge):
    for stops_early in {False, bool(challenge.part)}:
        assert_tips_lead_to_three_stars(challenge, starts_of(challenge), stops_early=stops_early)


@pytest.mark.parametrize("challenge", challenges().values(), ids=lambda each: each.id)
def test_a_nudge_names_no_card(challenge):
    words = english(nudge(judge(challenge, dressed_in(challenge.templates, challenge.hand[0])).tip))
    assert not any(english(thing_words(card)) in words for card in challenge.hand)
