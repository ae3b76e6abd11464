"""The README's picture: Trendy's table and the editor, each on a tablet."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import Page

from e2e.tour import FAMILY, SIZES, games, places
from e2e.tour.guide import Guide, photograph, resize
from haute_seat.places import CHECKOUT

PICTURE = CHECKOUT / "docs/screenshot.jpg"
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
