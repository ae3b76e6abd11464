"""The lookbook in a real browser: by keyboard, in two tabs, and for every pair of eyes."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload, second_tab
from game.fashion.themes import Theme
from tests.web.pages.lookbook.filling import (
    DAY,
    MODES,
    filled,
    keep_round,
    seeding_script,
    some_round,
)

TRICKY = "<img src=x onerror=alert(1)> \"&' " + "W" * 40
LONG_NAME = "W" * 20
# What sticks out at the sides of the window or of the dialog, pictures' insides apart.
STICKING_OUT = """() => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const {left, right} = within.getBoundingClientRect();
  return [...within.querySelectorAll(":not(svg *, .unseen)")]
    .filter(each => each.checkVisibility())
    .filter(each => {
      const box = each.getBoundingClientRect();
      return box.left < left - 1 || box.right > right + 1;
    })
    .map(each => each.outerHTML.slice(0, 80));
}"""


def button(page, name):
    return page.get_by_role("button", name=name).first


@pytest.fixture
def open_lookbook(open_page, host):
    tablet = filled(13)
    tablet.device.clock += DAY
    look = replace(some_round(random.Random(1))[0], theme=Theme(TRICKY, True), designer=LONG_NAME)
    keep_round(tablet.app, "game", MODES[0], 0, [look])
    script = seeding_script(tablet.device.store.texts)
    return lambda **device: open_page(url=f"{host.url}#lookbook", init_scripts=[script], **device)


def test_by_keyboard_alone(open_lookbook):
    page = open_lookbook(has_touch=False)
    first = page.get_by_role("listitem").first.get_by_role("button").first

    def press(control):
        for _ in range(60):
            if control.evaluate("each => each === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(control).to_be_focused()
        expect(control).to_be_enabled()
        page.keyboard.press("Enter")

    press(first)
    expect(page.get_by_role("heading", name=TRICKY)).to_be_focused()
    press(button(page, "Next outfit"))
    expect(button(page, "Next outfit")).to_be_focused()
    description = page.locator(".close-up-description").text_content()
    expect(page.locator("#voice")).to_contain_text(description)
    press(button(page, "Favourite"))
    expect(button(page, "Favourite")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("ArrowLeft")
    press(button(page, "Delete"))
    confirm = page.get_by_role("dialog").get_by_role("button", name="Delete")
    expect(confirm).to_be_enabled()
    press(confirm)
    expect(page.locator("#voice")).to_have_text("The outfit has been deleted.")
    expect(page.get_by_text("1 of 13")).to_be_visible()
    page.keyboard.press("Escape")
    expect(first).to_be_focused()
    press(button(page, "Favourites"))
    expect(page.get_by_role("listitem")).to_have_count(1)


def test_back_leaves_the_close_up_before_the_lookbook(open_lookbook):
    page = open_lookbook()
    button(page, TRICKY).tap()
    expect(page.locator("[data-screen=look]")).to_be_visible()
    assert page.locator("img:not(.plate, .plate-layers img)").count() == 0
    page.go_back()
    expect(page.locator("[data-screen=lookbook]")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-screen=home]")).to_be_visible()


def test_two_tabs_keep_each_others_favourites(open_lookbook):
    page = open_lookbook()
    other = second_tab(page, page.url)
    other.get_by_role("button", name="Favourite:").nth(2).tap()
    button(page, "Continue here").tap()
    page.get_by_role("button", name="Favourite:").nth(3).tap()
    reload(other)
    expect(other.get_by_role("button", name="Favourite:", pressed=True)).to_have_count(2)


def every_state(page):
    """Goes through the lookbook, and pauses wherever it looks different."""
    yield "spread"
    for name in ("Favourites", "See all the outfits", "Favourite:", TRICKY, "Save a picture"):
        button(page, name).tap()
        if name in ("Favourites", TRICKY):
            yield name
    expect(button(page, "Save or share")).to_be_enabled()
    yield "export"
    for name in ("Close", "Delete"):
        button(page, name).tap()
    expect(page.locator("dialog [data-primary]")).to_be_enabled()
    yield "delete"
    page.evaluate("localStorage['haute-seat:lookbook:front'] = '{torn'")
    button(page, "Cancel").tap()
    expect(page.get_by_text("Part of the lookbook can’t be read")).to_be_visible()
    expect(button(page, "Go to the studio")).to_be_visible()
    yield "empty and damaged"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(open_lookbook, scheme):
    page = open_lookbook(color_scheme=scheme, reduced_motion="reduce")
    for state in every_state(page):
        assert accessibility_faults(page) == [], state


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_nothing_sticks_out_on_a_phone_with_double_size_text(open_lookbook, size):
    page = open_lookbook(size=size, reduced_motion="reduce")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for state in every_state(page):
        assert page.evaluate(STICKING_OUT) == [], state
