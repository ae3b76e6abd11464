"""Cuts a list that is far longer than a pack into a start, for the box, and the rest.

A key in a box of 1 MB costs the browser alone as much as reading a whole pack.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.fashion.theme_pack.json_tables import is_json
from game.fashion.themes import LONGEST_THEME, MOST_THEMES

# Some of them will be headings and repeats.
_ENOUGH = MOST_THEMES + MOST_THEMES // 10
_LONGEST_START = _ENOUGH * (LONGEST_THEME + 1)
_ITEMS, _LINES = (
    re.compile(rf"(?:[^{marks}]*+[{marks}]++){{{_ENOUGH}}}(?:(?<![\n\r]).{{0,500}}\n)?")
    for marks in (r"\n\r\t,;，、،", r"\n\r")
)
_STRING_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]')


@dataclass(frozen=True, slots=True)
class Rest:
    text: str
    # The brackets that were added to the start, if it is JSON.
    closing: str = ""
    # The player has said that it isn't wanted.
    is_declined: bool = False

    def after(self, start: str) -> str:
        return (start.rstrip().removesuffix(self.closing) if self.closing else start) + self.text


def starts_of(text: str, *, to_the_end: bool) -> Iterator[tuple[str, Rest | None]]:
    """Ever longer ones: enough items, enough rows of a table, and then twice as much each time."""
    items, lines = (each.match(text, 0, _LONGEST_START) for each in (_ITEMS, _LINES))
    end = items.end() if items else _LONGEST_START
    yield _cut(text, end)
    # JSON spends many lines on each record.
    end = lines.end() if lines and not is_json(text) else _LONGEST_START
    yield _cut(text, end)
    while to_the_end and end < len(text):
        yield _cut(text, end := 2 * end)


def _cut(text: str, end: int) -> tuple[str, Rest | None]:
    """At a line's end or a comma. A list that is only a little longer is not worth cutting."""
    if len(text.rstrip()) < 1.25 * end:
        return text, None
    if is_json(text):
        return _cut_json(text, end)
    line_end, comma = (max(text.rfind(m, 0, end) for m in marks) for marks in ("\n\r", "\t,;，、،"))
    end = line_end if line_end > end // 2 else max(line_end, comma)
    return (text[:end], Rest(text[end:])) if end > 0 else (text, None)


def _cut_json(text: str, length: int) -> tuple[str, Rest]:
    """After the last whole value within this length, with its brackets closed."""
    end, closing, still_open = 0, "", ""
    for found in _STRING_OR_MARK.finditer(text, 0, length):
        if found[0] in "[{":
            still_open = ("]" if found[0] == "[" else "}") + still_open
        elif found[0] in "]}":
            still_open = still_open[1:]
            end, closing = found.end(), still_open
        elif found[0] == ",":
            end, closing = found.start(), still_open
    return text[:end] + closing, Rest(text[end:], closing)
