"""Lines of text as rows of cells. A quoted cell may run over several lines."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

# For a plain list, where each line is one cell.
NO_SEPARATOR = "\x1f"
QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_MOST_LINES_IN_A_ROW = 50


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    text: str
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""'))


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"').strip() if QUOTED.fullmatch(cell) else cell


def rows_of(lines: list[Line], separator: str) -> Iterator[Row]:
    """Where quotes don't pair up, a line stands alone with its quotes."""
    at = 0
    while at < len(lines):
        number, text = lines[at]
        row = _quoted_row(lines[at : at + _MOST_LINES_IN_A_ROW], separator) if '"' in text else None
        yield (row := row or Row(number, text, tuple(map(unquoted, text.split(separator)))))
        at += row.text.count("\n") + 1


def _quoted_row(lines: list[Line], separator: str) -> Row | None:
    padding = re.compile(rf'(?<=") +(?={re.escape(separator)}|$)')
    texts = (padding.sub("", line.text) + "\n" for line in lines)
    # Strict, or it would drop the quotes from: "Casual" Friday
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = tuple(cell.strip() for cell in next(reader))
    except csv.Error:
        return None
    text = "\n".join(line.text for line in lines[: reader.line_num])
    # A first cell that holds whole themes or rows lies between two stray marks.
    is_stray = any(line[:1].isupper() for line in cells[0].split("\n")[1:]) and (
        separator == NO_SEPARATOR or separator in cells[0]
    )
    return None if is_stray else Row(lines[0].number, text, cells)
