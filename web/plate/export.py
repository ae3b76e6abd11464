"""Pictures to keep: one outfit with its caption, or a line-up. Each is a self-contained SVG."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from math import ceil

from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.outfit import Outfit
from web.plate.art import INK, PAPER
from web.plate.backdrops import scenery
from web.plate.captions import caption_text, printable
from web.plate.describe import describe_outfit
from web.plate.drawing import draw_outfit
from web.plate.model import Expression
from web.plate.typefaces import SANS, SERIF
from web.runtime.phrase import Language, said
from web.ui.markup import Child, Markup, tag, written
from web.words.direction import is_right_to_left
from web.words.text import text

# A plate's stage starts this far from the picture's left edge, and a header below its top.
MARGIN = 60
HEADER = 110
LINE_UP_HEADER = 240
_CAPTION = 230
_ACCENT = "#c8234a"
QUIET_INK = "#5d5560"
_MOST_ACROSS = 6
# Paper down both sides of a backdrop, which parts it from its neighbours.
_GUTTERS = tag(
    "path", d=f"M{LEFT} {TOP}v{HEIGHT}m{WIDTH} 0V{TOP}", stroke=PAPER, stroke_width=20, fill="none"
)
# Safari on an iPad refuses to make a PNG of more than 16 million pixels.
_MOST_PIXELS = 12_000_000


@dataclass(frozen=True, slots=True)
class CaptionedOutfit:
    """An outfit and its caption: say the theme, the designer and the result."""

    outfit: Outfit
    title: str = ""
    subtitle: str = ""
    note: str = ""
    _: KW_ONLY
    backdrop: str | None = None
    expression: Expression = "smile"


@dataclass(frozen=True, slots=True)
class SvgFile:
    """A whole SVG file, and a good size for it in pixels."""

    svg: str
    width: int
    height: int


def outfit_svg(look: CaptionedOutfit, language: Language) -> SvgFile:
    width, height = WIDTH + 2 * MARGIN, HEADER + HEIGHT + _CAPTION + MARGIN
    content = (masthead(width / 2, 96, language), _plate(look, "look", MARGIN, HEADER))
    return framed(language, look.title, width, height, content, zoom=1.5)


def line_up_svg(looks: Sequence[CaptionedOutfit], title: str, language: Language) -> SvgFile:
    """Rows of even length, each centred."""
    if not looks:
        raise ValueError("a line-up needs at least one outfit")
    rows = ceil(len(looks) / _MOST_ACROSS)
    across = ceil(len(looks) / rows)
    width = across * WIDTH + 2 * MARGIN
    plates, height = plates_in_rows(looks, across, width, LINE_UP_HEADER)
    content = [
        masthead(width / 2, 96, language),
        caption_text(title, width / 2, 190, width - 4 * MARGIN, size=84, font=SERIF, fill=INK),
        plates,
    ]
    return framed(language, title, width, LINE_UP_HEADER + height + MARGIN, content, zoom=1)


def plates_in_rows(
    looks: Sequence[CaptionedOutfit], across: int, width: int, top: int
) -> tuple[Child, int]:
    """The plates, centred in a picture of this width, and the height that they take."""
    plates = []
    for number, look in enumerate(looks):
        row, column = divmod(number, across)
        in_row = min(across, len(looks) - row * across)
        x = (width - in_row * WIDTH) // 2 + column * WIDTH
        plates.append(_plate(look, f"look{number}", x, top + row * (HEIGHT + _CAPTION)))
    return plates, ceil(len(looks) / across) * (HEIGHT + _CAPTION)


def framed(
    language: Language, title: str, width: int, height: int, content: Child, *, zoom: float
) -> SvgFile:
    zoom = min(zoom, (_MOST_PIXELS / (width * height)) ** 0.5)
    pixels_across, pixels_down = int(width * zoom), int(height * zoom)
    svg = tag(
        "svg",
        tag("title", printable(title) or text("plate.masthead")),
        tag("rect", width=width, height=height, fill=PAPER),
        tag("path", d=f"M28 28H{width - 28}V{height - 28}H28Z", fill="none", stroke=INK),
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=pixels_across,
        height=pixels_down,
    )
    return SvgFile(written(svg, language), pixels_across, pixels_down)


def masthead(x: float, y: int, language: Language) -> Markup:
    words = said(text("plate.masthead"), language).upper()
    # Arabic letters must stay joined.
    spacing = 0 if is_right_to_left(words) else 10
    return tag(
        "text",
        words,
        x=x + spacing // 2,
        y=y,
        fill=_ACCENT,
        font_family=SERIF,
        font_size=28,
        letter_spacing=spacing,
        text_anchor="middle",
    )


def _plate(look: CaptionedOutfit, prefix: str, x: int, y: int) -> Markup:
    middle, foot, room = x + WIDTH / 2, y + HEIGHT, WIDTH - 50
    return tag(
        "g",
        draw_outfit(
            look.outfit,
            prefix=prefix,
            label=describe_outfit(look.outfit),
            expression=look.expression,
            behind=[scenery(look.backdrop), _GUTTERS],
            x=x,
            y=y,
            width=WIDTH,
            height=HEIGHT,
        ),
        caption_text(
            look.title, middle, foot + 80, room, size=54, font=SERIF, fill=INK, most_lines=3
        ),
        caption_text(look.subtitle, middle, foot + 150, room, size=32, font=SANS, fill=INK),
        caption_text(look.note, middle, foot + 200, room, size=28, font=SANS, fill=QUIET_INK),
    )
