import argparse
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page import (
    dragging,
    linked,
    lookbook,
    memory,
    packs,
    playing,
    records,
    restoring,
    shows,
    starting,
)
from benchmarks.page.baseline import BaselineHost
from benchmarks.page.figures import Row, table
from benchmarks.page.rig import Rig
from e2e.hosting import Host

GROUPS = {
    "start": starting.start_up,
    "size": starting.size,
    "drag": dragging.frame_rates,
    "shows": shows.frame_rates,
    "taps": playing.taps,
    "linked": linked.moves,
    "lookbook": lookbook.growth,
    "packs": packs.growth,
    "lists": packs.long_lists,
    "records": records.growth,
    "restore": restoring.growth,
    "memory": memory.growth,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description="Measure the built site.")
parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
parser.add_argument("--repeats", type=int, default=5, help="samples of each (default: 5)")
options = parser.parse_args()
if unknown := set(options.groups) - set(GROUPS):
    parser.error(f"no such group: {', '.join(sorted(unknown))}")
if options.repeats < 1:
    parser.error("--repeats must be at least 1")

rows: list[Row] = []
with (
    sync_playwright() as playwright,
    tempfile.TemporaryDirectory() as folder,
    BaselineHost(Path(folder)) as baseline,
    Host() as app,
):
    rig = Rig(playwright, app.url, baseline.url, options.repeats)
    with rig.browser() as context:
        print(f"Chromium {context.browser and context.browser.version}, {os.cpu_count()} cores")
    for name in options.groups or GROUPS:
        print(f"Measuring: {name}", file=sys.stderr)
        rows += GROUPS[name](rig)
print(table(rows))
sys.exit(not all(row.is_met for row in rows))
