"""Small steps that any browser test may need."""

import json
import os
from textwrap import dedent

from playwright.sync_api import expect

from haute_seat.places import CHECKOUT

TABLET = (1180, 820)
# Long, because it is only ever reached by a test that is failing or a machine that is busy.
TIMEOUT_MS = int(os.environ.get("E2E_TIMEOUT_MS", 60_000))

AUTOPLAY = CHECKOUT / "e2e/autoplay.js"
QUICK_TIMERS = """{
  const real = setTimeout;
  window.setTimeout = (run, ms, ...rest) => real(run, ms >= 200 ? ms / 20 : ms, ...rest);
}"""

_SKIP_MOTION = """document.getAnimations()
  .filter(each => each.effect.getTiming().iterations !== Infinity).forEach(each => each.finish())"""
_SKIP_BEATS = """async () => {
  for (let skip; (skip = document.querySelector("[data-skip]")); ) {
    skip.click();
    await new Promise(resume => setTimeout(resume));
  }
}"""
_WAY_TO = """target => target === document.activeElement ? null
  : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""
_RUN_PYTHON = """async code => {
  const { whenDefined } = await import(new URL("pyscript/core.js", location));
  const { interpreter } = await whenDefined("py");
  return interpreter.runPythonAsync(code, { globals: interpreter.toPy({}) })
    .catch(error => Promise.reject(error.message));
}"""


def wait_until_ready(page):
    """Wait for Python to answer any tap at once, as after a reload. A failed start says why."""
    page.locator("html[data-ready][data-whole], [data-screen=start-failed]").first.wait_for(
        state="attached", timeout=2 * TIMEOUT_MS
    )
    failure = page.locator("[data-screen=start-failed]")
    assert not failure.count(), failure.text_content()


def holding_timers(longer_than):
    """An init script. While `sessionStorage.hold` is set, a computer's pause never ends."""
    return f"""{{
      const set = setTimeout;
      window.setTimeout = (run, ms) =>
        (ms > {longer_than} && sessionStorage.hold ? 0 : set(run, ms));
    }}"""


def reload(page):
    page.reload()
    wait_until_ready(page)


def skip_beats(page):
    """To where the show comes to rest. A tap from outside might land on what follows it."""
    page.evaluate(_SKIP_BEATS)


def second_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    wait_until_ready(tab)
    return tab


def to_computer(page, number, level):
    """At set-up, in English. Seats count from 1."""
    page.get_by_label(f"Who plays seat {number}").tap()
    page.locator("dialog [data-do*=seat_computer]").first.tap()
    page.locator(".setup-seat").nth(number - 1).locator("select").select_option(level)


def tab_to(control):
    """Forwards or backwards, whichever way it lies."""
    expect(control).to_be_enabled()
    for _ in range(80):
        if not (key := control.evaluate(_WAY_TO)):
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {control}")


def accessibility_faults(page):
    """What axe-core finds wrong with the page as it stands, a line for each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((CHECKOUT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    # Words that are still fading in have too little contrast.
    page.evaluate(_SKIP_MOTION)
    violations = page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(result => result.violations)"
    )
    return [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in violations
        for node in violation["nodes"]
    ]


def run_python(page, code):
    """Run code in the page's own Python, and give back what it leaves in `result`."""
    report = "__import__('json').dumps(globals().get('result'))"
    return json.loads(page.evaluate(_RUN_PYTHON, f"{dedent(code)}\n{report}"))
