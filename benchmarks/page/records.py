"""Whether years of records slow the start."""

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, fill, visit, wait_for_offline_copy
from tests.web.pages.records.filling import stored_records


def growth(rig: Rig) -> list[Row]:
    starts: dict[int, list[float]] = {200: [], 2000: []}
    with rig.browser() as small, rig.browser() as large:
        contexts = {200: small, 2000: large}
        for games, context in contexts.items():
            fill(context, rig.app_url, stored_records(games))
        for _ in range(rig.repeats):
            for games, context in contexts.items():
                page, ready = visit(context, rig.app_url)
                wait_for_offline_copy(page)
                assert page.locator(".home-last").count()
                starts[games].append(ready)
                page.close()
    return [Row("Ready, 2,000 games against 200", "ms", starts[2000], starts[200], at_most=1.2)]
