"""Whole games: how soon each tap shows."""

from collections import Counter, defaultdict
from collections.abc import Callable
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, throttle_of, visit
from game import GAMES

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
    by_step: dict[str, list[float]] = defaultdict(list)
    stock: list[float] = []
    for game in GAMES:
        with rig.setting_up(game) as page:
            page.tap("[data-primary]")
            stock += _taps_on_one_button(rig)
            _tap_to_the_end(page, by_step)
    print("Slowest taps, in ms (median, longest, count):")
    for step, times in sorted(by_step.items(), key=lambda item: -median(item[1]))[:12]:
        print(f"  {step:42} {median(times):5.0f} {max(times):5.0f} {len(times):4}")
    ours = [time for times in by_step.values() for time in times]
    slow = [quantiles(ours, n=20)[-1]]
    return [
        Row(f"Tap to paint, 4× throttle, median of {len(ours)}", "ms", ours, stock, at_most=3),
        Row("The same, 95th percentile", "ms", slow, stock, at_most=6),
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


def _tap_to_the_end(page: Page, by_step: dict[str, list[float]]) -> None:
    throttle = throttle_of(page)
    timed: Counter[str] = Counter()
    while (screen := page.evaluate(_WAIT)) != "results":
        if timed[screen] == _TAPS_A_SCREEN:
            page.evaluate(
                "screen => autoplay.playUntil(`main:not([data-screen=${screen}])`)", screen
            )
            continue
        timed[screen] += 1
        page.wait_for_timeout(_THINKING_MS)
        # A tap can miss, when a screen moves on by itself.
        if (time := _timed_tap(page, throttle, *page.evaluate(_AIM))) is not None:
            by_step[f"{screen} → {page.evaluate('autoplay.screen()')}"].append(time)


def _timed_tap(page: Page, throttle: Callable[[int], object], x: float, y: float) -> float | None:
    throttle(4)
    page.touchscreen.tap(x, y)
    time: float | None = page.evaluate("probes.lastTap")
    throttle(1)
    return time
