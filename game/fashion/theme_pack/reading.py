"""Cuts a list into pieces: the cells of a table, whole lines, or the parts between commas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from game.errors import BadThemePack
from game.fashion.theme_pack import commas, tables
from game.fashion.theme_pack.columns import Table
from game.fashion.theme_pack.json_tables import json_table
from game.fashion.theme_pack.limits import held_to_limits
from game.fashion.theme_pack.markers import without_markdown, without_markers
from game.fashion.theme_pack.pieces import UNSEEN, Piece, whole_characters
from game.fashion.theme_pack.plain_lists import plain_list
from game.fashion.theme_pack.rows import Line

# Blank cells, or a ruled line.
_NOTHING = re.compile(r'[\s,;]*+|(?:""(?!")|[,;\t])*+|\s*+[-=_*—─]{3}[-=_*—─\s,;]*+')
_FENCE = re.compile(r"\s*+```\w*+\s*+")


@dataclass(frozen=True, slots=True)
class Layout:
    """How a list is cut. None leaves a matter to the reader, or says that it didn't arise."""

    is_table: bool | None = None
    columns: frozenset[int] | None = None
    commas_divide: bool | None = None


@dataclass(frozen=True, slots=True)
class Choices:
    """The player's last word. Pieces go by their `key`, which outlasts changes to the list."""

    layout: Layout = field(default_factory=Layout)
    wanted: frozenset[str] = frozenset()
    unwanted: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Reading:
    # Every word of the list is in one of these.
    pieces: list[Piece]
    layout: Layout = field(default_factory=Layout)
    table: Table | None = None
    # What only the player can settle. The pieces follow the likeliest answer meanwhile.
    doubt: BadThemePack | None = None

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.pieces if not each.left_out)


def read_list(
    text: str,
    choices: Choices | None = None,
    earlier: Sequence[str] = (),
    saved: frozenset[str] = frozenset(),
) -> Reading:
    """`earlier` are the pack's themes from other lists, and count as repeats here.

    A line that is one of the `saved` themes stands for itself, whatever is written round it.
    """
    choices = choices or Choices()
    reading = _cut(text, choices.layout, saved)
    pieces = held_to_limits(reading.pieces, choices.wanted, choices.unwanted, earlier)
    return replace(reading, pieces=list(pieces))


# Taking a theme in or out needn't wait for the whole list to be cut again.
@lru_cache(maxsize=8)
def _cut(text: str, chosen: Layout, saved: frozenset[str]) -> Reading:
    lines, apart = _lines_of(whole_characters(text), saved)
    doubt = None
    try:
        table = json_table(lines) or tables.delimited_table(lines)
    except BadThemePack as mistake:
        table, doubt = None, mistake if chosen.is_table is None else None
    is_sure = table is not None and table.is_sure and chosen.is_table is not False
    pieces = [] if is_sure else plain_list(lines)
    table = tables.table_of_notes(pieces) or table
    if table and (table.is_sure if chosen.is_table is None else chosen.is_table):
        reading = _as_table(table, apart, chosen)
    else:
        reading = _as_list(pieces + apart, chosen, could_be_a_table=table is not None)
    pieces = sorted(without_markdown(reading.pieces), key=lambda each: each.line)
    return replace(reading, pieces=pieces, doubt=doubt or reading.doubt)


def _lines_of(text: str, saved: frozenset[str]) -> tuple[list[Line], list[Piece]]:
    """The lines to be read, and those that need no reading."""
    lines, apart, waiting = [], [], set(saved)
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() in waiting:
            waiting.remove(line.strip())
            apart.append(Piece(number, line.strip(), is_literal=True, is_saved=True))
        elif not _NOTHING.fullmatch(line := line.strip(UNSEEN)):
            lines.append(Line(number, line))
    # What a chat assistant puts in a code block is the list, and the rest is talk.
    fences = [at for at, line in enumerate(lines) if _FENCE.fullmatch(line.text)]
    if len(fences) != 2:
        return lines, apart
    talk = lines[: fences[0] + 1] + lines[fences[1] :]
    apart += (Piece(number, line.strip(" `"), "remark") for number, line in talk)
    return lines[fences[0] + 1 : fences[1]], apart


def _as_table(table: Table, apart: list[Piece], chosen: Layout) -> Reading:
    columns, doubt = chosen.columns, None
    if columns is None:
        columns, *others = table.likely_columns
        if others:
            names = ", ".join(map(table.name_of, sorted(columns.union(*others))))
            doubt = BadThemePack("which_column", columns=names)
    pieces = without_markers(list(table.pieces_with(columns)))
    divide = bool(chosen.commas_divide) if any(map(commas.is_divisible, pieces)) else None
    pieces = commas.divided(pieces) if divide else pieces
    return Reading(pieces + apart, Layout(True, columns, divide), table, doubt)


def _as_list(pieces: list[Piece], chosen: Layout, *, could_be_a_table: bool) -> Reading:
    divide, line = commas.likely_meaning(pieces)
    if divide is not None and chosen.commas_divide is not None:
        divide, line = chosen.commas_divide, None
    code = "list_or_table" if could_be_a_table else "commas"
    return Reading(
        commas.divided(pieces) if divide else pieces,
        Layout(False if could_be_a_table else None, None, divide),
        doubt=BadThemePack(code, line=line) if line else None,
    )
