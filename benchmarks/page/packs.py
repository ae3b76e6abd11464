"""Whether stored theme packs slow set-up or a restore, and a long list slows its editor."""

from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.page.figures import Row
from benchmarks.page.restoring import time_restore
from benchmarks.page.rig import Rig, choose_game, visit, wait_for_offline_copy
from game.fashion.themes import LARGEST_PACK, MOST_THEMES
from tests.game.fashion.theme_pack.stored import backup_of_packs

_KEYSTROKES = """field => Array.from({ length: 30 }, (_, n) => {
  field.value = `Ada ${n}`;
  const start = performance.now();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return performance.now() - start;
})"""
_PASTE = """(box, list) => {
  box.value = list;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
# Polling for this would add work of its own.
_FIRST_THEME_SHOWN = """start => new Promise((resolve) => {
  const look = () => document.querySelector(".pack-preview li")?.textContent.startsWith(start)
    && (watcher.disconnect(), probes.nextPaint().then(probes.nextPaint).then(resolve));
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  look();
})"""


def long_lists(rig: Rig) -> list[Row]:
    looks = [f"Look {n} at the harbour parade" for n in range(LARGEST_PACK // 20)]
    full = "\n".join(looks[:MOST_THEMES])
    huge = "\n".join(looks)[: LARGEST_PACK - 100]
    costs: dict[str, list[float]] = {full: [], huge: []}
    with rig.browser() as context:
        for _ in range(rig.repeats):
            for text, samples in costs.items():
                page, _ = visit(context, rig.app_url)
                wait_for_offline_copy(page)
                samples.append(_cost_of_a_key(page, text))
                page.evaluate("localStorage.clear()")
                page.close()
    measure = "A key in a list of 1 MB, against 2,000 themes"
    return [Row(measure, "ms", costs[huge], costs[full], at_most=2)]


def _cost_of_a_key(page: Page, text: str) -> float:
    """All the main thread's work from a key in the first theme until that is stored and shown."""
    page.get_by_role("button", name="Themes").tap()
    page.get_by_role("button", name="New pack").tap()
    page.locator("textarea").evaluate(_PASTE, text)
    page.evaluate(_FIRST_THEME_SHOWN, "Look")
    # The box keeps only the start of a very long list, and is drawn anew for that.
    page.locator("textarea").evaluate("box => { box.focus(); box.setSelectionRange(0, 0); }")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(e["value"]) for e in metrics if e["name"] == "TaskDuration")

    costs = []
    for typed in range(1, 6):
        before = busy_ms()
        page.keyboard.press("x")
        page.evaluate(_FIRST_THEME_SHOWN, "x" * typed)
        costs.append(busy_ms() - before)
    return median(costs)


def growth(rig: Rig) -> list[Row]:
    restores: dict[int, list[float]] = {1: [], 10: []}
    pauses: dict[int, list[float]] = {1: [], 10: []}
    keys: dict[int, list[float]] = {1: [], 10: []}
    with rig.browser() as context:
        for _ in range(rig.repeats):
            for packs in restores:
                restore, pause, key = _measured(context, rig.app_url, packs)
                restores[packs].append(restore)
                pauses[packs].append(pause)
                keys[packs].append(key)
    return [
        Row("A key in set-up, 10 full packs against 1", "ms", keys[10], keys[1], at_most=1.2),
        Row("Restoring those packs", "ms", restores[10], restores[1], at_most=10),
        Row("Its longest pause between frames", "ms", pauses[10], pauses[1], at_most=3),
    ]


def _measured(context: BrowserContext, url: str, packs: int) -> tuple[float, float, float]:
    page, _ = visit(context, url)
    wait_for_offline_copy(page)
    restore, pause = time_restore(page, backup_of_packs(packs))
    page.get_by_role("button", name="Back", exact=True).tap()
    choose_game(page, "dress_for_the_occasion")
    page.get_by_role("button", name="More choices").tap()
    page.get_by_label("Themes").select_option(label="Pack 0 (2,000)")
    key = median(page.get_by_label("Name of player 1").evaluate(_KEYSTROKES))
    page.evaluate("localStorage.clear()")
    page.close()
    return restore, pause, key
