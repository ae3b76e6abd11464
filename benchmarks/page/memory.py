"""Whether the page's whole process grows with play, pictures included. It needs Linux."""

import re
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, choose_game, fill, visit, wait_for_offline_copy
from e2e.driving import AUTOPLAY, QUICK_TIMERS
from game import GAMES
from tests.web.pages.lookbook.filling import stored_lookbook

_GAMES, _CLOSE_UPS = 6, 250
_AT_REST_MS = 3000
# People are slower than the painting of their pictures, so each screen waits for its own.
_PLAY = """async () => {
  while (autoplay.screen() !== "results") {
    await probes.picturesPainted();
    const control = await autoplay.waitForNext();
    if (autoplay.screen() !== "results") control.click();
  }
  await probes.picturesPainted();
}"""


def growth(rig: Rig) -> list[Row]:
    with rig.browser(pixel_ratio=2) as context:
        context.add_init_script(QUICK_TIMERS)
        context.add_init_script(path=AUTOPLAY)
        page, _ = visit(context, rig.app_url)
        wait_for_offline_copy(page)
        home = _megabytes(page)
        for game in [*GAMES, *reversed(list(GAMES))][:_GAMES]:
            choose_game(page, game)
            page.evaluate(_PLAY)
            page.get_by_role("button", name="Home", exact=True).last.tap()
        played = _rows("The process after six games, against home", page, home)
    with rig.browser(pixel_ratio=2) as context:
        fill(context, rig.app_url, stored_lookbook(_CLOSE_UPS))
        page, _ = visit(context, rig.app_url)
        wait_for_offline_copy(page)
        home = _megabytes(page)
        page.get_by_role("button", name="Lookbook").tap()
        page.locator("[data-screen=lookbook] .look button").first.tap()
        seen = set()
        for _ in range(_CLOSE_UPS):
            page.evaluate("probes.picturesPainted()")
            seen.add(page.locator("img.plate").first.get_attribute("src"))
            page.keyboard.press("ArrowRight")
        assert len(seen) == _CLOSE_UPS, len(seen)
        return played + _rows("The process after 250 close-ups, against home", page, home)


def _rows(measure: str, page: Page, home: list[float]) -> list[Row]:
    """The second tells what the page still holds from what only waits for the collector."""
    as_it_is = Row(measure, "MB", _megabytes(page), home, 1.5)
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    return [as_it_is, Row("The same after a garbage collection", "MB", _megabytes(page), home)]


def _megabytes(page: Page) -> list[float]:
    """What is resident for the page's renderer, which is the browser's largest."""
    page.wait_for_timeout(_AT_REST_MS)
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer")
    sizes = (re.findall(r"VmRSS:\s*(\d+)", each.read_text()) for each in reports)
    return [max(int(size) for (size,) in sizes) / 1000]
