import re

from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload
from e2e.fashion_driver import DRESS, LETTERS, Table

NAMES = ("Ada", "Bo", "Cy")


def test_a_whole_game_ends_in_a_tie_that_the_right_guesses_break(page):
    table = Table(page, DRESS, NAMES)
    table.go_on()
    # Who guesses whose outfit, in each round.
    right = [
        {("Ada", "Bo"), ("Bo", "Ada"), ("Cy", "Ada")},
        {("Bo", "Cy"), ("Bo", "Ada")},
        {("Bo", "Cy"), ("Cy", "Ada")},
    ]
    for number, hits in enumerate(right):
        order = table.from_seat(number)
        letters = table.peek_and_draft(order)
        spare = min(set(LETTERS) - set(letters.values()))
        guesses = {
            (guesser, designer): letters[designer] if (guesser, designer) in hits else spare
            for guesser in NAMES
            for designer in NAMES
        }
        table.design_in_secret(order)
        table.guess_in_secret(order, guesses)
        table.on("gather")
        table.go_on()
        table.watch_reveal(order)
        if number < 2:
            table.on("round")
            table.go_on()

    # Ada guesses 1 and is guessed 4 times; Bo 4 and 1; Cy 2 and 2.
    assert table.final_scores() == [5, 5, 4]
    table.on("results", "Bo wins!")
    expect(page.get_by_text("It was a tie on points")).to_be_visible()
    expect(page.locator(".magazine")).to_contain_text("Bo makes the cover!")
    assert accessibility_faults(page) == []
    table.go_on()
    table.on("curtain", "Pass to Ada")


def test_a_quick_game_has_one_curtain_each_and_its_guesses_are_entered_in_the_open(open_page):
    page = open_page(reduced_motion="reduce")
    table = Table(page, DRESS, NAMES)
    table.tap("Quick game")
    table.go_on()
    themes = {}
    for name in NAMES:
        table.lift(name)
        themes[name] = page.locator(".designer-peek .theme-words").text_content()
        table.design(name)
    table.watch_the_unveiling()
    table.on("paper")
    table.go_on()
    for guesser in NAMES:
        table.on("enter", f"{guesser}, what did you write?")
        for designer in (name for name in NAMES if name != guesser):
            page.locator("button.theme-card").filter(has_text=themes[designer]).tap()
        table.go_on()
    table.on("gather")
    table.go_on()
    table.watch_reveal(NAMES)
    assert table.final_scores() == [4, 4, 4]


def test_a_reload_in_each_phase_resumes_behind_the_curtain_with_nothing_lost(open_page):
    page = open_page(reduced_motion="reduce")
    table = Table(page, DRESS, NAMES)
    table.go_on()
    table.lift("Ada")
    theme = page.locator(".secret .theme-words").text_content()
    reload(page)
    letters = table.peek_and_draft(NAMES)

    table.lift("Ada")
    table.add_cards(3)
    assert theme not in page.locator("body").text_content()
    table.tap("Peek at your theme")
    expect(page.get_by_role("button", name=theme)).to_be_visible()
    reload(page)
    table.lift("Ada")
    assert theme not in page.locator("body").text_content()
    expect(page.locator("[data-stage] .plate-card")).to_have_count(3)
    table.go_on()
    table.design_in_secret(NAMES[1:])

    table.go_on()
    reload(page)
    table.on("unveiling", "Ada’s outfit")
    table.watch_the_unveiling()
    for guesser, others in (("Ada", ("Bo", "Cy")), ("Bo", ("Ada", "Cy"))):
        table.lift(guesser)
        for designer in others:
            table.tap_theme(letters[designer])
        table.go_on()
    table.lift("Cy")
    table.tap_theme(letters["Ada"])
    reload(page)
    table.lift("Cy")
    expect(
        page.get_by_role("button", name=f"Ada’s outfit: {letters['Ada']}, {theme}")
    ).to_be_visible()
    table.tap_theme(letters["Bo"])
    assert accessibility_faults(page) == []
    table.go_on()

    table.go_on()
    table.go_on()
    reload(page)
    table.watch_reveal(NAMES[1:])
    table.on("round")
    expect(page.locator(".scoreboard strong")).to_have_text(["4", "4", "4"])


def markup_of(page):
    """A picture's address changes once it has been painted."""
    return re.sub('"blob:[^"]*"', "", page.locator("main").inner_html())


def test_the_curtain_hides_every_secret(open_page):
    page = open_page(reduced_motion="reduce")
    table = Table(page, DRESS, NAMES)
    table.go_on()
    table.on("curtain")
    before = markup_of(page)
    table.go_on()
    table.on("peek")
    page.go_back()
    table.on("curtain")
    assert markup_of(page) == before
    expect(page.locator("#voice")).to_be_empty()


def test_on_a_phone_the_outfit_and_all_six_themes_are_in_view_together(open_page):
    page = open_page(size=(390, 844), reduced_motion="reduce")
    table = Table(page, DRESS, NAMES)
    table.go_on()
    table.peek_and_draft(NAMES)
    table.design_in_secret(NAMES)
    table.watch_the_unveiling()
    table.lift("Ada")
    table.on("guess")
    for width, height in ((390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        shown = page.locator(".fitted .plate, .theme-card, [data-primary]")
        expect(shown).to_have_count(8)
        for each in shown.all():
            expect(each).to_be_in_viewport(ratio=0.99)
