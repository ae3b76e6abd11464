"""Captions for exported pictures. SVG doesn't wrap text, and Python can't measure it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from web.runtime.phrase import Phrase
from web.ui.markup import Markup, join, tag
from web.words.direction import isolated

# By the number of lines: the largest and the smallest lettering, as shares of the usual size.
_SIZES = {1: (1, 0.68), 2: (0.68, 0.54), 3: (0.54, 0.4)}
_FLAG_HALVES = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_VIRAMA = 9
# Marks, joiners, skin tones, and punctuation that closes.
_STAYS_WITH_THE_LAST = ("Mn", "Mc", "Me", "Cf", "Sk", "Po", "Pe", "Pf")
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(words: str) -> str:
    """Without the characters that would make an SVG file unreadable."""
    return " ".join(_NOT_IN_XML.sub(" ", words).split())


def caption_text(
    words: str,
    x: float,
    y: float,
    room: float,
    *,
    size: int,
    font: Phrase,
    fill: str,
    most_lines: int = 2,
) -> Markup:
    """Centred on x, and no wider than `room`: made a little smaller, then broken into lines."""
    words = printable(words)
    if not words:
        return Markup()
    for lines in _ways_to_break(words, most_lines):
        largest, smallest = (size * share for share in _SIZES[len(lines)])
        fitted = min(largest, room / max(map(_ems, lines)))
        if fitted >= smallest:
            break
    first = y - (len(lines) - 1) * fitted * 0.7
    return join(
        tag(
            "text",
            isolated(line),
            x=x,
            y=round(first + number * fitted * 1.15),
            fill=fill,
            font_family=font,
            font_size=round(fitted, 1),
            text_anchor="middle",
        )
        for number, line in enumerate(lines)
    )


def _ways_to_break(words: str, most_lines: int) -> Iterator[list[str]]:
    """At spaces if that will do, and else between letters, as Japanese and Thai have no spaces."""
    spaces = [index for index, letter in enumerate(words) if letter == " "]
    letters = [index for index in range(1, len(words)) if _starts_a_letter(words, index)]
    yield [words]
    for places in filter(None, (spaces, letters)):
        for count in range(2, most_lines + 1):
            cuts = sorted({_nearest(words, places, n / count) for n in range(1, count)})
            yield [words[start:end].strip() for start, end in pairwise((0, *cuts, len(words)))]


def _nearest(words: str, places: list[int], share: float) -> int:
    wanted = share * _ems(words)
    return min(places, key=lambda place: abs(_ems(words[:place]) - wanted))


def _starts_a_letter(words: str, index: int) -> bool:
    """Not an accent, the rest of a joined cluster, or the second half of a flag."""
    before, letter = words[index - 1], words[index]
    if letter in _FLAG_HALVES:
        return (index - len(words[:index].rstrip(_FLAG_HALVES))) % 2 == 0
    joins_on = before == "\u200d" or unicodedata.combining(before) == _VIRAMA
    return not joins_on and unicodedata.category(letter) not in _STAYS_WITH_THE_LAST


def _ems(words: str) -> float:
    """A generous guess at the width."""
    return sum(map(_letter_ems, words))


def _letter_ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0.1
    if letter >= "\u0900":
        return 1.05 if letter.isalpha() and unicodedata.east_asian_width(letter) == "W" else 1.3
    if letter in "MWmw@%":
        return 1.05
    if letter in " .,'!:;iljtfr":
        return 0.38
    return 0.8 if letter.isupper() else 0.6
