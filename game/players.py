"""Who may sit at a table, and in what order they act."""

import unicodedata
from collections.abc import Sequence

from game.errors import BadSetup

LONGEST_NAME = 20
# Letters and symbols by category, which draw nothing: Hangul fillers and the empty Braille cell.
_BLANK_GLYPHS = "\u115f\u1160\u3164\uffa0\u2800"


def tidy(text: str) -> str:
    """Typed text in NFC, with single spaces, and without control or broken characters."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def likeness(text: str) -> str:
    """Equal for two texts that differ only in letter case or in characters that can't be seen."""
    seen = (c for c in text if unicodedata.category(c) != "Cf" and c not in _BLANK_GLYPHS)
    return unicodedata.normalize("NFKC", tidy("".join(seen))).casefold()


def seated(players: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    """The tidied names, or `BadSetup` with the seat whose name won't do."""
    if isinstance(players, str) or not fewest <= len(players) <= most:
        raise BadSetup("player_count", fewest=fewest, most=most)
    names = tuple(tidy(name) for name in players)
    for seat, name in enumerate(names):
        if not likeness(name):
            raise BadSetup("blank_name", seat=seat)
        if _is_too_long(name):
            raise BadSetup("long_name", seat=seat, most=LONGEST_NAME)
        if likeness(name) in map(likeness, names[:seat]):
            raise BadSetup("repeated_name", seat=seat, name=name)
    return names


def _is_too_long(name: str) -> bool:
    # Vowel signs and accents take no room of their own, but can't be piled up without end.
    letters = sum(unicodedata.category(c) not in ("Mn", "Me", "Cf") for c in name)
    return letters > LONGEST_NAME or len(name) > 3 * LONGEST_NAME


def clockwise(first: int, count: int) -> tuple[int, ...]:
    """Every seat once, starting at `first` and going left."""
    return tuple((first + step) % count for step in range(count))
