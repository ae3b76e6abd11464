import re

from playwright.sync_api import expect

from e2e.driving import accessibility_faults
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
