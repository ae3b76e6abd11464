"""Each moment of the show as a strip of frames, to judge its timing as an animator would."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page

from e2e.tour import SIZES
from e2e.tour.guide import Guide, photograph, resize, stop_time
from e2e.tour.shows import Moment

_STRIP_WIDTH, _GUTTER, _LABEL = 2400, 8, 24


def record(
    page: Page, moments: Iterable[Moment], sizes: list[str], language: str, frames: int, to: Path
) -> int:
    stop_time(page)
    guide, count = Guide(page), 0
    for stop, milliseconds in moments:
        for size in sizes:
            resize(page, SIZES[size])
            guide.go_to(stop, language)
            (to / size).mkdir(parents=True, exist_ok=True)
            shots = film(page, frames, milliseconds // frames, "jpeg")
            _strip(shots).save(to / size / f"{stop.name}.jpg", quality=88)
            count += 1
    return count


def film(page: Page, frames: int, step: int, kind: str) -> dict[int, Image.Image]:
    """By the time in milliseconds. `kind` is "jpeg", which is quicker, or "png"."""
    shots: dict[int, Image.Image] = {}
    for frame in range(1, frames + 1):
        page.evaluate("milliseconds => tour.advance(milliseconds)", step)
        shots[frame * step] = Image.open(BytesIO(photograph(page, type=kind)))
    return shots


def _strip(shots: Mapping[int, Image.Image]) -> Image.Image:
    full_width, full_height = next(iter(shots.values())).size
    columns = 4 if full_width > full_height else 8
    width = _STRIP_WIDTH // columns - _GUTTER
    height = width * full_height // full_width
    rows = -(-len(shots) // columns)
    strip = Image.new("RGB", (_STRIP_WIDTH, rows * (height + _LABEL)), "#444")
    for place, (time, shot) in enumerate(shots.items()):
        x, y = place % columns * (width + _GUTTER), place // columns * (height + _LABEL)
        font = ImageFont.load_default(_LABEL - 6)
        ImageDraw.Draw(strip).text((x + 4, y + 2), f"{time / 1000:.2f} s", font=font)
        strip.paste(shot.resize((width, height), Image.Resampling.LANCZOS), (x, y + _LABEL))
    return strip
