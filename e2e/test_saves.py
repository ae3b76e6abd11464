"""What the browser's own storage, tabs and files do to a game."""

import pytest
from playwright.sync_api import expect

from e2e.any_game import PRIMARY, play, screen, start
from e2e.driving import reload, second_tab
from e2e.phones_driver import on
from tests.game.fashion.theme_pack.stored import stored_packs

GAME = "editors_request"
_BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""
_FILL_THE_STORE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`other-app-${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
_WATCH_THE_DEVICE = """if (location.protocol !== "about:") {
  window.asked = [];
  navigator.storage.persist = async () => asked.push("persist");
  navigator.wakeLock.request = async () => {
    document.documentElement.dataset.awake = asked.push("awake");
    return { release: async () => { delete document.documentElement.dataset.awake; } };
  };
}"""


def button(page, name):
    return page.get_by_role("button", name=name)


def backup_of(page):
    with page.expect_download() as download:
        button(page, "Save a backup").tap()
    return download.value.path()


def open_backup(page, file):
    button(page, "Settings").tap()
    page.get_by_label("Open a backup").set_input_files(file)


@pytest.mark.parametrize("trouble", ["storage is full", "blocking storage"])
def test_with_no_storage_play_goes_on_and_a_backup_carries_it_away(open_page, trouble):
    page = open_page(init_scripts=[_BLOCKED] if "blocking" in trouble else [])
    if "full" in trouble:
        page.evaluate(_FILL_THE_STORE)
    play(start(page, GAME), until="design")
    expect(page.get_by_role("alert")).to_contain_text(trouble)

    other = open_page()
    open_backup(other, backup_of(page))
    expect(other.get_by_role("status")).to_contain_text("Added 1 game")
    other.go_back()
    button(other, "Continue Editor’s Request").tap()
    expect(other.locator("main")).to_have_text(page.locator("main").text_content())


def test_a_second_tab_takes_over_in_mid_game_and_the_first_takes_it_back(open_page):
    # In real time, so that the new tab gets the game by asking and not by giving up on the old.
    older = play(start(open_page(real_time=True), GAME), until="design")
    older.locator(".editor [data-card]").first.tap()
    newer = second_tab(older, older.url)
    on(older, "elsewhere")
    for tab, cards in ((newer, 1), (older, 2)):
        expect(tab.locator("main")).not_to_have_attribute("data-screen", "elsewhere")
        worn = play(tab, until="design").locator("[data-stage]").first.locator(".plate-card")
        expect(worn).to_have_count(cards)
        tab.locator(".editor [data-card]").nth(cards).tap()
        if tab is newer:
            button(older, "Continue here").tap()
    on(newer, "elsewhere")

    # A tab that has been closed is not waited for.
    older.close(run_before_unload=True)
    newer.wait_for_function("localStorage['haute-seat-writer'].includes('nobody')")
    button(newer, "Continue here").tap()
    assert screen(newer) != "elsewhere"


def test_a_huge_file_is_refused_with_its_cause(page):
    huge = {"name": "film.json", "mimeType": "application/json", "buffer": b"[" * 11_000_000}
    open_backup(page, huge)
    expect(page.get_by_role("alert")).to_contain_text("more than 32 levels")


def test_back_leads_home_and_forward_into_the_game_again(page):
    start(page, GAME)
    playing = screen(page)
    page.go_back()
    expect(button(page, "Continue Editor’s Request")).to_be_visible()
    page.go_forward()
    expect(page.locator("main")).to_have_attribute("data-screen", playing)
    reload(page)
    assert screen(page) == playing


def test_a_game_asks_for_lasting_storage_and_keeps_the_screen_awake(open_page):
    page = start(open_page(init_scripts=[_WATCH_THE_DEVICE]), GAME)
    expect(page.locator("html[data-awake]")).to_be_attached()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("html[data-awake]")).to_be_attached()
    assert page.evaluate("asked") == ["persist", "awake", "awake"]
    page.go_back()
    expect(page.locator("html[data-awake]")).not_to_be_attached()


def test_a_crash_offers_details_to_copy_and_a_way_back_into_the_game(open_page):
    page = start(open_page(permissions=["clipboard-read", "clipboard-write"]), GAME)
    playing = screen(page)
    page.evaluate("document.querySelector('dialog').showModal = null")
    button(page, "Menu").tap()
    assert screen(page) == "error"
    button(page, "Copy the details").tap()
    expect(page.locator("#toast")).to_have_text("The details are copied.")
    assert 'File "web/app.py", line' in page.evaluate("navigator.clipboard.readText()")
    page.locator(PRIMARY).tap()
    assert screen(page) == playing


def test_a_store_full_of_japanese_packs_is_named_in_the_warning_and_restores_whole(open_page):
    page, other = open_page(), open_page()
    fill = """texts => Object.entries(texts).filter(([key, text]) => {
      try { localStorage.setItem(key, text); return true; } catch { return false; } }).length"""
    stored = page.evaluate(fill, stored_packs(40, letter="祭", length=80))
    button(page, "Settings").tap()
    backup = backup_of(page)
    assert backup.stat().st_size > 13_000_000
    page.evaluate(_FILL_THE_STORE)
    page.get_by_role("switch", name="Sound").tap()
    expect(page.get_by_role("alert")).to_contain_text("Theme packs take the most room")

    open_backup(other, backup)
    expect(other.locator(".restoring progress:not([value='0'])")).to_be_visible()
    expect(other.get_by_role("status")).to_contain_text(f"Added {stored} theme packs")
