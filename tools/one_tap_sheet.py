"""Draws every one-tap result for every pair of templates, a row to a pair: `make one-tap-sheet`."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from playwright.sync_api import sync_playwright

from e2e.chromium import launch
from game.fashion.outfit import Outfit
from haute_seat.places import CHECKOUT
from tools.one_taps import PAIRS, of_cards, of_shapes, of_templates
from web.plate.drawing import draw_outfit
from web.ui.markup import Markup, join, tag

_Row: TypeAlias = Iterable[tuple[str, Outfit]]

_ROWS_A_PAGE = 11
_STYLE = Markup("""
body { margin: 8px; background: #f6f0e6; color: #1d1820; font: 10px sans-serif }
section { display: flex; flex-wrap: wrap }
figure { width: 94px; margin: 0; overflow: hidden; text-align: center; white-space: nowrap }
svg { display: block }
""")


def pages() -> Iterator[tuple[str, Sequence[_Row]]]:
    for name, results in (("templates", of_templates), ("cards", of_cards)):
        for number, start in enumerate(range(0, len(PAIRS), _ROWS_A_PAGE), 1):
            yield f"{name}-{number}", [results(pair) for pair in PAIRS[start:][:_ROWS_A_PAGE]]
    # A shape's spots are the same on every pair, so one slim and one wide outfit show them.
    yield "shapes", [of_shapes(("t-shirt", "slim-trousers")), of_shapes(("cape", "ball-skirt"))]


def draw_page(rows: Iterable[_Row]) -> Markup:
    prefixes = (f"o{n}" for n in count())

    def figure(caption: str, outfit: Outfit) -> Markup:
        picture = draw_outfit(outfit, prefix=next(prefixes), viewBox="-270 -480 560 1020")
        return tag("figure", picture, caption)

    sections = (tag("section", (figure(*each) for each in row)) for row in rows)
    return join(Markup("<!doctype html>"), tag("style", _STYLE), sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=CHECKOUT / "build/one-taps", help="a folder")
    folder = parser.parse_args().to
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        source = Path(temporary) / "sheet.html"
        with launch(playwright) as browser:
            page = browser.new_page(viewport={"width": 2400, "height": 600})
            for name, rows in pages():
                source.write_text(draw_page(rows), encoding="utf-8")
                page.goto(source.as_uri(), timeout=120_000)
                page.screenshot(path=folder / f"{name}.jpg", full_page=True, timeout=120_000)
    print(f"Drew the sheets in {folder}")


if __name__ == "__main__":
    main()
