"""`make screenshots`: every stop of the tour at every size, or every show as a strip."""

import argparse
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, sync_playwright

from e2e.chromium import launch
from e2e.driving import TIMEOUT_MS, wait_until_ready
from e2e.hosting import Host, missing
from e2e.tour import CROWD, FAMILY, FULL_HOUSE, SIZES, sizes_for, stops
from e2e.tour.guide import (
    FIRST_TO_FAIL,
    GUIDE_SCRIPT,
    Guide,
    enlarge_text,
    photograph,
    resize,
)
from e2e.tour.scout import Stop
from e2e.tour.shows import moments
from haute_seat.places import CHECKOUT
from tools import readme_picture, strips
from web.words.catalogue import LANGUAGES, PSEUDO

# The columns and rows of a sheet, for each size.
_SHEETS = {"tablet-upright": (3, 2), "phone-sideways": (2, 4)}
_SHEETS |= dict.fromkeys(("phone", "phone-short", "phone-small"), (5, 2))
_USUAL_SHEET = (2, 3)
_GUTTER, _LABEL = 16, 36


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make screenshots ARGS=...", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only stops whose name matches")
    parser.add_argument("--size", action="append", choices=SIZES, help="only this size")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--forced-colours", action="store_true")
    parser.add_argument("--large-text", action="store_true", help="200%% of the usual size")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--language", choices=[*LANGUAGES, PSEUDO], default="en")
    parser.add_argument("--pseudo-language", action="store_const", const=PSEUDO, dest="language")
    parser.add_argument("--readme", action="store_true", help="make docs/screenshot.jpg instead")
    parser.add_argument("--reveal", action="store_true", help="make docs/reveal.gif instead")
    parser.add_argument("--strips", action="store_true", help="film the shows instead")
    parser.add_argument("--frames", type=int, default=16, help="in a strip (default: 16)")
    options = parser.parse_args()
    if options.readme or options.reveal:
        return options
    if options.strips:
        every = moments(CROWD if options.long_names else FULL_HOUSE)
        options.moments = [each for each in every if re.search(options.pattern, each.stop.name)]
        if not options.moments:
            parser.error(f"no show matches. There are: {' '.join(e.stop.name for e in every)}")
        if options.frames < 1:
            parser.error("--frames must be at least 1")
        return options
    options.stops = [
        stop
        for stop in stops(CROWD if options.long_names else FAMILY)
        if re.search(options.pattern, stop.name)
    ]
    if not options.stops and not re.search(options.pattern, "start-failed"):
        parser.error(f"no stop matches. There are: {' '.join(stop.name for stop in stops())}")
    return options


@contextmanager
def _device(options: argparse.Namespace) -> Iterator[tuple[Host, Page]]:
    with (
        Host() as host,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = browser.new_page(
            has_touch=True,
            service_workers="block",
            reduced_motion="reduce",
            color_scheme="dark" if options.dark else "light",
            forced_colors="active" if options.forced_colours else "none",
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(GUIDE_SCRIPT)
        page.goto(host.url)
        wait_until_ready(page)
        if options.large_text:
            enlarge_text(page, 200)
        yield host, page


def _visits(
    options: argparse.Namespace, host: Host, page: Page
) -> Iterator[tuple[str, Stop | None]]:
    """Yields the name and the stop of each screen while it is on show."""
    guide = Guide(page)
    for stop in options.stops:
        guide.go_to(stop, options.language)
        yield stop.name, stop
    if re.search(options.pattern, "start-failed"):
        host.faults[FIRST_TO_FAIL] = missing
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
        page.goto(host.url)
        page.locator("[data-screen=start-failed]").wait_for()
        yield "start-failed", None


def _sheets(size: str, pictures: list[Path], folder: Path) -> None:
    columns, rows = _SHEETS.get(size, _USUAL_SHEET)
    width, height = SIZES[size][0] + _GUTTER, SIZES[size][1] + _LABEL
    font = ImageFont.load_default(_LABEL - 10)
    for number, first in enumerate(range(0, len(pictures), columns * rows), 1):
        batch = pictures[first : first + columns * rows]
        sheet = Image.new("RGB", (columns * width, -(-len(batch) // columns) * height), "#444")
        for place, picture in enumerate(batch):
            x, y = place % columns * width, place // columns * height
            ImageDraw.Draw(sheet).text((x + 4, y + 3), picture.stem, font=font)
            sheet.paste(Image.open(picture), (x, y + _LABEL))
        sheet.save(folder / f"{size}-{number:02}.jpg", quality=88)


def main() -> None:
    options = _options()
    with _device(options) as (host, page):
        if options.readme:
            print(f"Wrote {readme_picture.draw(page)}")
            return
        if options.reveal:
            print(f"Wrote {readme_picture.draw_moving(page)}")
            return
        folder = CHECKOUT / "screenshots"
        shutil.rmtree(folder, ignore_errors=True)
        if options.strips:
            sizes, language = options.size or ["tablet", "phone"], options.language
            count = strips.record(page, options.moments, sizes, language, options.frames, folder)
            print(f"Wrote {count} strips to {folder}")
            return
        taken: dict[str, list[Path]] = {size: [] for size in options.size or SIZES}
        for name, stop in _visits(options, host, page):
            for size in sizes_for(stop, taken):
                resize(page, SIZES[size])
                taken[size].append(folder / size / f"{name}.jpg")
                photograph(page, path=taken[size][-1], quality=90)
    for size, pictures in taken.items():
        _sheets(size, pictures, folder)
    print(f"Wrote {sum(map(len, taken.values()))} screenshots and their sheets to {folder}")


if __name__ == "__main__":
    main()
