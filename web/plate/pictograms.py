"""A shipped theme's picture, for a player who can't read."""

import re
from functools import cache

from game.fashion.themes import Theme
from web.plate.art import without_notes
from web.ui.drawings import whole_drawing
from web.ui.markup import Markup
from web.words.shipped import SHIPPED, shipped_themes


def pictogram(theme: Theme) -> Markup | None:
    """It is decoration: the theme's words go beside it. The players' own themes have none."""
    name = art_id(theme)
    return _drawing(name) if name else None


def art_id(theme: Theme) -> str | None:
    """What the art calls a card's theme, or a shipped pack's."""
    return _pack_ids().get(theme.name) if theme.own else theme.name


@cache
def _pack_ids() -> dict[str, str]:
    """A game holds a pack's theme as its English words, so the id is made from those."""
    return {
        words: "-".join(re.findall("[a-z]+", words.lower().replace("’", "")))
        for pack_id in SHIPPED
        for words in shipped_themes(pack_id)
    }


@cache
def _drawing(name: str) -> Markup:
    """A few shapes, which cost less in the page than as an image."""
    svg = re.sub(r">\s+<", "><", without_notes(whole_drawing("themes", name)).strip())
    return Markup(svg.replace("<svg", '<svg class="pictogram" aria-hidden="true"', 1))
