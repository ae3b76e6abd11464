"""A round on an English tablet, for three players who each read another language."""

from playwright.sync_api import expect

from e2e.driving import accessibility_faults
from e2e.fashion_driver import DRESS, Table
from tests.conventions import language
from web.runtime.phrase import said
from web.words.text import text

READS = {"Abuela": "es", "ケン": "ja", "ليلى": "ar"}


def test_a_round_at_a_table_with_three_languages(open_page):
    page = open_page(reduced_motion="reduce")
    names = list(READS)
    table = Table(page, DRESS, names)
    for number, code in enumerate(READS.values(), 1):
        table.tap(f"Who plays seat {number}")
        page.get_by_label("Plays in").select_option(code)
        table.tap("Done")
    table.go_on()

    def on(screen, code):
        table.on(screen)
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")

    def lift(name):
        on("curtain", READS[name])
        call = said(text("common.pass_to", name=name), language(READS[name]))
        expect(page.locator("h1")).to_contain_text(call)
        for other in set(READS.values()) - {READS[name]}:
            expect(page.locator(f".theme-card .theme-also[lang={other}]")).to_have_count(6)
        table.go_on()

    def take_a_template():
        page.locator(".hanger:enabled").first.tap()
        table.go_on()

    letters = {}
    for name in names:
        lift(name)
        on("peek", READS[name])
        letters[name] = page.locator(".secret .letter").text_content()
        expect(page.locator(".theme-also")).to_have_count(0)
        take_a_template()
    for name in reversed(names):
        on("draft", READS[name])
        take_a_template()
    for name in names:
        lift(name)
        on("design", READS[name])
        table.design(name)
    on("unveiling", "en")
    table.watch_the_unveiling()
    for guesser in names:
        lift(guesser)
        on("guess", READS[guesser])
        for designer in (name for name in names if name != guesser):
            expect(page.locator("#guessing-for")).to_contain_text(designer)
            table.tap_theme(letters[designer])
        table.go_on()
    on("gather", "en")
    table.go_on()
    on("reveal", "en")
    expect(page.locator("h1 .theme-words .theme-also")).to_have_count(len(READS))
    assert accessibility_faults(page) == []
    for _ in names:
        table.go_on()
    on("round", "en")
    expect(page.locator(".scoreboard strong")).to_have_text(["4"] * len(names))
