"""Takes bullets and numbering off a list, and leaves a theme that merely begins with a number."""

import re

from game.fashion.theme_pack.rows import Row

_BULLET = r"(?:[•◦▪▫‣⁃·●○■□◆◇►▸➤➢☐☑☒✓✔✅\uf0b7\uf0a7]\ufe0f?\s*|[-*+–—](?:\s+|$))"
_NUMBER = r"(?:\(?\d{1,3}(?:\.?\)|\.)(?:\s+|$))"
_TICK_BOX = r"(?:\[[ xX]?\](?:\s+|$))"
_SURE = re.compile(rf"\s*(?:(?:{_BULLET}|{_NUMBER}){_TICK_BOX}?|{_TICK_BOX})")
# "2001: A Space Odyssey" and "9 - 5" look like these, so they count only in a list that counts.
_COUNTING = re.compile(
    r"\s*[(#]?(\d{1,4}|[a-zA-Z])(?:\s*[-–:]\s+|[.)]\s+|[.),;](?!\d)\s*|\t\s*)(?=\S)"
)
# "-40 degrees" and "*sigh*" look like these, so they count only in a list that is all of them.
_TIGHT_BULLET = re.compile(r"\s*[-*–](?=[^\W\d])(?!.*\*\s*$)")


def without_markers(rows: list[Row]) -> list[Row]:
    marker = _marker_of_all(rows) or _SURE
    return [_stripped(row, marker) for row in rows]


def _marker_of_all(rows: list[Row]) -> re.Pattern[str] | None:
    if len(rows) < 2:
        return None
    if all(_place(row.text) == place for place, row in enumerate(rows, 1)):
        return _COUNTING
    return _TIGHT_BULLET if all(_TIGHT_BULLET.match(row.text) for row in rows) else None


def _place(text: str) -> int | None:
    if not (found := _COUNTING.match(text)):
        return None
    return int(found[1]) if found[1].isdecimal() else ord(found[1].lower()) - ord("a") + 1


def _stripped(row: Row, marker: re.Pattern[str]) -> Row:
    found = marker.match(row.text)
    return Row(row.line, row.text[found.end() :]) if found else row
