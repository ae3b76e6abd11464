"""JSON as a table, with a column for each key, however it is wrapped or grouped."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from game.errors import BadThemePack
from game.fashion.theme_pack.columns import Table
from game.fashion.theme_pack.headings import Claim, claim_of, says_themes
from game.fashion.theme_pack.pieces import Piece, whole_characters
from game.fashion.theme_pack.rows import Line
from game.saves.document import DEEPEST, depths_of

# Not "[ ] Gala" or "[Gala](gala.md)".
is_json = re.compile(r"""\s*+(?:\[\s*+(?:["'{\[]|\]\s*+\Z|[\d.]++\s*+,)|\{\s*+["'}])""").match
# A row's cells by key or by place, or else the name of a group of rows.
_Entry = Mapping[Any, object] | str


def json_table(lines: list[Line]) -> Table | None:
    """None if it isn't meant as JSON, and `BadThemePack` if it is but has a mistake."""
    comments = {line for line in lines if line.text.lstrip().startswith(("//", "#"))}
    lines = [line for line in lines if line not in comments]
    text = "\n".join(line.text for line in lines)
    if not is_json(text):
        return None
    if max(depths_of(text)) > DEEPEST:
        raise BadThemePack("bad_json", line=lines[0].number)
    # It may have a record on each line. Numbers stay as they were written.
    listed = "[" + re.sub(r"(?<=})(?=\s*\n\{)", ",", text) + "]"
    try:
        values = json.loads(listed, parse_int=str, parse_float=str, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise BadThemePack("bad_json", line=lines[error.lineno - 1].number) from None
    pieces = [Piece(number, comment.lstrip("/# "), "remark") for number, comment in comments]
    places: dict[str | int, int] = {}
    headings, at, line = {}, 0, 0
    for row, entry in enumerate(_entries(values if len(values) > 1 else values[0], 0), 1):
        if isinstance(entry, str):
            pieces.append(Piece(lines[line].number, whole_characters(entry), "heading"))
            continue
        cells = {key: "" if value is None else _spelt(value) for key, value in entry.items()}
        # The parser doesn't say where a value stood, so look for it a little further on.
        if (there := text.find(next(iter(cells.values()), ""), at, at + 2000)) > 0:
            at, line = there, line + text.count("\n", at, there)
        is_header = row == 1 and 1 in cells and any(map(says_themes, cells.values()))
        for key, cell in cells.items():
            column = places.setdefault(key, len(places))
            if (is_header or isinstance(key, str)) and column not in headings:
                headings[column] = cell if is_header else _spelt(key)
                pieces.append(Piece(lines[0].number, headings[column], "heading", True, 0, column))
            if cell and not is_header:
                pieces.append(Piece(lines[line].number, cell, None, True, row, column))
    return Table(pieces, headings, is_json=True)


def _object(pairs: list[tuple[str, object]]) -> object:
    """Where a key is written twice, no value may give way to the other."""
    return dict(pairs) if len(dict(pairs)) == len(pairs) else [dict([pair]) for pair in pairs]


def _entries(value: object, key: str | int, *, is_listed: bool = False) -> Iterator[_Entry]:
    if isinstance(value, list):
        if is_listed and not any(isinstance(each, list | dict) for each in value):
            yield dict(enumerate(value))
        else:
            yield from (e for each in value for e in _entries(each, key, is_listed=True))
    elif not isinstance(value, dict):
        yield {key: value}
    elif not is_listed and all(map(_is_flat_object, value.values())):
        yield from ({key: name} | record for name, record in value.items())
    elif nested := {name: each for name, each in value.items() if isinstance(each, list | dict)}:
        own = {name: each for name, each in value.items() if name not in nested}
        # What stands beside the lists at the top is their title.
        is_a_record = is_listed or any(claim_of(name) > Claim.WEAK for name in own)
        yield own if is_a_record else _spelt(own)
        # Where no key tells which are the themes, the lists are groups of them.
        is_named = any(
            claim_of(name) > Claim.UNKNOWN for name in (value if is_a_record else nested)
        )
        for name, each in nested.items():
            is_flat = isinstance(each, list) and not any(isinstance(e, list | dict) for e in each)
            is_group = not (is_named and each and is_flat)
            yield from [name] if is_group else []
            yield from _entries(each, key if is_group else name)
    elif is_listed or any(claim_of(name) > Claim.UNKNOWN for name in value):
        yield value
    else:
        yield from ({0: name, 1: each} for name, each in value.items())


def _is_flat_object(value: object) -> bool:
    return isinstance(value, dict) and not any(isinstance(v, list | dict) for v in value.values())


def _spelt(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_spelt(key)}: {_spelt(each)}" for key, each in value.items())
    return whole_characters(value if isinstance(value, str) else json.dumps(value)).strip()
