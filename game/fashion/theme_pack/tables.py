"""Finds the table in a list, if it has one: a spreadsheet's, Markdown's, or names with notes."""

import re
from dataclasses import replace

from game.fashion.theme_pack import headings
from game.fashion.theme_pack.candidates import Aside, ThemeCandidate
from game.fashion.theme_pack.columns import Grid, is_data
from game.fashion.theme_pack.markers import is_a_marker, without_markdown
from game.fashion.theme_pack.rows import Line, Row, outside_quotes, rows_of
from game.fashion.themes import LONGEST_THEME

_EXCELS_HINT = re.compile(r'"?sep=([,;\t|])"?[ ,;\t]*')
_COMMENT = re.compile(r"#{1,6} [^\t]*")
_MARKDOWN_RULE = re.compile(r"[ |:]*+-[-+ :]*+\|[-+ |:]*+|\|[- :]++\|?")
_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
# People put a space after a comma, or write 1,000. Spreadsheets do neither.
_TIGHT_SEPARATOR = re.compile(r";(?! +\S)|,(?! +\S)(?!(?<=\d,)\d{3}\b)")
_BEFORE_A_NOTE = re.compile(r"\s[-–—]\s|—|:\s|(?<=:\*\*)\s|(?<=\*\*)\s(?=\()")
_LINES_ABOVE_A_HEADER = 30
_LINES_IN_A_TITLE = 3
_ROWS_UNDER_A_HEADER = 20
_CELLS_IN_A_RUN = 5


def markdown_table(lines: list[Line]) -> Grid | None:
    rules = {at for at, line in enumerate(lines) if _MARKDOWN_RULE.fullmatch(line.text.strip())}
    if not rules and not all(re.fullmatch(r"\|.+\|", line.text.strip()) for line in lines):
        return None
    header, rows, asides = None, [], []
    for at, (number, text) in enumerate(lines):
        if at in rules:
            continue
        cells = _UNESCAPED_BAR.split(text.strip().removeprefix("|").removesuffix("|"))
        row = Row(number, text, tuple(cell.replace("\\|", "|").strip() for cell in cells))
        if "|" not in text:
            asides.append(ThemeCandidate(number, text.lstrip("# "), "remark"))
        elif at + 1 not in rules and (at or not any(map(headings.says_themes, row.cells))):
            rows.append(row)
        elif header:
            asides.append(ThemeCandidate(number, ", ".join(row.filled), "heading"))
        else:
            header = row
    return Grid(rows, header, asides, "|") if rows or header else None


def headed_table(lines: list[Line]) -> Grid | None:
    """A table that shows itself by a row of headings, by Excel's own hint, or by its quotes."""
    hint = _EXCELS_HINT.fullmatch(lines[0].text)
    lines = lines[1:] if hint else lines
    for at, line in enumerate(lines[:_LINES_ABOVE_A_HEADER]):
        separator = hint[1] if hint else _separator_in(line.text)
        if separator is None:
            continue
        first, *below = rows_of(lines[at : at + _ROWS_UNDER_A_HEADER], separator)
        above = list(rows_of(lines[:at], separator))
        if _is_a_header(first, above, below, separator):
            _, *rows = _filled_rows(lines[at:], separator)
            return _under(first, above, rows, separator)
    separator = hint[1] if hint else _separator_of_tall_rows(lines)
    return Grid(_filled_rows(lines, separator), separator=separator) if separator else None


def _separator_of_tall_rows(lines: list[Line]) -> str | None:
    """Only a spreadsheet puts line breaks inside the quoted cells of rows."""
    if not any(line.text.count('"') % 2 for line in lines):
        return None
    for separator in "\t;,":
        rows = _filled_rows(lines, separator)
        is_wide = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
        if is_wide and any("\n" in row.text for row in rows):
            return separator
    return None


def _separator_in(text: str) -> str | None:
    bare = outside_quotes(text.rstrip(" "))
    found = re.search("\t", bare.strip()) or re.search(r"[,;\t|]", bare)
    return found[0] if found else None


def _filled_rows(lines: list[Line], separator: str) -> list[Row]:
    def may_span(row: Row) -> bool:
        first = row.cells[0]
        return not ("\n" in first and separator in first)

    return [row for row in rows_of(lines, separator, may_span) if row.filled]


def _is_a_header(row: Row, above: list[Row], below: list[Row], separator: str) -> bool:
    cells = row.filled
    if cells and is_a_marker(cells[0]):
        return False
    are_known = len(cells) > 1 and headings.are_all_known(cells)
    is_spaced = separator == "," and ", " in row.text
    is_first = all(len(each.filled) < 2 or _COMMENT.fullmatch(each.text) for each in above)
    if any(map(headings.says_themes, cells)):
        is_wider = all(len(each.filled) < len(cells) for each in above)
        is_plain = headings.says_themes(row.cells[0]) or not is_spaced
        return are_known or ((is_first or is_wider) and is_plain)
    are_rows_below = sum(len(each.cells) > 1 for each in below) * 2 >= len(below)
    if not is_first or not are_rows_below or len(cells) < 2 or any(map(is_data, cells)):
        return False
    if below and any(map(headings.says_themes, below[0].cells)):
        return False
    if are_known or (not above and headings.may_head_a_list(row.cells[0])):
        return True
    if is_spaced or len(above) > _LINES_IN_A_TITLE:
        return False
    # Headings are written alike. A theme and a note on it seldom are.
    are_alike = len({cell[:1].isupper() for cell in cells}) == 1 and "," not in "".join(cells)
    is_over_data = any(_is_over_data(cell, at, below) for at, cell in enumerate(row.cells) if cell)
    is_named = not above and any(map(headings.heads_something_else, cells[1:]))
    return (is_over_data and are_alike) or is_named


def _is_over_data(heading: str, column: int, below: list[Row]) -> bool:
    cells = [cell for row in below if (cell := row.cell(column))]
    is_telling = len(cells) > 1 or (bool(cells) and headings.heads_something_else(heading))
    return is_telling and all(map(is_data, cells))


def _under(header: Row, above: list[Row], rows: list[Row], separator: str) -> Grid:
    comments = [row for row in (*above, *rows) if _COMMENT.fullmatch(row.text)]
    above, rows = ([r for r in part if not _COMMENT.fullmatch(r.text)] for part in (above, rows))
    # More lines than a title has are themes that were there before the table.
    reason: Aside | None = "heading" if len(above) <= _LINES_IN_A_TITLE else None
    asides = [ThemeCandidate(row.line, ", ".join(row.filled), reason) for row in above]
    asides += (ThemeCandidate(row.line, row.text.lstrip("# "), "heading") for row in comments)
    return Grid(rows, header, asides, separator)


def bare_table(listed: list[ThemeCandidate]) -> Grid | None:
    """A table with no headings, among the lines of an outline."""
    kept = [each for each in listed if not each.left_out]
    asides = [each for each in listed if each.left_out]
    is_a_list = all(each.is_item for each in kept) or any(
        headings.says_themes(each.text) or headings.may_head_a_list(each.text) for each in asides
    )
    bare = ["x" if each.is_literal else outside_quotes(each.text.strip(" ")) for each in kept]
    separator, is_sure = _separator_of(bare, is_a_list=is_a_list)
    if separator is None:
        return _with_notes(kept, asides)
    literal = [each for each in kept if each.is_literal]
    lines = [Line(each.line, each.text) for each in kept if not each.is_literal]
    grid = Grid(_filled_rows(lines, separator), None, asides + literal, separator, is_sure)
    return replace(grid, is_sure=False) if _could_be_a_run(grid) else grid


def _separator_of(bare: list[str], *, is_a_list: bool) -> tuple[str | None, bool]:
    """And whether it is sure. Bullets, or a heading with one cell, say that a list is plain."""
    if any("\t" in text.strip() for text in bare):
        return "\t", True
    tight = [found[0] if (found := _TIGHT_SEPARATOR.search(text)) else None for text in bare]
    for separator in ";,":
        having = [text for text in bare if separator in text]
        is_trailing = all(separator not in text.rstrip(separator) for text in having)
        if not having or (len(bare) < 2 and not is_trailing):
            continue
        is_everywhere = len(having) == len(bare)
        is_usual = 2 * tight.count(separator) > len(bare)
        if is_usual and (is_everywhere or is_trailing):
            return separator, True
        if is_a_list:
            continue
        if is_everywhere and separator == ";" and "," not in tight:
            return separator, True
        is_even = is_everywhere and len({text.count(separator) for text in bare}) == 1
        if is_usual or (is_even and separator == ","):
            return separator, False
    return None, True


def _could_be_a_run(grid: Grid) -> bool:
    """Long rows of words that never repeat are more like a wrapped list than like records."""
    cells = [cell for row in grid.rows for cell in row.filled]
    is_wide = len(cells) > (_CELLS_IN_A_RUN - 1) * len(grid.rows)
    return is_wide and not any(map(is_data, cells)) and len(set(cells)) > 0.95 * len(cells)


def _with_notes(kept: list[ThemeCandidate], asides: list[ThemeCandidate]) -> Grid | None:
    """Themes that are each followed by a description, as in "**Gala**: long gowns"."""
    if any(each.is_literal for each in kept):
        return None
    rows = [Row(each.line, each.text, _name_and_note(each.text)) for each in kept]
    noted = [row for row in rows if len(row.cells) > 1]
    if not noted or 2 * len(noted) <= len(rows):
        return None
    are_bold = all(row.text.lstrip().startswith("**") for row in noted)
    are_long = len(noted) > 1 and any(len(row.text) > LONGEST_THEME for row in noted)
    return Grid(rows, None, asides, is_sure=are_bold or are_long) if len(rows) > 1 else None


def _name_and_note(text: str) -> tuple[str, ...]:
    bold = re.match(r"\s*+(\*\*[^*]++\*\*)(?:\s*+[-–—:]|(?<=:\*\*)|(?= \())\s*+(.+)", text)
    parts = bold.groups() if bold else _BEFORE_A_NOTE.split(text, maxsplit=1)
    name, *note = (without_markdown(part).strip() for part in parts)
    return (name.removesuffix(":"), *note)
