"""Opens Chromium on a profile, and reads times from the page's own clock."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright

from e2e.chromium import launch_on_profile
from e2e.driving import AUTOPLAY, QUICK_TIMERS, TABLET, TIMEOUT_MS

PROBES = Path(__file__).with_name("probes.js")
# Chromium is busy with itself for a moment after it opens.
_SETTLE_MS = 1000


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    app_url: str
    baseline_url: str
    repeats: int

    @contextmanager
    def browser(self, profile: str | None = None, pixel_ratio: int = 1) -> Iterator[BrowserContext]:
        """A new Chromium, on a new profile unless one is given."""
        with tempfile.TemporaryDirectory() as new_profile:
            context = launch_on_profile(
                self.playwright,
                profile or new_profile,
                viewport={"width": TABLET[0], "height": TABLET[1]},
                has_touch=True,
                device_scale_factor=pixel_ratio,
            )
            with context:
                context.set_default_timeout(TIMEOUT_MS)
                context.add_init_script(path=PROBES)
                context.pages[0].wait_for_timeout(_SETTLE_MS)
                yield context

    @contextmanager
    def setting_up(self, game: str) -> Iterator[Page]:
        """A page on this game's set-up screen, where the pauses between turns are cut short."""
        with self.browser() as context:
            context.add_init_script(QUICK_TIMERS)
            context.add_init_script(path=AUTOPLAY)
            page, _ = visit(context, self.app_url)
            wait_for_offline_copy(page)
            choose_game(page, game)
            yield page


def choose_game(page: Page, game: str) -> None:
    page.tap(f"[data-game={game}]")
    if game == "trendy":
        page.get_by_role("button", name="One round").tap()


def visit(context: BrowserContext, url: str) -> tuple[Page, float]:
    """A new tab with Python ready, and the milliseconds from navigation to then."""
    page = context.new_page()
    page.goto(url, wait_until="commit")
    return page, page.evaluate("probes.ready")


def fill(context: BrowserContext, url: str, texts: dict[str, str]) -> None:
    """Put these in a profile's localStorage, once it has its offline copy."""
    page, _ = visit(context, url)
    wait_for_offline_copy(page)
    page.evaluate("texts => { Object.assign(localStorage, texts); }", texts)
    page.close()


def wait_for_offline_copy(page: Page) -> None:
    page.locator("[data-offline=ready]").wait_for()


def throttle_of(page: Page) -> Callable[[int], object]:
    """A function that makes this page's main thread so many times slower."""
    session = page.context.new_cdp_session(page)
    return lambda rate: session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
