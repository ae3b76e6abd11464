"""Reads a list of themes as people really save one, and writes one that reads back the same."""

from collections.abc import Iterable

from game.errors import BadThemePack
from game.fashion.theme_pack.files import sheets_in
from game.fashion.theme_pack.headings import Claim, claim_of
from game.fashion.theme_pack.pieces import FAULTS
from game.fashion.theme_pack.reading import Reading, read_list
from game.fashion.theme_pack.rows import quoted
from game.fashion.themes import LONGEST_THEME, MOST_THEMES


def themes_in(data: bytes) -> tuple[str, ...]:
    """With nobody to ask, any doubt or fault is a `BadThemePack`."""
    reading = _sheet_of_themes({name: read_list(text) for name, text in sheets_in(data).items()})
    if reading.doubt:
        raise reading.doubt
    for line, text, left_out, *_ in reading.pieces:
        if left_out == "long_theme":
            raise BadThemePack(left_out, line=line, length=len(text), most=LONGEST_THEME)
        if left_out == "too_many":
            raise BadThemePack(left_out, line=line, most=MOST_THEMES)
        if left_out and left_out in FAULTS:
            raise BadThemePack(left_out, line=line)
    if not reading.themes:
        raise BadThemePack("empty")
    return reading.themes


def _sheet_of_themes(sheets: dict[str, Reading]) -> Reading:
    """A workbook's only sheet, or the only one whose heading or name mentions themes."""
    headings = {n: [e.text for e in s.pieces if e.left_out == "heading"] for n, s in sheets.items()}
    headed = [n for n in sheets if max(map(claim_of, [n, *headings[n]])) >= Claim.MENTIONS_THEMES]
    if len(sheets) > 1 and len(headed) != 1:
        raise BadThemePack("which_sheet", sheets=", ".join(sheets))
    return sheets[[*headed, *sheets][0]]


def as_list(themes: Iterable[str]) -> str:
    """One theme a line. Only where that would read back differently, a heading and quotes."""
    themes = tuple(themes)
    plain = "".join(f"{theme}\n" for theme in themes)
    reading = read_list(plain)
    if reading.themes == themes and not reading.doubt:
        return plain
    return "Theme\n" + "".join(f"{quoted(theme)}\n" for theme in themes)
