"""Chooses among the wordings of a gag."""

from functools import cache
from itertools import count, takewhile
from zlib import crc32

from web.runtime.phrase import Phrase, Words
from web.words.text import has_text, text


def line(gag: str, game_id: str, uses_before: int, /, **places: Words | int) -> Phrase:
    """One of `gag.0`, `gag.1` and so on. None comes again until the others have been used.

    `uses_before` is counted from the game's history, so every screen and every reload agrees.
    """
    keys = _in_order(gag, game_id)
    return text(keys[uses_before % len(keys)], **places)


@cache
def _in_order(gag: str, game_id: str) -> list[str]:
    keys = takewhile(has_text, (f"{gag}.{number}" for number in count()))
    return sorted(keys, key=lambda key: crc32(key.encode()) * (crc32(game_id.encode()) | 1) % 65521)
