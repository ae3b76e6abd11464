"""The part of every screen that anyone may see: the seats and the groups."""

from collections.abc import Collection
from typing import NamedTuple

from game.trendy import Card, View
from web.play.show.faces import Faces
from web.play.trendy.groups import groups
from web.play.trendy.seats import last_cards_warning, seats
from web.play.trendy.turn_show import TurnShow
from web.ui.markup import Child, Markup, tag


class PublicTable(NamedTuple):
    view: View
    faces: Faces
    computers: Collection[int]
    show: TurnShow | None = None
    by_the_book: bool = False

    @property
    def is_latest_turn_told(self) -> bool:
        return self.show is None or self.show.is_told

    def draw(self, lower_panel: Child, *, trying: Card | None = None) -> Markup:
        view, faces, computers, show, by_the_book = self
        return tag(
            "div.trendy-board",
            seats(view, faces, computers, show, trying, by_the_book=by_the_book),
            groups(view, faces, show, trying, by_the_book=by_the_book),
            last_cards_warning(view),
            lower_panel,
        )
