"""How soon a move on one phone is on five other screens, against the same tap on a lone tablet.

Five phones and the tablet play Trendy, on the private network of the tests. Real devices each have
cores of their own, and these six browsers share a few. So a move is timed in two ways: with all of
them drawing at once, and with three phones stopped until the tablet and the next player's phone,
which have the most to draw, are done.
"""

import os
import signal
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import PROBES, Rig
from e2e.linked.devices import context_in, launch_on, link, set_up
from e2e.linked.network import Network, why_not
from e2e.phones_driver import tap

_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
_MOVES_A_REPEAT = 3
_THINKING_MS = 500
_SETTLE = """async () => {
  document.getAnimations()
    .filter(each => each.effect.getTiming().iterations !== Infinity)
    .forEach(each => each.finish());
  do await probes.nextPaint();
  while (document.querySelector(".shield"));
}"""
# The moment of the next tap, and of the first paint after the page has changed.
_WATCH = """() => {
  const now = performance.timeOrigin;
  addEventListener("click", event => (window.tapped = now + event.timeStamp), true);
  window.painted = new Promise(resolve => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      probes.nextPaint().then(at => resolve(now + at));
    });
    observer.observe(document.querySelector("#app"), {subtree: true, childList: true});
  });
}"""


def moves(rig: Rig) -> list[Row]:
    if reason := why_not():
        print(f"Linked phones weren't measured: no network namespace, as {reason}")
        return []
    with Network() as network, tempfile.TemporaryDirectory() as folder, ExitStack() as browsers:

        def device(*, is_tablet: bool) -> Page:
            browser = launch_on(network.add(), rig.playwright, Path(folder))
            context = context_in(browsers.enter_context(browser), is_tablet=is_tablet)
            context.add_init_script(path=PROBES)
            page: Page = context.new_page()
            return page

        lone = device(is_tablet=True)
        _deal(lone, {})
        phones = {name: device(is_tablet=False) for name in _NAMES}
        host = device(is_tablet=True)
        _deal(host, phones)
        screens = [host, *phones.values()]
        alone, together, apart = [], [], []
        for _ in range(_MOVES_A_REPEAT * rig.repeats):
            with _stopped(screens):
                alone.append(_timed_move(_about_to_play([lone]), [lone]))
            mover = _about_to_play(screens)
            together.append(_timed_move(mover, [each for each in screens if each is not mover]))
            mover = _about_to_play(screens)
            up_next = screens[1 + screens.index(mover) % len(phones)]
            with _stopped([each for each in screens if each not in (host, mover, up_next)]):
                apart.append(_timed_move(mover, [host, up_next]))
    return [
        Row("A phone's move, on the tablet and the next phone", "ms", apart, alone, at_most=2),
        Row("The same, on five screens that share the cores", "ms", together, alone),
    ]


def _deal(tablet: Page, phones: dict[str, Page]) -> None:
    set_up(tablet, "trendy", _NAMES)
    if phones:
        link(tablet, phones)
    tap(tablet, "Start the game")


def _about_to_play(screens: Sequence[Page]) -> Page:
    """The screen whose turn it is, with a card picked, once all have come to rest."""
    while not (movers := [s for s in screens if s.locator("[data-screen=trendy-turn]").count()]):
        screens[0].evaluate("document.querySelector('[data-primary]')?.click()")
    (mover,) = movers
    mover.locator("main [data-choice]").first.evaluate("card => card.click()")
    mover.wait_for_timeout(_THINKING_MS)
    for screen in screens:
        screen.evaluate(_SETTLE)
    return mover


def _timed_move(mover: Page, watched: Sequence[Page]) -> float:
    """From the tap that plays the card to the last of these screens' paints."""
    place = mover.evaluate("probes.middleOf(document.querySelector('[data-primary]'))")
    for screen in {mover, *watched}:
        screen.evaluate(_WATCH)
    mover.touchscreen.tap(*place)
    return float(max(screen.evaluate("painted") for screen in watched) - mover.evaluate("tapped"))


@contextmanager
def _stopped(screens: Sequence[Page]) -> Iterator[None]:
    """A phone is sent the move like any other, and reads it afterwards."""
    renderers = [process for screen in screens for process in _renderers_of(screen)]
    try:
        for process in renderers:
            os.kill(process, signal.SIGSTOP)
        yield
    finally:
        for process in renderers:
            os.kill(process, signal.SIGCONT)


def _renderers_of(page: Page) -> list[int]:
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in processes if process["type"] == "renderer"]
