"""The one door for stored text: its size, its nesting, whose it is, and which format it has."""

import codecs
import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import TypeVar

from game.errors import BadSave
from game.saves.codec import HALF_A_PAIR, Json, decode, encode
from game.saves.migrations.format_1 import from_format_1
from game.saves.migrations.format_2 import from_format_2

T = TypeVar("T")

APP = "haute-seat"
FORMAT = 3
LARGEST = 10_000_000
DEEPEST = 32

# MIGRATIONS[n] turns the body of a format n document of some kind into that of format n + 1.
MIGRATIONS: dict[int, Callable[[str, Json], Json]] = {1: from_format_1, 2: from_format_2}

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+(?:"|\\?\Z)', re.DOTALL)
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def write(kind: str, value: object, shape: object = None) -> str:
    document = {"app": APP, "format": FORMAT, "kind": kind, "body": encode(value, shape)}
    return mended(json.dumps(document, ensure_ascii=False, separators=(",", ":")))


def mended(text: str) -> str:
    """With the replacement character for each half of an emoji, which no reader would take."""
    return text if text.isascii() else HALF_A_PAIR.sub("\ufffd", text)


def is_current(text: str) -> bool:
    """Whether `write` made this in today's format, going by how it begins."""
    return text.startswith(f'{{"app":"{APP}","format":{FORMAT},')


def read(data: str | bytes, kind: str, shape: type[T], *, largest: int = LARGEST) -> T:
    """The stored value, brought up to today's format, or `BadSave`."""
    document = _parsed(_as_text(data, largest))
    if not isinstance(document, dict) or document.get("app") != APP:
        raise BadSave("foreign")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise BadSave("malformed", where="format")
    if version > FORMAT:
        raise BadSave("newer", format=version, known=FORMAT)
    if document.get("kind") != kind:
        raise BadSave("wrong_kind", wanted=kind)
    body = Json(document.get("body"))
    for older in range(version, FORMAT):
        body = MIGRATIONS[older](kind, body)
    return decode(body, shape, kind)


def _as_text(data: str | bytes, largest: int) -> str:
    if len(data) > largest or (
        isinstance(data, str) and len(data.encode(errors="replace")) > largest
    ):
        raise BadSave("too_large", megabytes=largest // 1_000_000)
    if isinstance(data, bytes):
        try:
            # Not final: a file cut off inside a letter is reported as cut off.
            data = codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
        except UnicodeDecodeError:
            raise BadSave("not_text") from None
    return data.removeprefix("\ufeff").strip()


def depths_of(text: str) -> list[int]:
    """At each bracket of unparsed JSON: deep recursion can kill the browser's interpreter."""
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    return list(accumulate(map(_NESTING.__getitem__, brackets), initial=0))


def _parsed(text: str) -> object:
    if not text:
        raise BadSave("empty")
    depths = depths_of(text)
    if max(depths) > DEEPEST:
        raise BadSave("too_deep", deepest=DEEPEST)
    try:
        return json.loads(text)
    except ValueError as error:
        if not text.startswith("{"):
            raise BadSave("foreign") from None
        if depths[-1] > 0 and not _is_in_the_middle(error, text):
            raise BadSave("truncated") from None
        raise BadSave("damaged", line=getattr(error, "lineno", 1)) from None


def _is_in_the_middle(error: ValueError, text: str) -> bool:
    """Whether the parser gave up before it ran out of text."""
    position = getattr(error, "pos", 0)
    return text.endswith("}") and position < len(text) and "Unterminated" not in str(error)
