"""Takes bullets, numbering and Markdown off a list, and leaves what only looks like them."""

import re
from collections.abc import Sequence

_BULLET = (
    r"[•◦▪▫‣⁃·・●○■□◆◇►▸➤➢❖→☐☑☒✓✔✅\uf000-\uf0ff①-⑳]\ufe0f?\s*|[-*+–—](?:\s+|$)"
    r"|(?:\d\ufe0f?\u20e3|🔟)+\s*"
)
_NUMBER = r"\(?\d{1,3}(?:\.?\)|\.)(?:\s+|$)|[(（]?\d{1,3}[．）]\s*"
# Word sets its deeper levels off with a tab. Their bullets are letters in a symbol font.
_WORD_LEVEL = r"(?:[o§Øüv]|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\d{1,2}(?:\.\d{1,2})+\.?)\t\s*"
_TICK_BOX = r"\[[ xX]?\](?:\s+|$)"
_SURE = re.compile(rf"\s*+(?:(?:{_BULLET}|{_NUMBER}|{_WORD_LEVEL})(?:{_TICK_BOX})?|{_TICK_BOX})")
# "2001: A Space Odyssey" and "9 - 5" look like these, so they count only in a list that counts.
_COUNTING = re.compile(
    r"\s*+[(#]?(\d{1,4}|[a-zA-Z])(?:\s*+[-–:]\s+|[.)]\s+|[.),;、](?!\d)\s*|\t\s*|(?<=\d) +)(?=\S)"
)
# "-40 degrees", "*sigh*" and "> 30" look like these, so they count only in a list of nothing else.
_TIGHT_BULLET = re.compile(r"\s*+(?:[-*–](?=[^\W\d])(?!.*\*\s*+$)|>\s+(?:[-*]\s+)?)")
_INDENTED_LETTER = re.compile(r"\s++(?:[a-z]|[ivx]{2,5})[.)]\s+")
_LINK = re.compile(r"\[([^\[\]]++)\]\([^()\s]*+(?:\([^()\s]*+\))?\)")
_EMPHASIS = re.compile(r"(?<!\w)(\*\*\*?|__|`)(?=[^\s*_])(.{1,400}?)(?<=\S)\1(?!\w)")
_WRAPPERS = ("**", "__", "''", "“”", "‘’", "«»")


def without_markers(texts: Sequence[str]) -> list[str]:
    shared = _marker_of_all(texts)
    found = (
        shared.match(text) if shared else _SURE.match(text) or _INDENTED_LETTER.match(text)
        for text in texts
    )
    return [text[each.end() :] if each else text for text, each in zip(texts, found, strict=True)]


def _marker_of_all(texts: Sequence[str]) -> re.Pattern[str] | None:
    if len(texts) < 2:
        return None
    if all(_place(text) == place for place, text in enumerate(texts, 1)):
        # "1 wish" and "2 left feet" could be chance. Four in a row could not.
        is_bare = any(re.match(r"\s*+\d+ +\w", text) for text in texts)
        return None if is_bare and len(texts) < 4 else _COUNTING
    return _TIGHT_BULLET if all(map(_TIGHT_BULLET.match, texts)) else None


def _place(text: str) -> int | None:
    if not (found := _COUNTING.match(text)):
        return None
    return int(found[1]) if found[1].isdecimal() else ord(found[1].lower()) - ord("a") + 1


def is_a_marker(cell: str) -> bool:
    return bool(_SURE.fullmatch(f"{cell}\t"))


def is_bold(text: str) -> bool:
    return bool(_EMPHASIS.fullmatch(text.strip()))


def without_markdown(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def unwrapped(texts: Sequence[str]) -> list[str]:
    """Without the italics or quotation marks that every one of them has."""
    pairs = {text[0] + text[-1] if len(text) > 2 else "" for text in texts}
    is_shared = len(texts) > 1 and len(pairs) == 1 and pairs.pop() in _WRAPPERS
    return [text[1:-1] if is_shared else text for text in texts]
