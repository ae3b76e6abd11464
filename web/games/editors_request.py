"""Editor's Request."""

from web.games.fashion import fashion_mode
from web.pages.setup.house_rules import HouseRules
from web.play.fashion.editors_request.cover import cover
from web.play.fashion.editors_request.flow import RequestFlow
from web.play.fashion.editors_request.lesson import LESSON
from web.play.fashion.editors_request.rules import rules
from web.table.fashion.editors_request import KIND

GAME = fashion_mode(
    "editors_request",
    kind=KIND,
    flow=RequestFlow,
    house_rules=HouseRules(
        minutes_a_round=3,
        minutes_a_sitting=2.5,
        has_draft=True,
        has_duel=True,
        has_judge=True,
    ),
    how_to_play=rules,
    lesson=LESSON,
    cover=cover,
)
