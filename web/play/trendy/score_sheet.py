"""The points by round."""

from game.trendy import View
from web.runtime.page import Dialog
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.seats import player
from web.words.text import text


def score_sheet(view: View) -> Markup:
    numbers = range(1, len(view.history) + 1)
    heads = (
        tag(
            "th",
            tag("span", text("trendy.sheet.round_short", number=number), aria_hidden=True),
            tag("span.unseen", text("trendy.sheet.round", number=number)),
            scope="col",
        )
        for number in numbers
    )
    head = tag(
        "tr",
        tag("th", text("trendy.sheet.player"), scope="col"),
        heads,
        tag("th", text("trendy.sheet.total"), scope="col"),
    )
    rows = [_row(view, seat) for seat in range(len(view.players))]
    # Focusable, so that a keyboard can scroll a long game's sheet.
    return tag(
        "div.trendy-sheet",
        tag("table", tag("thead", head), tag("tbody", rows)),
        role="group",
        aria_label=text("trendy.sheet.title"),
        tabindex=0,
    )


def _row(view: View, seat: int) -> Markup:
    cells = (
        tag("td", each.points[seat], class_=0 < each.points[seat] == max(each.points) and "is-best")
        for each in view.history
    )
    return tag(
        "tr",
        tag("th", player(seat, view.players[seat]), scope="row"),
        cells,
        tag("td.trendy-total", view.scores[seat]),
    )


class ScoresSoFar(Dialog):
    def __init__(self, view: View) -> None:
        self._view = view

    def draw(self) -> Markup:
        return sheet(text("trendy.sheet.title"), score_sheet(self._view))
