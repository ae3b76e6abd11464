"""A file's bytes as text with plain line ends: UTF-8, UTF-16 or Windows-1252."""

import codecs
import re

from game.errors import BadThemePack

# UTF-32's little-endian mark begins like UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Office files new and old, PDF, rich text, and pictures.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
# No Western word has four accented letters running, but Cyrillic or Japanese misread as one does.
_ANOTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}|(?:[\x81-\x83][\x40-\xfc]){3}")
# An accented letter or a typographic mark, as UTF-8 spells it.
_SURELY_UTF8 = re.compile(
    rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]|(?:[\xc4-\xef][\x80-\xbf]{1,2}){2}"
)


def decoded(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise BadThemePack("document")
    encoding = _encoding_of(data)
    try:
        # Old Windows tools end a file with Ctrl-Z.
        text = _LINE_END.sub("\n", data.decode(encoding)).removeprefix("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise BadThemePack("encoding", line=_line_at(data, error.start, encoding)) from None
    if stray := _NOT_TEXT.search(text):
        raise BadThemePack("not_text", line=text.count("\n", 0, stray.start()) + 1)
    if (lost := text.find("\ufffd")) >= 0:
        raise BadThemePack("lost_letter", line=text.count("\n", 0, lost) + 1)
    return text


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by its zero bytes, which keep to one side of each pair.
    evens, odds = data[::2].count(0), data[1::2].count(0)
    if max(evens, odds) > len(data) // 20 + 4 * min(evens, odds) and evens + odds > 1:
        return "utf-16-be" if evens > odds else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        if foreign := _ANOTHER_ALPHABET.search(data):
            raise BadThemePack("encoding", line=_line_at(data, foreign.start(), "utf-8")) from None
        if _SURELY_UTF8.search(data):
            raise BadThemePack("encoding", line=_line_at(data, error.start, "utf-8")) from None
        return "cp1252"
    return "utf-8"


def _line_at(data: bytes, offset: int, encoding: str) -> int:
    return _LINE_END.sub("\n", data[:offset].decode(encoding, "replace")).count("\n") + 1
