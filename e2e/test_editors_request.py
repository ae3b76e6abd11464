from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload
from e2e.fashion_driver import REQUEST, Table

HOSTILE = "<img src=x onerror=alert(1)> \"&'"


def play_round(table, editor, designers, winner):
    table.request(editor)
    table.draft_and_design(designers)
    table.watch_and_award(designers, winner)
    table.go_on()


def everyone_edits(table, winners):
    for seat, winner in enumerate(winners):
        editor, *designers = table.from_seat(seat)
        play_round(table, editor, designers, winner)


def test_a_tie_is_broken_by_a_round_among_the_tied_only(open_page):
    page = open_page(reduced_motion="reduce")
    table = Table(page, REQUEST, ["Ada", "Bo", "Cy", "Di"])
    table.go_on()
    everyone_edits(table, ["Bo", "Ada", "Bo", "Ada"])
    expect(page.get_by_text("Ada and Bo are tied, so they design once more")).to_be_visible()
    editor = page.locator("h1").text_content().split(",")[0]
    assert editor in ("Cy", "Di")
    play_round(table, editor, ["Ada", "Bo"], "Bo")
    assert table.final_scores() == [2, 3, 0, 0]
    table.on("results", "Bo wins!")
    table.tap("The collection")
    table.tap("Round 1")
    expect(page.locator(".gallery .plate")).to_have_count(3)


def test_typed_words_show_as_typed_and_a_reload_resumes_the_show(page):
    designers = ["<b>Bo</b>", "\"&'"]
    table = Table(page, REQUEST, ["Ada", *designers])
    table.go_on()
    table.request("Ada", HOSTILE)
    expect(page.locator(".brief .theme-words")).to_have_text(HOSTILE)
    assert accessibility_faults(page) == []
    table.draft_and_design(designers)
    table.go_on()
    reload(page)
    table.on("runway", designers[0])
    expect(page.locator(".runway .theme-words")).to_have_text(HOSTILE)
    assert accessibility_faults(page) == []
    table.go_on()
    table.go_on()
    page.locator("[data-choice]").first.tap()
    table.go_on()
    reload(page)
    table.on("award", "<b>Bo</b> makes the cover")
    expect(page.locator(".magazine-headline")).to_have_text(HOSTILE)
    assert accessibility_faults(page) == []
