"""Whether a full lookbook slows the start, or its own opening."""

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, fill, visit, wait_for_offline_copy
from tests.web.pages.lookbook.filling import stored_lookbook


def growth(rig: Rig) -> list[Row]:
    starts: dict[int, list[float]] = {100: [], 1000: []}
    openings: dict[int, list[float]] = {100: [], 1000: []}
    with rig.browser() as small, rig.browser() as large:
        contexts = {100: small, 1000: large}
        for outfits, context in contexts.items():
            fill(context, rig.app_url, stored_lookbook(outfits))
        for _ in range(rig.repeats):
            for outfits, context in contexts.items():
                page, ready = visit(context, rig.app_url)
                wait_for_offline_copy(page)
                page.get_by_role("button", name="Lookbook").tap()
                openings[outfits].append(page.evaluate("probes.lastTap"))
                starts[outfits].append(ready)
                assert page.locator("[data-screen=lookbook] .look").count()
                page.close()
    return [
        Row("Ready, 1,000 outfits against 100", "ms", starts[1000], starts[100], at_most=1.2),
        Row("Opening that lookbook", "ms", openings[1000], openings[100], at_most=1.2),
    ]
