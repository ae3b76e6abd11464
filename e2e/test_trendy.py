"""People round one tablet."""

from random import Random

from playwright.sync_api import expect

from e2e import trendy_driver as trendy
from e2e.driving import reload, tab_to
from e2e.fingers import Fingers, middle_of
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
        button(page, "See the scores" if last_button else "On to the finale").tap()
        if last_button:
            totals = sorted(referee.totals.values(), reverse=True)
            expect(page.locator(".scoreboard strong")).to_have_text(list(map(str, totals)))
            button(page, last_button).tap()

    on(page, "results")
    for seat, name in enumerate(NAMES):
        expect(page.locator(f'[data-score="{seat}"]')).to_have_text(str(referee.totals[name]))
    expect(page.locator("h1")).to_contain_text(max(NAMES, key=referee.totals.get))


def test_a_card_is_played_by_a_drag_or_a_flick_and_not_by_a_slip(open_page):
    page = open_page(reduced_motion="reduce")
    trendy.start(page)
    fingers, table = Fingers(page), page.get_by_role("region", name="table")

    def carry(place, *stops):
        expect(page.locator(".shield")).to_have_count(0)
        card = page.locator("[data-choice]").nth(place)
        x, y = middle_of(card)
        fingers.press(0, (x, y))
        for up in stops:
            fingers.move({0: (x, y - up)})
        return card

    trendy.lift(page)
    code = trendy.hand(page)[2]
    for stops, end in (((30,), fingers.lift), ((300, 0), fingers.lift), ((300,), None)):
        card = carry(2, *stops)
        end(0) if end else fingers.cancel()
        expect(card).to_have_attribute("aria-pressed", "true")
        assert card.get_attribute("style") is None
    card = carry(2, 300)
    page.set_viewport_size({"width": 820, "height": 1180})
    fingers.lift(0)
    page.set_viewport_size({"width": 1180, "height": 820})
    assert card.get_attribute("style") is None, "turning the tablet plays nothing"
    card = carry(2, 300)
    assert middle_of(card)[1] < table.bounding_box()["y"] + table.bounding_box()["height"]
    fingers.lift(0)
    on(page, "trendy-curtain")
    assert trendy.cards_in_the_page(page) == {code}

    trendy.lift(page)
    second = trendy.hand(page)[0]
    expect(page.locator(".shield")).to_have_count(0)
    box = page.locator("[data-choice]").first.bounding_box()
    # It lets go while it is still over the hand.
    fingers.flick((box["x"] + 40, box["y"] + box["height"] - 10), (10, -90), milliseconds=60)
    on(page, "trendy-curtain")
    assert trendy.cards_in_the_page(page) == {code, second}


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
        tab_to(control)
        page.keyboard.press("Enter")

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
    press(button(page, "On to the finale"))
    winner = max(referee.totals, key=referee.totals.get)
    on(page, "results")
    expect(page.get_by_role("heading", name=winner)).to_be_focused()
