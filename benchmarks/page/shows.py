"""The frame rate while a show plays, from the tap that starts it."""

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, fill, throttle_of, visit
from e2e.tour import FULL_HOUSE
from e2e.tour.shows import Moment, moments

# The last step to each of these moments is the tap that starts it.
_MEASURED = {
    "reveal-everyone": "A six-player reveal, 4× throttle",
    "trendy-breakthrough": "A five-player breakthrough, 4× throttle",
}
# The next screen's pictures are painted while the table looks at this one.
_PAINTING_MS = 3000
_PRESS = """message => [...document.querySelectorAll("[data-do]")]
  .find(each => each.dataset.do === message).click()"""
_PLAY = f"""([message, milliseconds]) => {{
  requestAnimationFrame(() => setTimeout({_PRESS}, 0, message));
  return probes.frameRate(() => true, milliseconds);
}}"""


def frame_rates(rig: Rig) -> list[Row]:
    by_name, rows = {each.stop.name: each for each in moments(FULL_HOUSE)}, []
    for name, measure in _MEASURED.items():
        playing, empty = zip(*(_rates(rig, by_name[name]) for _ in range(rig.repeats)), strict=True)
        rows.append(Row(measure, "fps", playing, empty, at_least=0.95))
    return rows


def _rates(rig: Rig, moment: Moment) -> tuple[float, float]:
    """During the show, and with nothing going on just before it."""
    *earlier, last = (step.arguments[0] for step in moment.stop.steps)
    with rig.browser() as context:
        fill(context, rig.app_url, moment.stop.stored)
        page, _ = visit(context, f"{rig.app_url}#{moment.stop.address}")
        page.locator("main:is(.fashion, .trendy)").wait_for()
        for message in earlier:
            page.evaluate(_PRESS, message)
        page.wait_for_timeout(_PAINTING_MS)
        throttle_of(page)(4)
        empty = page.evaluate("probes.frameRate(() => true)")
        playing = page.evaluate(_PLAY, [last, moment.milliseconds])
        assert page.locator(f"main[data-screen={moment.stop.screen}]").count()
    return playing, empty
