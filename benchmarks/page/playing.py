"""Whole games: how soon each tap shows."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from statistics import median, quantiles
from typing import TypeAlias

from playwright.sync_api import Page

from benchmarks.page import last_release
from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, throttle_of, visit
from game import GAMES

# By the screen that was tapped, and the one that followed.
_Times: TypeAlias = dict[tuple[str, str], list[float]]

# Nobody taps again at once. The app uses this time to get the next screen ready.
_THINKING_MS = 500
_TAPS_A_SCREEN = 15
_WAIT = "autoplay.waitForNext().then(() => autoplay.screen())"
_AIM = """async () => {
  const control = await autoplay.waitForNext();
  control.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
  const ending = each => each.effect.getTiming().iterations !== Infinity;
  document.getAnimations().filter(ending).forEach(each => each.finish());
  do await probes.nextPaint();
  while (document.querySelector(".shield"));
  probes.lastTap = null;
  return probes.middleOf(control);
}"""


def taps(rig: Rig) -> list[Row]:
    by_step: _Times = defaultdict(list)
    released: _Times = defaultdict(list)
    stock: list[float] = []
    with last_release.hosted() as released_url:
        for game in GAMES:
            stock += _taps_on_one_button(rig)
            for url, times in ((rig.app_url, by_step), (released_url, released)):
                with replace(rig, app_url=url).setting_up(game) as page:
                    page.tap("[data-primary]")
                    _tap_to_the_end(page, times)
    print("Slowest taps, in ms (median, longest, count):")
    for step, each in sorted(by_step.items(), key=lambda item: -median(item[1])):
        print(f"  {' → '.join(step):42} {median(each):5.0f} {max(each):5.0f} {len(each):4}")
    ours, before = (list(chain(*times.values())) for times in (by_step, released))
    slow = [quantiles(ours, n=20)[-1]]
    opening = [t for (was, now), each in by_step.items() if was != now == "design" for t in each]
    return [
        Row(f"Tap to paint, 4× throttle, median of {len(ours)}", "ms", ours, stock, at_most=3),
        Row("The same, 95th percentile", "ms", slow, stock, at_most=6),
        Row("Opening the editor", "ms", opening, stock, at_most=6),
        Row(f"Tap to paint, against {last_release.COMMIT}", "ms", ours, before, at_most=0.7),
    ]


def _taps_on_one_button(rig: Rig) -> list[float]:
    with rig.browser() as context:
        page, _ = visit(context, rig.baseline_url)
        throttle = throttle_of(page)
        place = page.evaluate("probes.middleOf(document.querySelector('button'))")
        times = []
        for _ in range(_TAPS_A_SCREEN):
            page.wait_for_timeout(_THINKING_MS)
            times.append(_timed_tap(page, throttle, *place))
        return [time for time in times if time is not None]


def _tap_to_the_end(page: Page, by_step: _Times) -> None:
    throttle = throttle_of(page)
    timed: Counter[str] = Counter()
    while (screen := _screen_after_thinking(page)) != "results":
        if timed[screen] == _TAPS_A_SCREEN:
            page.evaluate(
                "screen => autoplay.playUntil(`main:not([data-screen=${screen}])`)", screen
            )
            continue
        timed[screen] += 1
        # A tap can miss, when a screen moves on by itself.
        if (time := _timed_tap(page, throttle, *page.evaluate(_AIM))) is not None:
            by_step[screen, page.evaluate("autoplay.screen()")].append(time)


def _screen_after_thinking(page: Page) -> str:
    """A show may end meanwhile, so the screen is read last."""
    page.evaluate(_WAIT)
    page.wait_for_timeout(_THINKING_MS)
    return str(page.evaluate(_WAIT))


def _timed_tap(page: Page, throttle: Callable[[int], object], x: float, y: float) -> float | None:
    throttle(4)
    page.touchscreen.tap(x, y)
    time: float | None = page.evaluate("probes.lastTap")
    throttle(1)
    return time
