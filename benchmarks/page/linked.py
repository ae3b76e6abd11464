"""How soon a move on one phone is on five other screens, against the same tap on a lone tablet.

Five phones and the tablet play Trendy, on the private network of the tests. A real device doesn't
share its processor with five others, as these browsers do. So the screen that is being timed has a
core to itself, as the lone tablet has, and the phones that the move doesn't pass through on its way
there are held still. They are sent it all the same. A second row leaves all six to share the cores.
"""

import os
import signal
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import PROBES, Rig
from e2e.linked.devices import context_in, launch_on, link, set_up
from e2e.linked.network import Network, why_not
from e2e.phones_driver import tap

_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
_MOVES_A_REPEAT = 3
_THINKING_MS = 500
# After the deal each device paints the cards once, and here six of them do so on one machine.
_PAINTING_MS = 15_000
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
        host.wait_for_timeout(_PAINTING_MS)
        alone, on_tablet, on_phone, together = [], [], [], []
        for _ in range(_MOVES_A_REPEAT * rig.repeats):
            with _own_core(lone, among=screens):
                alone.append(_timed_move(_about_to_play([lone]), [lone]))
            mover = _about_to_play(screens)
            with _own_core(host, among=screens), _held_still({*screens} - {mover, host}):
                on_tablet.append(_timed_move(mover, [host]))
            mover = _about_to_play(screens)
            # Of the phones, it has the most to draw.
            up_next = screens[1 + screens.index(mover) % len(phones)]
            with (
                _own_core(up_next, among=screens),
                _held_still({*screens} - {mover, host, up_next}),
            ):
                on_phone.append(_timed_move(mover, [up_next]))
            mover = _about_to_play(screens)
            together.append(_timed_move(mover, [each for each in screens if each is not mover]))
    slowest = max(on_tablet, on_phone, key=median)
    return [
        Row("A phone's move on the slowest of five screens", "ms", slowest, alone, at_most=2),
        Row("The same, with all six sharing the cores", "ms", together, alone),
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
    for screen in screens:
        screen.evaluate(_SETTLE)
    mover.wait_for_timeout(_THINKING_MS)
    return mover


def _timed_move(mover: Page, watched: Sequence[Page]) -> float:
    """From the tap that plays the card to the last of these screens' paints."""
    place = mover.evaluate("probes.middleOf(document.querySelector('[data-primary]'))")
    for screen in {mover, *watched}:
        screen.evaluate(_WATCH)
    mover.touchscreen.tap(*place)
    return float(max(screen.evaluate("painted") for screen in watched) - mover.evaluate("tapped"))


@contextmanager
def _own_core(timed: Page, among: Sequence[Page]) -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    own = {min(cores)}
    for screen in {timed, *among}:
        _confine(screen, own if screen is timed else cores - own or own)
    yield
    for screen in {timed, *among}:
        _confine(screen, cores)


def _confine(page: Page, cores: set[int]) -> None:
    """Every thread of its browser."""
    for process in _processes_of(page):
        for thread in Path(f"/proc/{process}/task").glob("*"):
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread.name), cores)


@contextmanager
def _held_still(pages: Iterable[Page]) -> Iterator[None]:
    with ExitStack() as held:
        for process in [each for page in pages for each in _processes_of(page)]:
            os.kill(process, signal.SIGSTOP)
            held.callback(os.kill, process, signal.SIGCONT)
        yield


def _processes_of(page: Page) -> list[int]:
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [each["id"] for each in processes]
