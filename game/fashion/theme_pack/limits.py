"""Holds a list's pieces to what a pack can take: whole, short enough, each once, and so many."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.fashion.theme_pack.pieces import UNSEEN, Fault, Piece
from game.fashion.themes import LONGEST_THEME, MOST_THEMES, tidied
from game.players import likeness

# Replacement and control marks, UTF-8 that was saved again as Western, or a formula's error.
_GARBLED = re.compile(
    r"[\ufffd\x00-\x08\x0e-\x1f]|Ã[¡-¿]|â€|ï»¿|ðŸ|^#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|ERROR!)$"
)
_PLAIN_QUOTES = str.maketrans("‘’ʼ“”„", "'''\"\"\"")


def held_to_limits(
    pieces: list[Piece], wanted: frozenset[str], unwanted: frozenset[str], earlier: Sequence[str]
) -> Iterator[Piece]:
    # Nothing that is added can take a saved theme's place.
    kept = [*earlier, *(e.text for e in pieces if e.is_saved and e.text not in unwanted)]
    taken, loosely_taken = ({_tidied(theme)[at] for theme in kept} for at in (1, 2))
    room = MOST_THEMES - len(kept)
    for piece in pieces:
        text, left_out = piece.text.strip(), piece.left_out
        key = text[: 2 * LONGEST_THEME]
        if not left_out and key in unwanted:
            left_out = "unwanted"
        elif key in wanted and not piece.is_saved and likeness(_mended(text)):
            text, left_out = _mended(text), None
        elif not left_out and not piece.is_saved:
            left_out = _fault_of(text, piece.is_literal)
        if not left_out and not piece.is_saved:
            text, alike, loosely_alike = _tidied(text)
            # An exported pack is in quotes if two of its themes are only loosely alike.
            is_exported = piece.is_literal and piece.row is None
            if len(text) > LONGEST_THEME:
                left_out = "long_theme"
            elif not alike:
                continue
            elif alike in taken or (loosely_alike in loosely_taken and not is_exported):
                left_out = "repeat"
            elif (room := room - 1) < 0:
                left_out = "too_many"
            else:
                taken.add(alike)
                loosely_taken.add(loosely_alike)
        yield Piece(piece.line, text, left_out, row=piece.row, column=piece.column, key=key)


def _fault_of(text: str, is_literal: bool) -> Fault | None:
    if _GARBLED.search(text):
        return "lost_letter"
    is_unclosed = text[:1] == '"' and text[1:2].isalnum() and text.count('"') % 2
    return "open_quote" if is_unclosed and not is_literal else None


# A list is read again at each keystroke, and nearly all of it is as it was.
@lru_cache(maxsize=2 * MOST_THEMES)
def _tidied(text: str) -> tuple[str, str, str]:
    """A theme, its likeness, and that with either kind of apostrophe and quotation mark."""
    theme = tidied(text).strip(f" {UNSEEN}")
    alike = likeness(theme[: 2 * LONGEST_THEME])
    return theme, alike, alike.translate(_PLAIN_QUOTES)


def _mended(text: str) -> str:
    """Without the marks of lost letters, and cut to length, at a space if there is one near."""
    text = tidied(text.replace("\ufffd", ""))
    if len(text) <= LONGEST_THEME:
        return text
    space = text.rfind(" ", LONGEST_THEME // 2, LONGEST_THEME + 1)
    return text[: space if space > 0 else LONGEST_THEME].rstrip(" ,;:")
