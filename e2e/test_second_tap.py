"""A second tap never acts on a control that has only just appeared, or has changed its meaning.

Each test ends with a later tap on the same spot, to show what the second would have done.
"""

import pytest
from playwright.sync_api import expect

from e2e import trendy_driver as trendy
from e2e.fashion_driver import DRESS, REQUEST, TEAM, Table
from e2e.fingers import Stage, middle_of

NAMES = ("Ada", "Bo", "Cy")
_SHIELDED = """([x, y, distance]) => [[1, 0], [0, 1], [-1, 0], [0, -1]].map(([across, down]) =>
  document.elementFromPoint(x + across * distance, y + down * distance).matches(".shield"))"""


class Thumb:
    """The page's clock stands still unless it is moved, so a busy machine can't stretch a pause."""

    def __init__(self, page):
        expect(page.locator(".shield")).to_have_count(0)
        self._page, self.spot = page, None
        page.clock.install(time=0)
        page.clock.pause_at(60_000)

    def tap(self, control=None, *, times=1):
        self.spot = middle_of(control) if control else self.spot
        for _ in range(times):
            self._page.touchscreen.tap(*self.spot)
            self._page.clock.run_for(120)

    def tap_later(self, control=None):
        self._page.clock.run_for(500)
        self.tap(control)


@pytest.fixture
def page(open_page):
    return open_page(reduced_motion="reduce")


def playing(page, game, *options):
    table = Table(page, game, NAMES)
    table.choose(*options)
    table.go_on()
    return table


def test_a_second_tap_may_stray_by_a_fingers_breadth(page):
    thumb = Thumb(page)
    thumb.tap(page.locator("[data-game=trendy]"))
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")
    assert page.evaluate(_SHIELDED, [*thumb.spot, 46]) == [True] * 4
    assert page.evaluate(_SHIELDED, [*thumb.spot, 50]) == [False] * 4


def test_a_theme_answers_for_one_outfit(page):
    table = playing(page, DRESS)
    table.peek_and_draft(NAMES)
    table.design_in_secret(NAMES)
    table.watch_the_unveiling()
    table.lift("Ada")
    thumb, unanswered = Thumb(page), page.locator(".candidate.blank")
    thumb.tap(page.locator("button.theme-card:enabled").first, times=2)
    expect(unanswered).to_have_count(1)
    thumb.tap_later()
    expect(unanswered).to_have_count(0)


def test_a_template_stays_with_the_designer_whose_plan_it_completes(page):
    table = playing(page, TEAM)
    table.look_away("Ada")
    table.tap_theme("A")
    page.locator(".hanger").first.tap()
    thumb, template = Thumb(page), page.locator(".hanger").last
    thumb.tap(template, times=2)
    expect(template).to_contain_text("Bo")
    thumb.tap_later()
    expect(template).to_contain_text("Cy")


def test_looking_away_claims_nothing(page):
    table = playing(page, TEAM)
    thumb, claims = Thumb(page), page.locator(".planning .owner")
    thumb.tap(page.get_by_role("button", name="Ada isn’t looking"), times=2)
    table.on("plan")
    expect(claims).to_have_count(0)
    thumb.tap_later()
    expect(claims).to_have_count(1)


def test_a_rows_cross_removes_one_player(page):
    Table(page, DRESS, (*NAMES, "Di", "Ed"))
    thumb, rows = Thumb(page), page.locator(".setup-seat")
    thumb.tap(page.get_by_role("button", name="Remove player 2"), times=2)
    expect(rows).to_have_count(4)
    thumb.tap_later()
    expect(rows).to_have_count(3)


def test_a_tap_just_as_trendys_curtain_falls_leaves_the_tips_on(page):
    trendy.start(page)
    trendy.lift(page)
    page.locator("[data-choice]").first.tap()
    thumb, tip = Thumb(page), page.locator(".tip")
    thumb.tap(trendy.button(page, "Play this card"))
    trendy.on(page, "trendy-drawn")
    page.clock.run_for(2200)
    trendy.on(page, "trendy-curtain")
    thumb.tap(tip.get_by_role("button").last)
    expect(tip).to_be_visible()
    thumb.tap_later()
    expect(page.locator("#toast")).to_contain_text("Tips are off")


def test_a_halfs_done_does_not_lift_the_next_curtain(page):
    table = playing(page, DRESS, "Side by side")
    table.peek_and_draft(NAMES)
    half = Stage(page.locator("#half-0"))
    half.button("I’m Ada").tap()
    half.wear(0)
    thumb = Thumb(page)
    thumb.tap(half.button("Done"))
    # Wherever a layout puts the two buttons, here the curtain's is under the finger.
    half.button("I’m Cy").evaluate("it => it.style.cssText = 'position: absolute; inset: 0'")
    thumb.tap()
    expect(half.editor).to_contain_text("Cy, sit here")
    thumb.tap_later()
    expect(half.editor.locator("h2")).to_have_text("Cy")


def test_every_tap_on_a_nudge_or_a_turn_counts(page):
    table = playing(page, REQUEST)
    table.request("Ada")
    for name in ("Bo", "Cy", "Cy", "Bo"):
        table.take_template(name)
    stage = Stage(page.locator("main"))
    card = stage.wear(0)
    stage.button("Move").tap()
    thumb = Thumb(page)
    for name, measure in (("Right", 0), ("Turn right", 2)):
        before = stage.pose(card)[measure]
        thumb.tap_later(stage.button(name))
        step = stage.pose(card)[measure] - before
        thumb.tap(times=3)
        assert stage.pose(card)[measure] - before == 4 * step != 0
