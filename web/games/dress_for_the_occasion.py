"""Dress for the Occasion."""

from web.games.fashion import fashion_mode
from web.pages.setup.house_rules import HouseRules
from web.play.fashion.dress_for_the_occasion.cover import cover
from web.play.fashion.dress_for_the_occasion.flow import DressFlow
from web.play.fashion.dress_for_the_occasion.lesson import LESSON
from web.play.fashion.dress_for_the_occasion.rules import rules
from web.table.fashion.dress_for_the_occasion import KIND

GAME = fashion_mode(
    "dress_for_the_occasion",
    kind=KIND,
    flow=DressFlow,
    house_rules=HouseRules(
        minutes_a_round=1,
        minutes_a_sitting=2,
        minutes_a_ballot=1,
        round_counts=(1, 2, 3, 4, 5),
        printed_rounds=3,
        has_draft=True,
        has_ballots=True,
        has_secret_themes=True,
    ),
    how_to_play=rules,
    lesson=LESSON,
    cover=cover,
)
