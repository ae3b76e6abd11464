"""Whether the time that a backup takes to open grows faster than the backup."""

from playwright.sync_api import Page

from benchmarks.page.figures import Row
from benchmarks.page.rig import Rig, visit, wait_for_offline_copy
from tests.web.pages.records.filling import with_records
from tests.web.storage.backups import backup_of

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
    """Whole games of all four kinds with their outfits, and older results."""
    backups = {size: backup_of(with_records(200 * size, whole=4 * size)) for size in (1, 10)}
    times: dict[int, list[float]] = {size: [] for size in backups}
    with rig.browser() as context:
        for _ in range(rig.repeats):
            for size, backup in backups.items():
                page, _ = visit(context, rig.app_url)
                wait_for_offline_copy(page)
                times[size].append(time_restore(page, backup)[0])
                assert f"Added {4 * size} games" in page.locator(".restored").inner_text()
                page.evaluate("localStorage.clear()")
                page.close()
    measure = "Restoring 40 games and 2,000 results, against a tenth"
    return [Row(measure, "ms", times[10], times[1], at_most=10)]


def time_restore(page: Page, backup: bytes) -> tuple[float, float]:
    """From choosing the file to its outcome: the whole time, and the longest wait for a frame."""
    page.get_by_role("button", name="Settings").tap()
    page.evaluate(_TIME_THE_RESTORE)
    page.get_by_label("Open a backup").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    )
    whole, longest_pause = page.evaluate("probes.restore")
    return whole, longest_pause
