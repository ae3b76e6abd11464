"""Trendy."""

from web.games.description import Description
from web.pages.setup.trendy import TrendyForm
from web.play.trendy.cover import cover
from web.play.trendy.lesson import LESSON
from web.play.trendy.page import TrendyPage
from web.play.trendy.rules import rules
from web.table.trendy import KIND

GAME = Description(
    kind=KIND, form=TrendyForm, page=TrendyPage, how_to_play=rules, cover=cover, lesson=LESSON
)
