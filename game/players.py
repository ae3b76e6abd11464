"""Who may sit at a table, and in what order they act."""

import re
import unicodedata
from collections.abc import Sequence

from game.errors import BadSetup

LONGEST_NAME = 20
# Among shorter names, one letter is all the difference: Mia and Pia.
_LONG_ENOUGH_FOR_A_SLIP = 4

_CONTROL_OR_BROKEN = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")
_UNSEEN = (
    # Unicode's Default_Ignorable_Code_Point, which unicodedata lacks
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff"
    # The empty Braille cell, placeholders, and the blanks of hieroglyphs and of music
    "\u2800\ufff9-\ufffc\U00013430-\U00013442\U0001d159"
)
_EMOJI = "\u2190-\u27ff\u2900-\u2bff\U0001f000-\U0001faff"
# Some do choose a picture: tags spell a nation's flag, and a joiner makes two emoji into one.
_PICTURE_OR_UNSEEN = re.compile(
    "(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)"
    f"|([{_EMOJI}])\ufe0f?(\u200d)(?=[{_EMOJI}])"
    f"|[{_UNSEEN}]"
)


# Letters that people swap for one another, and that Unicode doesn't take apart.
_SWAPPED = str.maketrans(
    dict(zip("ıøłđðħŧəٱىیکةۀہ", "iolddhteاييكههه", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
    # Apostrophes that count as letters, Arabic's lone hamza, and its stretching stroke.
    | dict.fromkeys("ʹʻʼʽʾʿˈꞌءـ")
)
# Accents, and the vowel points of Hebrew and Arabic, which are often left out. The marks of other
# scripts, such as Devanagari's vowels, make another name.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")


def whole(text: str) -> str:
    """Without any half of an emoji, which a keyboard can leave behind and UTF-8 can't hold."""
    return _HALF_A_CHARACTER.sub("", text)


def tidy(text: str) -> str:
    """Typed text in NFC, with single spaces, and without control or broken characters."""
    return unicodedata.normalize("NFC", " ".join(_CONTROL_OR_BROKEN.sub(" ", text).split()))


def likeness(text: str) -> str:
    """Equal for two texts that differ only in letter case or in characters that can't be seen.

    Empty for a text that shows nothing, or only accents with no letter under them.
    """
    seen = tidy(_PICTURE_OR_UNSEEN.sub(r"\1\2\3", text))
    if all(unicodedata.category(c) in ("Mn", "Me", "Cf", "Zs") for c in seen):
        return ""
    return unicodedata.normalize("NFKC", seen).casefold()


def are_nearly_alike(name: str, other: str) -> bool:
    """Whether two names may be one person's, typed on another keyboard or with one slip.

    Ana and Aña may be two people, so this is only ever a reason to ask.
    """
    shorter, longer = sorted((_bare(name), _bare(other)), key=len)
    if shorter == longer or len(longer) < _LONG_ENOUGH_FOR_A_SLIP:
        return shorter == longer != ""
    at = next((n for n, letter in enumerate(shorter) if letter != longer[n]), len(shorter))
    ours, theirs = shorter[at:], longer[at:]
    is_swap = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    return is_swap or theirs[1:] in (ours, ours[1:])


def _bare(name: str) -> str:
    """Without accents, spaces, punctuation or emoji, unless that would leave nothing."""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", likeness(name)))
    letters = (c for c in bare.translate(_SWAPPED) if unicodedata.category(c)[0] in "LMN")
    return "".join(letters) or likeness(name)


def are_storable(texts: Sequence[str]) -> bool:
    """Whether stored names or themes are tidy, not empty, and differ by more than case.

    This asks less than `likeness` does of new ones, so that what was once accepted always opens.
    """
    are_tidy = all(text and text == tidy(text) for text in texts)
    return are_tidy and len({text.casefold() for text in texts}) == len(texts)


def are_storable_names(names: Sequence[str]) -> bool:
    return not any(map(_is_too_long, names)) and are_storable(names)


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
