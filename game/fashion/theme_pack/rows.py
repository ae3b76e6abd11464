"""Text as rows. A row is a line, or several where a spreadsheet's quoted cell holds line breaks."""

import re
from typing import NamedTuple

from game.errors import BadThemePack

QUOTED = r'"(?:[^"]++|"")*+"'
# A quote that opens a cell, and is not closed on its own line.
_OPEN_QUOTE = re.compile(r'(?:^ *|[,;\t])("(?:[^"\n]++|"")*+)$')
_WHOLE_CELL = re.compile(rf"(?:^ *|(?<=[,;\t])){QUOTED}")
_CLOSED_LATER = re.compile(rf"{QUOTED}(?= *(?:[,;\t\n]|\Z))")
# Blank cells, a ruled line, or Markdown's code fence or heading.
_NO_THEME = re.compile(r'[\s,;]*|(?:""|[,;\t])*|\s*[-=_*]{3}[-=_*\s,;]*|```\w*\s*|#{1,6} [^\t]*')


class Row(NamedTuple):
    line: int
    text: str


def rows_of(text: str) -> list[Row]:
    """Each different row once, with the line where it first stands."""
    first_lines: dict[str, int] = {}
    start, line = 0, 1
    while start < len(text):
        end = _end_of_row(text, start, line)
        row = text[start:end]
        first_lines.setdefault(row, line)
        start, line = end + 1, line + row.count("\n") + 1
    return [Row(line, row) for row, line in first_lines.items() if not _NO_THEME.fullmatch(row)]


def _end_of_row(text: str, start: int, line: int) -> int:
    while True:
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        rest = text[start:end]
        # Closed cells go first, since one may end in a separator: "a,".
        opening = '"' in rest and _OPEN_QUOTE.search(_WHOLE_CELL.sub("x", rest))
        if not opening:
            return end
        cell = _CLOSED_LATER.match(text, end - len(opening[1]))
        if cell:
            start = cell.end()
        elif opening[1][1:2].isalnum():
            raise BadThemePack("open_quote", line=line)
        else:
            # No word follows it, so it opens nothing.
            return end
