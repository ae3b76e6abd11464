"""The README's pictures: Trendy's table beside the editor, and a reveal that moves."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import Page

from e2e.tour import FAMILY, SIZES, games, places
from e2e.tour.guide import Guide, photograph, resize, stop_time
from e2e.tour.shows import dress_for_the_occasion
from haute_seat.places import CHECKOUT
from tools.strips import film

PICTURE = CHECKOUT / "docs/screenshot.jpg"
MOVING_PICTURE = CHECKOUT / "docs/reveal.gif"
_FRAMES, _FRAME_MS, _LAST_FRAME_MS, _MOVING_SIZE = 70, 100, 2500, (708, 492)
_VELVET, _BEZEL, _MARGIN = "#4a1026", 22, 70
_WIDTH = 2000


def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """Drawn large and shrunk, for smooth corners."""
    mask = Image.new("L", (size[0] * 3, size[1] * 3))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 3, fill=255)
    return mask.resize(size, Image.Resampling.LANCZOS)


def _lay(table: Image.Image, screen: Image.Image, x: int, y: int) -> None:
    outline = _rounded((screen.width + 2 * _BEZEL, screen.height + 2 * _BEZEL), 40)
    shadow = Image.new("L", table.size)
    shadow.paste(150, (x - _BEZEL, y), outline)
    table.paste("#000", mask=shadow.filter(ImageFilter.GaussianBlur(22)))
    table.paste("#17131a", (x - _BEZEL, y - _BEZEL), outline)
    table.paste(screen, (x, y), _rounded(screen.size, 18))


def draw(page: Page) -> Path:
    guide, screens = Guide(page), []
    resize(page, SIZES["tablet"])
    for walk, name in ((games.trendy(FAMILY), "trendy-turn"), (places.studio(FAMILY), "studio")):
        guide.go_to(next(stop for stop in walk if stop.name == name))
        screens.append(Image.open(io.BytesIO(photograph(page))))
    width, height = SIZES["tablet"]
    table = Image.new("RGB", (2 * width + 3 * _MARGIN + _BEZEL, height + 2 * _MARGIN), _VELVET)
    for place, screen in enumerate(screens):
        _lay(table, screen, _MARGIN + place * (width + _MARGIN + _BEZEL), _MARGIN)
    table.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
    table.save(PICTURE, quality=88, subsampling=0, optimize=True, progressive=True)
    return PICTURE


def draw_moving(page: Page) -> Path:
    stop_time(page)
    resize(page, SIZES["tablet"])
    stops = (stop for stop, _ in dress_for_the_occasion(("Mia", "Zoe", "Sam", "Noor")))
    Guide(page).go_to(next(stop for stop in stops if stop.name == "reveal-nobody"))
    shots = film(page, _FRAMES, _FRAME_MS, "png").values()
    frames = [each.convert("RGB").resize(_MOVING_SIZE, Image.Resampling.LANCZOS) for each in shots]
    # With one palette and no dithering, only what has moved is stored again.
    both = Image.new("RGB", (_MOVING_SIZE[0], 2 * _MOVING_SIZE[1]))
    both.paste(frames[len(frames) // 2])
    both.paste(frames[-10], (0, _MOVING_SIZE[1]))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    times = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(MOVING_PICTURE, save_all=True, append_images=rest, duration=times, loop=0)
    return MOVING_PICTURE
