"""The art files, read once and cut into the layers that a drawing stacks."""

import re
from dataclasses import dataclass
from functools import cache

from game.fashion.cloths import PLAINS, STUDIO_CARDS, cloth_of
from game.fashion.dressing.outlines import CARD_HEIGHT, CARD_WIDTH
from game.fashion.wardrobe import ACCESSORIES, TEMPLATES
from web.ui.drawings import ART
from web.ui.markup import Markup

PAPER, CALICO, INK = "#f6f0e6", "#efe6d2", "#1d1820"
# Stands before every id in cached markup, until `with_id_prefix` swaps it for one picture's prefix.
SCOPE = "\0"


@dataclass(frozen=True, slots=True)
class GarmentArt:
    """What turns flat cloth into a garment or an accessory, where it is usually worn.

    `hole` is path data, and the rest is markup.
    """

    hole: str
    inside: str
    shading: str
    seams: str


@cache
def pattern_art(card: str) -> str:
    """What is inside a pattern's <svg>."""
    if card not in STUDIO_CARDS:
        raise ValueError(f"no card is called {card!r}")
    if paint := PLAINS.get(cloth := cloth_of(card)):
        return f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" fill="{paint}"/>'
    source = _read("patterns", cloth)
    start = source.index(">", source.index("<svg")) + 1
    inherited = re.sub(r'\s(xmlns|viewBox)="[^"]*"', "", source[source.index("<svg") + 4 : start])
    return f"<g{inherited}{source[start : source.rindex('</svg>')]}</g>"


@cache
def garment_art(name: str) -> GarmentArt:
    if name not in TEMPLATES + ACCESSORIES:
        raise ValueError(f"no template or accessory is called {name!r}")
    source = _read("templates" if name in TEMPLATES else "accessories", name)
    layers = dict(re.findall(r'(?ms)^  <g id="[^"]*-(\w+)"[^>]*>(.*?)^  </g>', source))
    hole = re.findall(r'<path id="[^"]*-hole"[^>]* d="([^"]+)"', source)[0]
    return GarmentArt(hole, layers.get("inside", ""), layers["shading"], layers["seams"])


def with_id_prefix(art: str, prefix: str) -> Markup:
    """Our own art, with ids that belong to one picture."""
    if not re.fullmatch(r"[A-Za-z][\w-]*", prefix, re.ASCII):
        raise ValueError(f"a prefix is a letter, then letters, digits and hyphens: {prefix!r}")
    return Markup(art.replace(SCOPE, f"{prefix}-"))


def without_notes(source: str) -> str:
    """An art file without its comments and its title, which would become a tooltip in the page."""
    return re.sub(r"(?s)<!--.*?-->|<title>.*?</title>", "", source)


def _read(folder: str, name: str) -> str:
    source = without_notes((ART / folder / f"{name}.svg").read_text(encoding="utf-8"))
    for opening in (' id="', 'href="#', "url(#"):
        source = source.replace(opening, f"{opening}{SCOPE}{name}-")
    return source
