"""Checks a picture of an outfit against the geometry, by the colours of sampled pixels.

The outfit must use only the cards in `COLOURS`, which a patch of a few pixels tells apart.
"""

from collections import Counter
from io import BytesIO

from PIL import Image, ImageColor, ImageStat

from web.plate.sight import in_hole, visible_at
from web.plate.stage import HEIGHT, LEFT, PAPER, TOP, WIDTH, to_piece

COLOURS = {
    "sequins": lambda r, g, b: r > g + 35 and b > g + 10,
    "denim": lambda r, g, b: b > r + 20 and g >= r,
    "gold-lame": lambda r, g, b: r > b + 40 and g > b + 20,
}
_STEP = 20
_PATCH = 5
# Samples keep this far from every edge, clear of outlines and smoothing.
_CLEARANCE = 9
# Beyond this, either side of a board's middle, the figure has only its arms.
_FIGURE = 170


def check_pixels(png, outfit, stage=None):
    """Fails on a wrong colour, and returns how often each thing was sampled.

    `stage` is the stage's box in the picture, as shares of its size: left, top, right, bottom.
    The counts are by (card, template), (card, "beyond"), "board" and "backdrop".
    """
    image = Image.open(BytesIO(png)).convert("RGB")
    left, top, right, bottom = stage or (0, 0, 1, 1)
    box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    image = image.resize((WIDTH, HEIGHT), Image.Resampling.BOX, box)
    counts, wrong = Counter(), []
    for x in range(_STEP, WIDTH, _STEP):
        for y in range(_STEP, HEIGHT, _STEP):
            if what := _expected(outfit, (LEFT + x, TOP + y)):
                patch = image.crop((x - _PATCH, y - _PATCH, x + _PATCH, y + _PATCH))
                colour = ImageStat.Stat(patch).median
                counts[what] += 1
                if not (_is_paper if isinstance(what, str) else COLOURS[what[0]])(*colour):
                    wrong.append((what, (LEFT + x, TOP + y), colour))
    # A button, a finger or a line of stitching may lie on a sample, but never on many.
    for what, misses in Counter(what for what, _, _ in wrong).items():
        allowed = 0 if isinstance(what, str) else counts[what] * 0.15
        assert misses <= allowed, [each for each in wrong if each[0] == what]
    return counts


def _expected(outfit, point):
    seen = visible_at(outfit, point)
    steps = (-_CLEARANCE, 0, _CLEARANCE)
    around = [(point[0] + dx, point[1] + dy) for dx in steps for dy in steps]
    if seen.kind == "calico" or any(visible_at(outfit, near) != seen for near in around):
        return None
    if seen.kind == "card":
        holes = [placed.template for placed in outfit.templates if in_hole(placed, point)]
        return seen.piece, holes[0] if holes else "beyond"
    return None if any(_may_be_printed(p, point) for p in outfit.templates) else seen.kind


def _may_be_printed(placed, point):
    """Roughly the figure: the head, the body and legs, the outstretched arm and the floor."""
    x, y = to_piece(placed, point)
    return (abs(x) < _FIGURE and -220 < y < 280) or (0 < x < 280 and (50 < y < 210 or y > 235))


def _is_paper(*colour):
    return all(abs(a - b) <= 3 for a, b in zip(colour, ImageColor.getrgb(PAPER), strict=True))
