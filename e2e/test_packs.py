from playwright.sync_api import expect

from e2e.any_game import PRIMARY, play, screen
from e2e.driving import accessibility_faults, reload
from game.fashion import read_theme_pack
from tests.game.fashion.theme_pack.workbooks import workbook

KEPT = ".pack-preview :is(li, td) button[aria-pressed=true]"
HOSTILE = "<img src=x onerror=alert(1)>"
THEMES = (HOSTILE, "\"&'", "Café, late", "1920s", "Gala")


def test_a_pack_from_a_spreadsheet_is_kept_exported_and_played_as_typed(page):
    cells = ['"{}"\tnote'.format(theme.replace('"', '""')) for theme in THEMES]
    sheet = "\r\n".join(["Theme\tNotes", *cells]).encode("utf-16")
    page.get_by_role("button", name="Themes").tap()
    page.get_by_role("button", name="New pack").tap()
    file = {"name": "Party.txt", "mimeType": "text/plain", "buffer": sheet}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator(KEPT)).to_have_text(THEMES)
    expect(page.get_by_label("Name of the pack")).to_have_value("Party")
    page.get_by_label("From Party.txt").focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("\n- Zoo\ngala")
    reload(page)
    expect(page.locator(KEPT)).to_have_text([*THEMES, "Zoo"])
    page.locator(PRIMARY).tap()

    reload(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export Party").tap()
    assert read_theme_pack(download.value.path().read_bytes()) == (*THEMES, "Zoo")

    page.get_by_role("button", name="Back").tap()
    page.locator("[data-game=dress_for_the_occasion]").tap()
    page.get_by_label("Name of player 1").fill("<b>\"&'</b>")
    page.get_by_role("button", name="More choices").tap()
    page.get_by_label("Themes").select_option(label="Party (6)")
    page.locator(PRIMARY).tap()
    for theme in THEMES:
        expect(page.get_by_text(theme, exact=True)).to_be_visible()
    play(page)
    assert screen(page) == "results"
    expect(page.locator(".standings")).to_contain_text("<b>\"&'</b>")
    expect(page.locator("img[src=x], main b")).to_have_count(0)


def test_the_first_workbook_and_the_first_text_file_are_opened_offline(open_page, host):
    page = open_page(service_worker=True, size=(390, 844))
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    host.stop()
    reload(page)
    page.get_by_role("button", name="Themes").tap()
    page.get_by_role("button", name="New pack").tap()
    ideas = [["No.", "Occasion", "By"], [1, "Gala, late", "Mum"], [2, "Zoo", "Dad"]]
    book = workbook(Budget=[["Cake", 12]], Ideas=ideas)
    kept = page.locator(KEPT)

    def choose(name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.get_by_label("Open a file").set_input_files(file)

    choose("Party.xlsx", book)
    page.get_by_role("switch", name="Ideas").tap()
    page.get_by_role("button", name="Add").tap()
    expect(kept).to_have_text(["Gala, late", "Zoo"])
    page.get_by_role("button", name="Column 3").tap()
    page.get_by_role("button", name="Column 2").tap()
    expect(kept).to_have_text(["Mum", "Dad"])

    choose("More.txt", "夏のテーマ：\r\n夏祭り、運動会\r\n花火大会、お花見".encode("cp932"))
    expect(page.get_by_role("button", name="夏のテーマ： heading")).to_be_visible()
    assert accessibility_faults(page) == []
    page.locator(PRIMARY).tap()
    page.get_by_role("dialog").get_by_role("button", name="Several themes").tap()
    saved = page.locator(".pack", has_text="Party").locator("li")
    expect(saved).to_have_text(["Mum", "Dad", "夏祭り", "運動会", "花火大会", "お花見"])
