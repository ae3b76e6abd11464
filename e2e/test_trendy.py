"""People round one tablet."""

from random import Random

from playwright.sync_api import expect

from e2e import trendy_driver as trendy
from e2e.driving import reload
from e2e.trendy_driver import DESIGNERS, Referee, button, on

NAMES = ("Ruby", "Indigo", "Amber")
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""


def test_a_whole_game_by_touch_scores_as_the_referee_does_and_keeps_its_secrets(open_page):
    page = open_page(reduced_motion="reduce")
    trendy.start(page, "2")
    referee, rng = Referee(NAMES), Random(1)
    for last_button in ("Deal round 2", None):
        referee.deal()
        while not referee.is_over:
            on(page, "trendy-curtain")
            assert trendy.cards_in_the_page(page) <= set(referee.played)
            name = trendy.lift(page)
            hand = trendy.hand(page)
            place = rng.randrange(len(hand))
            trendy.play(page, place)
            referee.play(name, hand[place])
        button(page, "See the scores" if last_button else "See who won").tap()
        if last_button:
            totals = page.locator("td.trendy-total")
            expect(totals).to_have_text([str(total) for total in referee.totals.values()])
            button(page, last_button).tap()

    on(page, "results")
    for seat, name in enumerate(NAMES):
        expect(page.locator(f'[data-score="{seat}"]')).to_have_text(str(referee.totals[name]))
    expect(page.locator("h1")).to_contain_text(max(NAMES, key=referee.totals.get))


def test_a_double_tap_does_not_lift_the_curtain(open_page):
    page = open_page(real_time=True)
    trendy.start(page)
    trendy.lift(page)
    # The clock stands still unless it is moved, so a busy machine can't stretch the double tap.
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    trendy.play(page)
    page.clock.run_for(1000)
    button(page, "Pass it on").tap()
    box = page.locator(".curtain [data-primary]").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for pause in (0, 150, 350):
        page.clock.run_for(pause)
        page.touchscreen.tap(*middle)
        assert on(page, "trendy-curtain", "trendy-turn") == "trendy-curtain"
    page.clock.run_for(500)
    page.touchscreen.tap(*middle)
    on(page, "trendy-turn")


def test_a_reload_back_and_another_app_all_land_on_the_curtain(page):
    trendy.start(page)
    name = trendy.lift(page)
    dealt = trendy.hand(page)
    for leave in (lambda: reload(page), page.go_back, lambda: page.evaluate(_HIDE), page.go_back):
        page.locator("[data-choice]").first.tap()
        assert trendy.cards_in_the_page(page) == set(dealt)
        leave()
        on(page, "trendy-curtain")
        assert trendy.cards_in_the_page(page) == set()
        expect(page.locator("#voice")).to_be_empty()
        assert (trendy.lift(page), trendy.hand(page)) == (name, dealt)


def test_a_round_by_keyboard_alone_announces_every_move(open_page):
    page = open_page(has_touch=False, reduced_motion="reduce")
    voice = page.locator("#voice")

    def press(control):
        expect(control).to_be_enabled()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {control}")

    press(page.get_by_role("button", name="Trendy").first)
    for name in ("Add a player", "Add a player", "One round", "Start the game"):
        press(button(page, name))
    referee = Referee((*NAMES, "Jade", "Violet"))
    while not referee.is_over:
        name = trendy.next_holder(page)
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_focused()
        press(button(page, f"I’m {name}"))
        expect(page.get_by_role("heading", name=f"Your turn, {name}")).to_be_focused()
        code = trendy.hand(page)[-1]
        page.keyboard.press("ArrowLeft")
        number, count = int(code[0]), referee.play(name, code)
        if count is None:
            preview, report = "Clears", f"{name} played the {number} Out. It cleared"
        elif count < number:
            preview, report = f"{count} of {number}", f"{DESIGNERS[number]} has {count} of {number}"
        else:
            preview, report = "Breaks through", f"{DESIGNERS[number]} broke through!"
        expect(voice).to_contain_text(preview)
        press(button(page, "Play this card"))
        expect(voice).to_contain_text(report)
    press(button(page, "See who won"))
    winner = max(referee.totals, key=referee.totals.get)
    expect(page.get_by_role("heading", name=winner)).to_be_focused()
