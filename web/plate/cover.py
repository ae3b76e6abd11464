"""A magazine's cover, and its picture as a file."""

from typing import NamedTuple

from game.fashion.dressing.stage import HEIGHT, WIDTH
from game.fashion.outfit import Outfit
from web.plate.art import INK
from web.plate.captions import caption_text
from web.plate.describe import describe_outfit
from web.plate.drawing import draw_outfit
from web.plate.export import SvgFile, framed
from web.plate.model import Expression
from web.plate.typefaces import SANS, SERIF
from web.runtime.phrase import Language, Words, said
from web.ui.drawings import whole_drawing
from web.ui.markup import Child, Markup, tag
from web.words.text import text

_WIDTH, _PHOTO_TOP, _PHOTO_HEIGHT, _BAND = 1000, 190, 1130, 180
_RED, _GOLD = "#b91d43", "#f3c64f"
# By the number of figures, the width of each as a share of the cover's. As in magazine.css.
_FIGURE_WIDTHS = {1: 0.78, 2: 0.72, 3: 0.64, 4: 0.56, 5: 0.5, 6: 0.46}


class Cover(NamedTuple):
    outfits: tuple[Outfit, ...]
    backdrop: str
    headline: Words
    sticker: Words = ""
    expression: Expression = "delighted"


def cover_svg(cover: Cover, language: Language) -> SvgFile:
    middle, floor = _WIDTH / 2, _PHOTO_TOP + _PHOTO_HEIGHT
    name, headline = said(text("common.name"), language), said(cover.headline, language)
    photo = (
        f'<svg y="{_PHOTO_TOP}" width="{_WIDTH}" height="{_PHOTO_HEIGHT}"'
        ' preserveAspectRatio="xMidYMax slice"'
    )
    content = [
        tag("rect", width=_WIDTH, height=_PHOTO_TOP, fill="#fffcf6"),
        tag(
            "g",
            caption_text(name, middle, 150, 1000, size=170, font=SERIF, fill=_RED, most_lines=1),
            font_style="italic",
        ),
        Markup(whole_drawing("backdrops", cover.backdrop).replace("<svg", photo, 1)),
        _figures(cover, floor),
        _sticker(said(cover.sticker, language)),
        tag("rect", y=floor, width=_WIDTH, height=_BAND, fill=_RED),
        caption_text(headline, middle, floor + 118, 920, size=84, font=SERIF, fill="#fff"),
    ]
    return framed(language, headline, _WIDTH, floor + _BAND, content, zoom=1.5)


def _figures(cover: Cover, floor: int) -> Child:
    count = len(cover.outfits)
    width = round(_FIGURE_WIDTHS[count] * _WIDTH)
    height = width * HEIGHT // WIDTH
    return [
        draw_outfit(
            outfit,
            prefix=f"look{place}",
            label=describe_outfit(outfit),
            expression=cover.expression,
            behind=None,
            x=round(_WIDTH * (0.05 + 0.9 * (place + 0.5) / count) - width / 2),
            y=floor - height,
            width=width,
            height=height,
        )
        for place, outfit in enumerate(cover.outfits)
    ]


def _sticker(words: str) -> Child:
    x, y = _WIDTH - 150, _PHOTO_TOP + 150
    return bool(words) and tag(
        "g",
        tag("circle", cx=x, cy=y, r=120, fill=_GOLD),
        caption_text(words, x, y + 16, 200, size=60, font=SANS, fill=INK, most_lines=3),
        transform=f"rotate(10 {x} {y})",
        font_weight=700,
    )
