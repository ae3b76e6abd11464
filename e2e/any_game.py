"""Plays any game by the page's hooks alone: data-game, data-screen, data-choice, data-primary."""

from random import Random

from playwright.sync_api import expect

PRIMARY = "main [data-primary]:enabled"
CHOICES = "main [data-choice]:enabled"


def seeded(seed):
    """An init script that makes the app's chance, and so every deal, the same in each run."""
    return f"""if (location.protocol !== "about:") {{
      sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
      let state = {seed} + 7919 * sessionStorage.loads;
      crypto.getRandomValues = (array) => {{
        array.forEach((_, at) => {{ array[at] = (state = state * 48271 % 2147483647) >> 8; }});
        return array;
      }};
    }}"""


def screen(page):
    return page.locator("main").get_attribute("data-screen")


def start(page, game):
    page.locator(f"[data-game={game}]").tap()
    page.locator(PRIMARY).tap()
    expect(page.locator("main")).not_to_have_attribute("data-screen", "setup")
    return page


def wait_for_a_way_on(page):
    """A screen with nothing to tap, and no timer that brings something, is a dead end."""
    expect(page.locator(f"{PRIMARY}, {CHOICES}").first).to_be_visible()


def step(page, rng):
    """One press. It is made in the page, as a timer may take a button away at any moment."""
    wait_for_a_way_on(page)
    page.evaluate(
        """([primary, choices, pick]) => {
          // A finale may just have led here by itself.
          if (document.querySelector("[data-screen=results]")) return;
          const all = document.querySelectorAll(choices);
          (document.querySelector(primary) ?? all[Math.floor(pick * all.length)])?.click();
        }""",
        [PRIMARY, CHOICES, rng.random()],
    )


def play(page, steps=2000, until="results", seed=0):
    rng = Random(seed)
    for _ in range(steps):
        if screen(page) == until:
            break
        step(page, rng)
    return page
