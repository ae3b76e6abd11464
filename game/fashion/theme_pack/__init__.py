"""Reads a list of themes as people really save one, and writes one that reads back the same."""

from collections.abc import Iterable

from game.errors import BadThemePack
from game.fashion.theme_pack.columns import theme_cells
from game.fashion.theme_pack.decoding import decoded
from game.fashion.theme_pack.rows import rows_of
from game.fashion.themes import LARGEST_PACK, LONGEST_THEME, MOST_THEMES
from game.players import likeness, tidy

# Apps leave these at the edges of copied text. Inside a word they can matter.
_UNSEEN = " \ufeff\u200b\u200e\u200f\u2060"


def themes_in(data: bytes) -> tuple[str, ...]:
    if len(data) > LARGEST_PACK:
        raise BadThemePack("too_large", megabytes=LARGEST_PACK // 1_000_000)
    first_spellings: dict[str, str] = {}
    for line, cell in theme_cells(rows_of(decoded(data))):
        theme = tidy(cell).strip(_UNSEEN)
        if len(theme) > LONGEST_THEME:
            raise BadThemePack("long_theme", line=line, length=len(theme), most=LONGEST_THEME)
        if alike := likeness(theme):
            first_spellings.setdefault(alike, theme)
        if len(first_spellings) > MOST_THEMES:
            raise BadThemePack("too_many", line=line, most=MOST_THEMES)
    if not first_spellings:
        raise BadThemePack("empty")
    return tuple(first_spellings.values())


def as_list(themes: Iterable[str]) -> str:
    """One theme a line. Only where that would read back differently, a heading and quotes."""
    themes = tuple(themes)
    plain = "".join(f"{theme}\n" for theme in themes)
    try:
        if themes_in(plain.encode()) == themes:
            return plain
    except BadThemePack:
        pass
    return "Theme\n" + "".join('"{}"\n'.format(theme.replace('"', '""')) for theme in themes)
