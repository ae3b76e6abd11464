from playwright.sync_api import expect

from e2e.any_game import PRIMARY, play, screen
from e2e.driving import reload
from game.fashion import read_theme_pack

HOSTILE = "<img src=x onerror=alert(1)>"
THEMES = (HOSTILE, "\"&'", "Café, late", "1920s", "Gala")


def test_a_pack_from_a_spreadsheet_is_kept_exported_and_played_as_typed(page):
    cells = ['"{}"\tnote'.format(theme.replace('"', '""')) for theme in THEMES]
    sheet = "\r\n".join(["Theme\tNotes", *cells]).encode("utf-16")
    page.get_by_role("button", name="Themes").tap()
    page.get_by_role("button", name="New pack").tap()
    file = {"name": "Party.txt", "mimeType": "text/plain", "buffer": sheet}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator(".pack-preview li")).to_have_text(list(THEMES))
    expect(page.get_by_label("Name of the pack")).to_have_value("Party")
    page.get_by_label("Themes, one on each line").focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("- Zoo\ngala")
    expect(page.locator(".pack-preview li")).to_have_text([*THEMES, "Zoo"])
    page.locator(PRIMARY).tap()

    reload(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export Party").tap()
    assert read_theme_pack(download.value.path().read_bytes()) == (*THEMES, "Zoo")

    page.get_by_role("button", name="Back").tap()
    page.locator("[data-game=dress_for_the_occasion]").tap()
    page.get_by_label("Name of player 1").fill("<b>\"&'</b>")
    page.get_by_label("Themes").select_option(label="Party (6)")
    page.locator(PRIMARY).tap()
    for theme in THEMES:
        expect(page.get_by_text(theme, exact=True)).to_be_visible()
    play(page)
    assert screen(page) == "results"
    expect(page.locator(".standings")).to_contain_text("<b>\"&'</b>")
    expect(page.locator("img[src=x], main b")).to_have_count(0)
