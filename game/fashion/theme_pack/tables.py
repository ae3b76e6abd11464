"""Finds the table in a list, if it has one: a spreadsheet's, Markdown's, or names with notes."""

import re
from dataclasses import replace

from game.fashion.theme_pack.columns import Table, is_data
from game.fashion.theme_pack.headings import Claim, claim_of, says_themes
from game.fashion.theme_pack.markers import BULLET
from game.fashion.theme_pack.pieces import Aside, Piece
from game.fashion.theme_pack.rows import QUOTED, Line, Row, quoted, rows_of
from game.fashion.themes import LONGEST_THEME

_EXCELS_HINT = re.compile(r'"?sep=([,;\t|])"?[ ,;\t]*')
# Or a setting, such as Anki writes above its table.
_COMMENT = re.compile(r"#{1,6} [^\t|]*|#[a-z ]+:[^\t]*")
_RULE = re.compile(r"\s*+(?:[|: ]*+-[-+ :]*+\|[-+ |:]*+|\|[- :]++\|?)")
# People put a space after a comma, or write 1,000. Spreadsheets do neither.
_TIGHT = {"\t": r"\t", ";": r";(?! +\S)", ",": r",(?! +\S)(?!(?<=\d,)\d{3}\b)", "|": r"\|(?! )|^\|"}
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum(?:me)?|gesamt|合[計计]", re.IGNORECASE)
_NAME = re.compile(r"\*\*([^*]+?):?\*\*\s*+(?:[-–—:]|(?<=:\*\* )|(?=\())|(.+?)(?:\s[-–]\s|—|:\s)")
_ROWS_TO_JUDGE_BY = 40
# Nobody types this many lines with just as many themes on each.
_FEWEST_EVEN_ROWS = 6


def delimited_table(lines: list[Line]) -> Table | None:
    """Cells that tabs, semicolons, commas or bars divide."""
    ruled = {lines[at - 1].number for at, line in enumerate(lines) if _RULE.fullmatch(line.text)}
    hint = _EXCELS_HINT.fullmatch(lines[0].text) if lines else None
    declared = "|" if ruled else hint and hint[1]
    talk = {
        line for line in lines if _COMMENT.fullmatch(line.text) or (ruled and "|" not in line.text)
    }
    talk.update(lines[:1] if hint else ())
    lines = [line for line in lines if line not in talk and not _RULE.fullmatch(line.text)]
    separator, is_tight = (declared, True) if declared else _separator_of(lines)
    if not separator:
        return None
    rows = map(_barred_row, lines) if separator == "|" else rows_of(lines, separator)
    filled = [row for row in rows if row.filled]
    header = next((row for row in filled if row.line in ruled), None) or _header_among(filled)
    table = _table(filled, header, [Piece(n, text.lstrip("# "), "remark") for n, text in talk])
    if declared or header or (separator == "\t" and len(table.columns) > 1 and len(filled) > 1):
        return table
    # Commas alone make no table. Its columns must differ in kind, or its rows be a machine's.
    widths = [len(row.cells) for row in filled]
    if 2 * widths.count(1) >= len(widths) or len(table.columns) < 2:
        return None
    kinds = set(table.contents.values()) - {None}
    if len(filled) == 1:
        return table if separator == "\t" and widths == [2] else None
    is_even = len(set(widths)) == 1
    # A few themes to a line may be in any case, and one may come twice.
    by_chance = set() if widths[0] == 2 else {"notes", "repeats"} if len(filled) < 3 else {"notes"}
    differ = is_even and bool(kinds - by_chance)
    is_machine_made = (is_even and len(filled) >= _FEWEST_EVEN_ROWS) or len(filled) < len(lines)
    is_sure = (is_tight and is_machine_made) or (differ and (is_tight or separator != ","))
    return replace(table, is_sure=is_sure or (is_even and "data" in kinds))


def _separator_of(lines: list[Line]) -> tuple[str, bool]:
    """The one that most lines have with no space after it, and whether most do."""
    texts = [QUOTED.sub("x", line.text) for line in lines[:_ROWS_TO_JUDGE_BY]]
    texts = [text[found.end() :] if (found := BULLET.match(text)) else text for text in texts]
    evidence = [(0, False, 0, 0, "")]
    for separator, tight in _TIGHT.items():
        # Tabs that only indent are no separators.
        having = [text for text in texts if separator in text.strip()]
        count = sum(bool(re.search(tight, text)) for text in having)
        earliness = -sum(text.index(separator) for text in having)
        evidence += [(count, separator == "\t", len(having), earliness, separator)] * bool(having)
    return max(evidence)[-1], 2 * max(evidence)[0] > len(texts)


def _barred_row(line: Line) -> Row:
    cells = re.split(r"(?<!\\)\|", line.text.strip().removeprefix("|").removesuffix("|"))
    return Row(*line, tuple(cell.replace("\\|", "|").strip() for cell in cells))


def _header_among(rows: list[Row]) -> Row | None:
    """A row that says "Theme", or else the first full one, if it is unlike those below it."""
    wide = [row for row in rows[:_ROWS_TO_JUDGE_BY] if len(row.cells) > 1]
    for at, row in enumerate(wide[:4]):
        if any(map(says_themes, row.filled)) and wide[at + 1 :] and ", " not in row.text:
            return row
    header, *below = [row for row in wide if len(row.filled) > 1] or [Row(0, "", ())]
    claims = [claim_of(cell) for cell in header.filled]
    known = sum(claim not in (Claim.UNKNOWN, Claim.MENTIONS_THEMES) for claim in claims)
    if known and (Claim.UNKNOWN not in claims or (known > 1 and says_themes(header.filled[0]))):
        return header
    # Headings are written alike. A theme and a note on it seldom are.
    words = [cell for cell in header.filled if cell != "#"]
    if not below or len({cell[0].islower() for cell in words}) != 1 or any(map(is_data, words)):
        return None
    columns = zip(*(row.cells for row in below), strict=False)
    is_over_data = len(below) > 1 and any(
        heading and any(cells) and all(map(is_data, filter(None, cells)))
        for heading, cells in zip(header.cells, columns, strict=False)
    )
    is_widest = all(len(row.cells) <= len(header.cells) for row in below)
    return header if is_over_data or (is_widest and 3 * known >= len(claims)) else None


def _table(rows: list[Row], header: Row | None, pieces: list[Piece]) -> Table:
    above = rows[: rows.index(header)] if header else []
    # More lines than a title has are themes that were there before the table.
    reason: Aside | None = "heading" if len(above) <= 3 else None
    pieces += (Piece(row.line, cell, reason) for row in above for cell in row.filled)
    for at, row in enumerate(rows[len(above) :]):
        first, *rest = row.filled
        is_total = row is rows[-1] and rest and _TOTAL.fullmatch(first) and all(map(is_data, rest))
        is_heading = (header and row.cells == header.cells) or (not rest and says_themes(first))
        reason = "heading" if is_heading else None
        for column, cell in enumerate(row.cells):
            is_quoted = '"' in row.text and quoted(cell) in row.text
            piece = Piece(row.line, cell, "remark" if is_total else reason, is_quoted, at, column)
            # A theme's own comma, with no quotes round it, has made a cell too many.
            if header and column >= len(header.cells) and ", " not in header.text:
                piece = piece.left_out_as("extra_cells") if f"{first}, " in row.text else piece
            pieces += [piece] if cell else []
    return Table(pieces, {at: c for at, c in enumerate(header.cells) if c} if header else {})


def table_of_notes(pieces: list[Piece]) -> Table | None:
    """A plain list's themes, most of which a description follows, as in "**Gala**: long gowns"."""
    kept = [each for each in pieces if not each.left_out]
    names = {each: found for each in kept if each.is_open and (found := _NAME.match(each.text))}
    if len(names) < 2 or 2 * len(names) <= len(kept):
        return None
    cells = []
    for row, each in enumerate(pieces):
        found = names.get(each)
        name = each._replace(text=found[1] or found[2]) if found else each
        cells.append(each if each.left_out else name._replace(row=row))
        cells += [Piece(each.line, each.text[found.end() :], row=row, column=1)] if found else []
    are_bold = all(found[1] for found in names.values())
    return Table(cells, {}, are_bold or any(len(e.text) > LONGEST_THEME for e in names), 1)
