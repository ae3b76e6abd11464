"""A list's pieces as buttons, in a row or in their table. A tap takes one in or leaves it out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from game.fashion.theme_pack.columns import Table
from game.fashion.theme_pack.pieces import FAULTS, Piece
from game.fashion.themes import LONGEST_THEME
from web.runtime.intents import Intent
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.words.text import text

# A pack holds each theme once, and only so many.
_CANNOT_COME_BACK = ("repeat", "too_many")
# A row of a table takes about as long to draw as this many chips.
_CHIPS_IN_A_ROW = 5

_Tap = Callable[[Piece], Intent]


def chip_list(pieces: list[Piece], tap: _Tap, most: int) -> tuple[Child, int]:
    """And how many are not shown. A piece that is left out shows however far down it is."""
    shown = _first_of_each_kind(pieces, most)
    items = [tag("li", _chip(each, tap), class_=_look_of(each)) for each in shown]
    return bool(items) and tag("ul.theme-chips.to-choose", items), len(pieces) - len(shown)


def chip_table(
    cells: list[Piece],
    table: Table,
    chosen: frozenset[int],
    tap: _Tap,
    switch_column: Callable[[int, bool], Intent],
    most: int,
) -> tuple[Child, int]:
    """And how many cells are not shown. The chosen columns and the faults always are."""
    most //= _CHIPS_IN_A_ROW
    telling = (each for each in cells if each.left_out != "other_column")
    rows = {each.row for each in _first_of_each_kind(telling, most)}
    rows.update(list(dict.fromkeys(each.row for each in cells))[:most])
    marked = {each.column for each in cells if each.left_out in FAULTS}
    present = sorted({each.column for each in cells})
    columns = sorted({*present[:most], *chosen.intersection(present), *marked})
    grid: dict[int | None, dict[int, list[Piece]]] = defaultdict(lambda: {at: [] for at in columns})
    shown = [each for each in cells if each.row in rows and each.column in columns]
    for each in shown:
        grid[each.row][each.column].append(each)

    def cell(column: int, pieces: list[Piece]) -> Markup:
        chips = (tag("div", _chip(each, tap), class_=_look_of(each)) for each in pieces)
        return tag("td", chips, class_=column in chosen and "chosen")

    def head(column: int) -> Markup:
        is_chosen = column in chosen
        holds = "themes" if is_chosen else table.contents.get(column) or "words"
        switch = tag(
            "button",
            tag(
                "strong", is_chosen and icon("tick"), text("packs.column.number", number=column + 1)
            ),
            " ",
            tag("small", text(f"packs.column.holds.{holds}")),
            type="button",
            data_do=switch_column(column, not is_chosen),
            aria_pressed=is_chosen,
        )
        return tag("th", switch, scope="col", class_=is_chosen and "chosen")

    body = (tag("tr", (cell(*each) for each in row.items())) for row in grid.values())
    drawn = tag("table", tag("thead", tag("tr", map(head, columns))), tag("tbody", body))
    drawn = tag("div.pack-table", drawn, class_=len(chosen) == 1 and "one-chosen")
    return bool(shown) and drawn, len(cells) - len(shown)


def _first_of_each_kind(pieces: Iterable[Piece], most: int) -> list[Piece]:
    counts: Counter[str | None] = Counter()
    shown = []
    for each in pieces:
        counts[each.left_out] += 1
        if counts[each.left_out] <= most:
            shown.append(each)
    return shown


def _look_of(piece: Piece) -> str | None:
    is_faulty = piece.left_out in FAULTS and piece.left_out not in _CANNOT_COME_BACK
    return "left-out faulty" if is_faulty else piece.left_out and "left-out"


def _chip(piece: Piece, tap: _Tap) -> Markup:
    reason, words = piece.left_out, clipped(piece.text, 2 * LONGEST_THEME)
    content: Child = tag("span", words, dir="auto")
    # The head of its column says why another column's cell is left out.
    if reason and reason != "other_column":
        facts = {"line": piece.line, "length": len(piece.text), "most": LONGEST_THEME}
        why = text(f"packs.left_out.{reason}", **facts)
        content = (tag("s", words, dir="auto"), " ", tag("small", why))
    if reason in _CANNOT_COME_BACK:
        return tag("span", content)
    return tag("button", content, type="button", data_do=tap(piece), aria_pressed=not reason)


def clipped(words: str, longest: int) -> str:
    if len(words) <= longest:
        return words
    space = words.rfind(" ", longest // 2, longest)
    return f"{words[: space if space > 0 else longest - 1]}…"
