"""Whether stored theme packs slow set-up, and how restoring grows with them."""

from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, choose_game, visit, wait_for_offline_copy
from tests.game.fashion.theme_pack.stored import backup_of_packs

_KEYSTROKES = """field => Array.from({ length: 30 }, (_, n) => {
  field.value = `Ada ${n}`;
  const start = performance.now();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return performance.now() - start;
})"""
# From choosing the file to its outcome: the whole time, and the longest wait for a frame.
_TIME_THE_RESTORE = """() => { probes.restore = new Promise((resolve) => {
  addEventListener("change", async ({ timeStamp: start }) => {
    let [last, longest] = [start, 0];
    while (!document.querySelector(".restored")) {
      const now = await probes.nextPaint();
      [last, longest] = [now, Math.max(longest, now - last)];
    }
    resolve([last - start, longest]);
  }, { capture: true, once: true });
}); }"""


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
    page.get_by_role("button", name="Settings").tap()
    page.evaluate(_TIME_THE_RESTORE)
    page.get_by_label("Open a backup").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup_of_packs(packs)}
    )
    restore, pause = page.evaluate("probes.restore")
    page.get_by_role("button", name="Back", exact=True).tap()
    choose_game(page, "dress_for_the_occasion")
    page.get_by_label("Themes").select_option(label="Pack 0 (2,000)")
    key = median(page.get_by_label("Name of player 1").evaluate(_KEYSTROKES))
    page.evaluate("localStorage.clear()")
    page.close()
    return restore, pause, key
