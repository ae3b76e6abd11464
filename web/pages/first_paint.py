"""Screens for the build to put in the page, so that they show before Python is ready."""

from web.pages.home import home
from web.pages.phone import screens
from web.pages.shell import shell
from web.runtime.intents import do
from web.runtime.requests import Go
from web.ui.markup import Markup


def first_paint() -> Markup:
    return shell(home())


def first_paints_of_a_phone() -> dict[str, Markup]:
    """web/static/join.js fills in the answer, and what its button does."""
    answer = screens.code_for_tablet("answer", "", do(Go))
    return {"answer": shell(answer), "linked": shell(screens.waiting("linked"))}
