"""Seeded random taps through every mode, with double taps, Back, reloads and a turning screen."""

from random import Random

import pytest

from e2e.any_game import CHOICES, PRIMARY, screen, seeded, start, step, wait_for_a_way_on
from e2e.driving import reload
from game import GAMES

SIZES = ((1180, 820), (820, 1180), (390, 844), (844, 390))
_SOMEWHERE_ON = """([selector, pick]) => {
  const front = document.querySelector("dialog[open]") ?? document;
  const all = front.querySelectorAll(selector);
  const target = all[Math.floor(pick * all.length)];
  target?.scrollIntoView({ block: "nearest" });
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# The results come by themselves, so a tap that was aimed at the finale may lead on from them.
_NOTING_THE_RESULTS = """new MutationObserver(() => {
  if (document.querySelector("main[data-screen=results]")) sessionStorage.hasEnded = "yes";
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-screen"] });"""


def tap(page, rng, selector, times=1):
    if point := page.evaluate(_SOMEWHERE_ON, [selector, rng.random()]):
        for _ in range(times):
            page.touchscreen.tap(*point)


def turn(page, rng):
    width, height = rng.choice(SIZES)
    page.set_viewport_size({"width": width, "height": height})


def go_back(page, rng):
    if "#" in page.url:
        page.go_back()


MISCHIEF = {
    lambda page, rng: tap(page, rng, "button:enabled, [data-stage]"): 12,
    lambda page, rng: tap(page, rng, "button:enabled", times=2): 4,
    lambda page, rng: tap(page, rng, f"{PRIMARY}, {CHOICES}", times=2): 8,
    turn: 3,
    go_back: 3,
    lambda page, rng: reload(page): 1,
}


def return_to_the_game(page, address):
    """As a player would: close what is open, or continue from home."""
    if page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
        page.locator("dialog[open]").wait_for(state="detached")
    if page.url != address:
        page.evaluate("address => location.assign(address)", address)
        page.wait_for_url(address)


@pytest.mark.parametrize("game", GAMES)
def test_random_taps_reach_the_end_of_the_game_and_never_the_error_screen(open_page, game):
    rng = Random(game)
    page = open_page(init_scripts=[seeded(1), _NOTING_THE_RESULTS])
    address = start(page, game).url
    for _ in range(3000):
        assert screen(page) != "error", page.locator("main").text_content()
        return_to_the_game(page, address)
        if page.evaluate("sessionStorage.hasEnded"):
            break
        wait_for_a_way_on(page)
        if rng.random() < 0.3:
            rng.choices(list(MISCHIEF), list(MISCHIEF.values()))[0](page, rng)
        else:
            step(page, rng)
    else:
        pytest.fail(f"The game never ended. It stopped at {screen(page)}.")
