"""Takes bullets, numbering and Markdown off a list, and leaves what only looks like them."""

import re
from unicodedata import numeric

from game.fashion.theme_pack.pieces import Piece

_TICK_BOX = r"\[[ xX]?\](?:\s+|$)"
# Word sets any marker off with a tab. Its deeper bullets are letters in a symbol font.
BULLET = re.compile(
    r"\s*+(?:[•◦▪▫‣⁃·・●○■□◆◇►▸➤➢❖→☐☑☒✓✔✅\uf000-\uf0ff①-⑳]\ufe0f?\s*|[-*+–—](?:\s+|$)"
    r"|(?:\d\ufe0f?\u20e3|🔟)+\s*"
    r"|(?:[o§Øüv]|\(?(?:\d{1,4}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\d\d?(?:\.\d\d?)+\.?)\t\s*"
    rf"|(?={_TICK_BOX}))(?:{_TICK_BOX})?"
)
# One "-40 degrees" or "> 30" is a theme, so these are bullets only where there are several.
_TIGHT_BULLET = re.compile(r"\s*+(?:[-*–](?=\w)(?!.*\*\s*+$)|>\s+(?:[-*]\s+)?)")
_NUMBER = re.compile(
    r"(\s*+)[(（#]?(?:(\d{1,4}|[一二三四五六七八九十]{1,3}(?=[、．)）]))|([a-zA-Z])(?=[.)]\s))"
    rf"(\s*+[-–]\s+|[:.]\s+|\.?[)）]\s*|[.．,;、：](?!\d)\s*| +(?=\S))(?:{_TICK_BOX})?"
)
# "1 wish" and "2 left feet" could be chance. Four in a row could not.
_FEWEST_BARE_NUMBERS = 4
_LONGEST_SKIP = 3
_LINK = re.compile(r"\[([^\[\]]++)\]\([^()\s]*+(?:\([^()\s]*+\))?\)")
_EMPHASIS = re.compile(r"(?<!\w)(\*\*\*?|__|`)(?=[^\s*_])(.{1,400}?)(?<=\S)\1(?!\w)")
_WRAPPERS = ("**", "__", "''", "“”", "‘’", "«»")


def without_markers(pieces: list[Piece]) -> list[Piece]:
    texts = {at: each.text for at, each in enumerate(pieces) if each.is_open}
    ends = {at: found.end() for at, text in texts.items() if (found := BULLET.match(text))}
    tight = {at: found.end() for at, text in texts.items() if (found := _TIGHT_BULLET.match(text))}
    if sum(not texts[at][end : end + 1].isdigit() for at, end in tight.items()) > 1:
        ends |= tight
    runs = _counting_runs({at: text for at, text in texts.items() if at not in ends})
    counted = sum(len(run) for run in runs if len(run) > 1)
    # A number is layout only if the list counts: from its start, from a heading, or on most lines.
    for run in runs if counted else ():
        if min(run) - 1 not in texts or (len(run) > 1 and 2 * counted > len(texts)):
            ends |= run
    return [
        each._replace(text=each.text[ends[at] :], has_marker=True) if at in ends else each
        for at, each in enumerate(pieces)
    ]


def _counting_runs(texts: dict[int, str]) -> list[dict[int, int]]:
    """Where each number ends, in runs from 0 or 1. One under way may skip or repeat a number."""
    runs: list[tuple[bool, dict[int, int]]] = []
    # Letters count apart from digits, and sub-items apart from what they stand under.
    levels: dict[tuple[bool, ...], tuple[int, dict[int, int]]] = {}
    for at, found in ((at, found) for at, text in texts.items() if (found := _NUMBER.match(text))):
        indent, digits, letter, mark = found.groups()
        value = _number(digits) if digits else ord(letter.lower()) - ord("a") + 1
        is_bare = mark.isspace() and "#" not in found[0]
        level = not digits, indent not in ("", " "), is_bare
        last, run = levels.get(level, (-2, {}))
        if value != last + 1 and not (len(run) > 1 and last <= value <= last + _LONGEST_SKIP):
            if value > 1:
                continue
            runs.append((is_bare, run := {}))
        run[at] = found.end()
        levels[level] = value, run
    return [run for is_bare, run in runs if not is_bare or len(run) >= _FEWEST_BARE_NUMBERS]


def _number(digits: str) -> int:
    """In Chinese numerals, 二十一 is two tens and one."""
    if digits.isdecimal():
        return int(digits)
    tens, ten, units = digits.rpartition("十")
    return 10 * bool(ten) * int(numeric(tens[:1] or "一")) + int(numeric(units[:1] or "〇"))


def without_markdown(pieces: list[Piece]) -> list[Piece]:
    """Without bold and links, or the italics or quotation marks that every theme has."""
    texts = {at: unformatted(each.text).strip() for at, each in enumerate(pieces) if each.is_open}
    pairs = {text[0] + text[-1] if len(text) > 2 else "" for text in texts.values()}
    if len(texts) > 1 and len(pairs) == 1 and pairs.pop() in _WRAPPERS:
        texts = {at: text[1:-1] for at, text in texts.items()}
    changed = {at: pieces[at]._replace(text=t) for at, t in texts.items() if t != pieces[at].text}
    return [changed.get(at, each) for at, each in enumerate(pieces) if texts.get(at, each.text)]


def unformatted(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
