"""One person against the computers, with the coach and the review."""

from playwright.sync_api import expect

from e2e import trendy_driver as trendy
from e2e.driving import accessibility_faults, holding_timers, reload
from e2e.trendy_driver import button, on

# Only from the tap on Start, since the people at set-up need different ids.
_FIXED_DEAL = """addEventListener("pointerdown", ({ target }) => {
  if (target.closest("[data-primary]")) crypto.getRandomValues = (bytes) => bytes.fill(2);
}, true);"""
_HOLD_TIMERS = holding_timers(longer_than=1000)


def test_a_solo_game_survives_a_reload_and_ends_in_the_review(open_page):
    page = open_page(reduced_motion="reduce", init_scripts=[_FIXED_DEAL, _HOLD_TIMERS])
    trendy.start(page, "One round", computers=("expert", "beginner"))
    on(page, "trendy-turn")
    page.evaluate("sessionStorage.hold = 'yes'")
    trendy.play(page)
    expect(page.locator("h1")).to_have_text("Bobbin is thinking…")
    before = page.locator(".trendy-board").text_content()
    reload(page)
    assert page.locator(".trendy-board").text_content() == before
    page.evaluate("sessionStorage.clear()")
    button(page, "Hurry up").tap()

    on(page, "trendy-turn")
    button(page, "Hint").tap()
    expect(page.locator("#voice")).to_contain_text("The coach suggests")
    expect(page.locator('[data-choice][aria-pressed="true"]')).to_contain_text("Hint")
    assert accessibility_faults(page) == []
    while on(page, "trendy-turn", "trendy-round-over") == "trendy-turn":
        trendy.play(page)
    button(page, "On to the finale").tap()
    on(page, "results")
    totals = [page.locator(f'[data-score="{seat}"]').inner_text() for seat in range(3)]

    button(page, "Review the game").tap()
    expect(page.get_by_role("img", name="A chart of the scores")).to_be_visible()
    # In this deal, always playing the leftmost card leaves the expert something to say.
    thought = page.get_by_role("button", name="The expert prefers").first
    expect(thought).to_be_visible()
    assert accessibility_faults(page) == []
    thought.tap()
    expect(page.locator("h1")).to_contain_text("Ruby")
    expect(page.get_by_text("The expert prefers")).to_be_visible()
    assert accessibility_faults(page) == []

    button(page, "Back to the review").tap()
    button(page, "Round 1").tap()
    expect(page.get_by_role("img", name="Holds")).to_have_count(3)
    for turn in (2, 3, 4):
        button(page, "Next").tap()
        expect(page.locator("h1")).to_contain_text(f"Turn {turn}:")
    button(page, "Previous").tap()
    expect(page.get_by_role("slider")).to_have_value("2")
    page.get_by_role("slider").press("End")
    expect(page.locator("h1")).to_have_text("End of the round")
    expect(page.locator("[data-score]")).to_have_text(totals)
