"""Tells a table from a plain list, whose themes may hold commas, and picks out the themes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.errors import BadThemePack
from game.fashion.theme_pack.markers import without_markers
from game.fashion.theme_pack.rows import QUOTED, Row

_HEADING = re.compile(
    r"(?:(?:my|our|party|fashion|list of)[ _])?(?:th[eè]mes?|them(?:a|en)|temas?)"
    r"(?:[ _]?(?:names?|titles?|list|ideas|\(s\)))?:?",
    re.IGNORECASE,
)
# These could be themes, so they count as a heading only over the first column of the first row.
_LOOSE_HEADING = re.compile(r"(?:name|title|occasion|prompt|topic)s?:?", re.IGNORECASE)
_ROWS_ABOVE_A_HEADING = 6
_QUOTED_CELL = re.compile(rf"\s*({QUOTED})\s*")
_LEADING_QUOTED_CELL = re.compile(rf" *{QUOTED}")
# People put a space after a comma, or write 1,000. Spreadsheets do neither.
_TIGHT_SEPARATOR = re.compile(r";(?! +\S)|,(?! +\S)(?!(?<=\d,)\d{3}\b)")


class _Heading(NamedTuple):
    row: int
    separator: str | None
    column: int


def theme_cells(rows: list[Row]) -> Iterator[Row]:
    # Excel's own hint.
    hint = re.fullmatch(r'"?sep=([,;\t])"? *', rows[0].text) if rows else None
    rows = rows[1:] if hint else rows
    heading = _heading_in(rows)
    rows = rows[heading.row + 1 :] if heading else rows
    column = heading.column if heading else 0
    unmarked = rows if column else without_markers(rows)
    is_bulleted = all(row != plain for row, plain in zip(rows, unmarked, strict=True))
    rows = unmarked
    if heading and heading.separator:
        separator: str | None = heading.separator
    else:
        separator = hint[1] if hint else _separator_of(rows, is_a_list=bool(heading) or is_bulleted)
    for line, text in rows:
        cells = _cells(text, separator)
        theme = cells[column] if column < len(cells) else ""
        if not theme and any(cells[column:]):
            raise BadThemePack("no_theme", line=line)
        yield Row(line, theme)


def _heading_in(rows: list[Row]) -> _Heading | None:
    for place, row in enumerate(rows[:_ROWS_ABOVE_A_HEADING]):
        found = re.search(r"[,;\t]", _outside_quotes(row.text.rstrip(" ")))
        separator = found[0] if found else None
        cells = _cells(row.text, separator)
        # What stands above a heading is a title, if columns or a gap set the heading apart.
        if place and not separator and row.line == rows[place - 1].line + 1:
            continue
        columns = [at for at, cell in enumerate(cells) if _HEADING.fullmatch(cell)]
        if columns and (columns[0] == 0 or separator != "," or ", " not in row.text):
            return _Heading(place, separator, columns[0])
        if place == 0 and _LOOSE_HEADING.fullmatch(cells[0]):
            return _Heading(place, separator, 0)
    return None


def _separator_of(rows: list[Row], *, is_a_list: bool) -> str | None:
    """None for a plain list. Bullets, or a heading with one cell, settle any doubt that way."""
    bare = [_outside_quotes(row.text.strip(" ")) for row in rows]
    if any("\t" in text.strip() for text in bare):
        return "\t"
    tight = [found[0] if (found := _TIGHT_SEPARATOR.search(text)) else None for text in bare]
    for separator in ";,":
        having = [text for text in bare if separator in text]
        if not having:
            continue
        line = next(row.line for row, text in zip(rows, bare, strict=True) if separator in text)
        is_everywhere = len(having) == len(rows) > 1
        is_usual = 2 * tight.count(separator) > len(rows)
        is_trailing = all(separator not in text.rstrip(separator) for text in having)
        if is_usual and (is_everywhere or is_trailing):
            return separator
        if is_a_list:
            continue
        if is_everywhere and separator == ";" and "," not in tight:
            return separator
        is_even = is_everywhere and len({text.count(separator) for text in bare}) == 1
        if is_usual or (is_even and separator == ","):
            raise BadThemePack("list_or_table", line=line, separator=separator)
    return None


def _outside_quotes(text: str) -> str:
    return _LEADING_QUOTED_CELL.sub("x", text, count=1) if text.lstrip(" ")[:1] == '"' else text


def _cells(text: str, separator: str | None) -> list[str]:
    if separator is None:
        return [_unquoted(text)]
    # Not the csv module, which would drop the quotes from: "Casual" Friday
    cell = rf"{separator}( *{QUOTED} *(?={separator}|\Z)|[^{separator}]*)"
    return [_unquoted(each) for each in re.findall(cell, separator + text)]


def _unquoted(cell: str) -> str:
    quoted = _QUOTED_CELL.fullmatch(cell)
    return (quoted[1][1:-1].replace('""', '"') if quoted else cell).strip()
