"""Fashion Police for one person among computers, and for two in a duel."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e.any_game import screen, seeded, step
from e2e.driving import holding_timers, reload, to_computer
from e2e.fashion_driver import DRESS, REQUEST, TEAM

_HOLD_TIMERS = holding_timers(longer_than=599)


def alone_in(open_page, game):
    page = open_page(reduced_motion="reduce", init_scripts=[seeded(1), _HOLD_TIMERS])
    page.locator(f"[data-game={game}]").tap()
    to_computer(page, 2, "expert")
    to_computer(page, 3, "beginner")
    return page


def played_on(page, until):
    """Gives the screens that it passed through, and what the computers said."""
    rng, screens, remarks = Random(0), set(), set()
    for _ in range(600):
        if (now := screen(page)) == until:
            return screens, remarks
        screens.add(now)
        remarks.update(page.locator(".remark").all_text_contents())
        if now == "waiting":
            # One lookup and press in the page, as the computer may move at any moment.
            hurry = page.get_by_role("button", name="Hurry up")
            hurry.evaluate_all("buttons => buttons[0]?.click()")
            expect(page.locator("main")).not_to_have_attribute("data-screen", "waiting")
        else:
            step(page, rng)
    raise AssertionError(f"never reached {until}, and ended on {screen(page)}")


@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
def test_one_person_plays_to_the_end_with_no_curtain_and_hears_why(open_page, game):
    page = alone_in(open_page, game)
    screens, remarks = played_on(page, "results")
    assert "design" in screens
    assert not screens & {"curtain", "look-away", "error"}
    assert len(remarks) >= 3


def test_a_reload_while_a_computer_thinks_loses_nothing(open_page):
    page = alone_in(open_page, DRESS)
    page.evaluate("sessionStorage.hold = 'yes'")
    played_on(page, "waiting")
    before = page.locator("main").text_content()
    reload(page)
    expect(page.locator("main")).to_have_text(before)
    page.evaluate("sessionStorage.removeItem('hold')")
    assert "error" not in played_on(page, "reveal")[0]


def test_two_people_duel_before_a_computer_until_one_has_three_tokens(open_page):
    page = open_page(reduced_motion="reduce", init_scripts=[seeded(1)])
    page.locator(f"[data-game={REQUEST}]").tap()
    page.get_by_role("switch", name="Duel").tap()
    screens, remarks = played_on(page, "results")
    assert not screens & {"theme", "judge"}
    assert remarks
    tokens = sorted(map(int, page.locator("[data-score]").all_text_contents()))
    assert tokens[-2] < tokens[-1] == 3
