"""Design Team."""

from web.games.fashion import fashion_mode
from web.pages.setup.house_rules import HouseRules
from web.play.fashion.design_team.cover import cover
from web.play.fashion.design_team.flow import TeamFlow
from web.play.fashion.design_team.lesson import LESSON
from web.play.fashion.design_team.rules import rules
from web.table.fashion.design_team import KIND

GAME = fashion_mode(
    "design_team",
    kind=KIND,
    flow=TeamFlow,
    house_rules=HouseRules(
        minutes_a_round=2.5,
        minutes_a_sitting=2,
        round_counts=(3, 6),
        printed_rounds=6,
        has_judge=True,
    ),
    how_to_play=rules,
    lesson=LESSON,
    cover=cover,
)
