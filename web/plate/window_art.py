"""The markup of a card, and of what lies under and over the cards in a window. It is cached."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import dist
from typing import NamedTuple

from game.fashion.dressing.outlines import CARD_HEIGHT, CARD_WIDTH
from game.fashion.dressing.plane import Point, Polygon, edges
from game.fashion.dressing.windows import LOOSE_BAG, LOOSE_HAT
from web.plate.art import CALICO, INK, SCOPE, garment_art, pattern_art
from web.ui.markup import Markup, join, tag

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'

_CORNER = 10
# Cut from each side of a card that repeats, so that its ink edge and round corners don't show.
_TRIM = 4
_TRIMMINGS = {
    LOOSE_HAT: (
        f'<path d="M-340-370H340V-350H-340Z" fill="{INK}" opacity=".16"/>'
        f'<path d="M-340-369H340" stroke="#fff" opacity=".4"/>'
        f'<path d="M-340-370H340" stroke="{INK}" opacity=".8" stroke-width="1.4"/>'
    ),
    LOOSE_BAG: (
        f'<path d="M205 40Q244 74 283 40V47Q244 82 205 47Z" fill="{INK}" opacity=".22"/>'
        '<path d="M205 41Q244 75 283 41" stroke="#fff" opacity=".4" stroke-width="1.6"/>'
        f'<path d="M205 40Q244 74 283 40" stroke="{INK}" stroke-width="1.6"/>'
        f'<circle cx="244" cy="57" r="5.5" fill="#d9b25f" stroke="{INK}" stroke-width="1.2"/>'
    ),
}


class WindowArt(NamedTuple):
    """The cards go between `under` and `over`, in the clip path `{name}-cloth`."""

    hole: str
    definitions: str
    under: str
    over: str


@cache
def card_face(card: str) -> str:
    """From its top left corner."""
    edge = f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="{_CORNER}"'
    return (
        f'<clipPath id="{SCOPE}edge">{edge}/></clipPath>'
        f'<g clip-path="url(#{SCOPE}edge)">{pattern_art(card)}</g>'
        f'{edge} fill="none" stroke="{INK}" stroke-opacity=".8" stroke-width="1.6"/>'
    )


def repeated(face: Markup, prefix: str) -> Markup:
    """A centred card's face, with a mirror image on every side so that the pattern runs on."""
    width, height = CARD_WIDTH - 2 * _TRIM, CARD_HEIGHT - 2 * _TRIM
    edge = tag("rect", x=-width / 2, y=-height / 2, width=width, height=height)
    # They overlap a little, or a hairline would show between them.
    copies = (
        tag(
            "use",
            href=f"#{prefix}-tile",
            transform=f"translate({x * (width - 2)} {y * (height - 2)}) "
            f"scale({-1 if x else 1} {-1 if y else 1})",
        )
        for x, y in product((-1, 0, 1), repeat=2)
        if x or y
    )
    tile = tag("g", face, id=f"{prefix}-tile", clip_path=f"url(#{prefix}-trimmed)")
    return join(tag("clipPath", edge, id=f"{prefix}-trimmed"), copies, tile)


@cache
def art_of_cut_shape(name: str) -> WindowArt:
    """A garment, or a shape that was cut with scissors."""
    art = garment_art(name)
    return _window_art(name, art.hole, art.shading, art.seams)


@lru_cache(maxsize=32)
def art_of_uncut_card(name: str, outline: Polygon) -> WindowArt:
    """A part of a card that sticks out as it is."""
    trimming = f'<g fill="none">{_TRIMMINGS.get(name, "")}</g>'
    edge = f'<use href="#{SCOPE}{name}-hole" fill="none" stroke="{INK}" stroke-width="2.4"/>'
    return _window_art(name, f"M{'L'.join(_rounded_corners(outline))}Z", trimming, edge)


def _window_art(name: str, hole: str, shading: str, seams: str) -> WindowArt:
    name = SCOPE + name
    return WindowArt(
        hole,
        f'<defs><path id="{name}-hole" fill-rule="evenodd" clip-rule="evenodd" d="{hole}"/>'
        f'<clipPath id="{name}-cloth"><use href="#{name}-hole"/></clipPath></defs>',
        f'<use href="#{name}-hole" fill="{CALICO}"/>',
        f'<g {ROUND}><g clip-path="url(#{name}-cloth)">{shading}</g>{seams}</g>',
    )


def _rounded_corners(polygon: Polygon) -> Iterator[str]:
    for before, (corner, after) in zip(polygon[-1:] + polygon[:-1], edges(polygon), strict=True):
        x, y = corner
        yield f"{_towards(corner, before)}Q{x:.1f} {y:.1f} {_towards(corner, after)}"


def _towards(corner: Point, other: Point) -> str:
    way = _CORNER / max(2 * _CORNER, dist(corner, other))
    return " ".join(f"{a + way * (b - a):.1f}" for a, b in zip(corner, other, strict=True))
