"""What takes the room on this device, and the way to what can be deleted."""

from typing import Any

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.requests import Go
from web.storage.documents import UNREADABLE, DocumentType
from web.storage.games import SAVED_GAMES
from web.storage.packs import PACKS
from web.storage.players import ROSTER
from web.storage.settings import SETTINGS
from web.storage.tables import LAST_TABLES
from web.ui.dialogs import Confirm
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, problem
from web.words.text import text

# The lookbook and the records, which are slow to read whole, report on themselves.
_SHELVES: tuple[DocumentType[Any], ...] = (SAVED_GAMES, PACKS, SETTINGS, ROSTER, LAST_TABLES)
_ADDRESSES = {"game": "", "lookbook": "lookbook", "results": "records", "pack": "packs"}


class RoomPanel:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.take_stock()

    def take_stock(self) -> None:
        store = self._app.store
        self._sizes = store.room_taken().most_common()
        self._unreadable = [(UNREADABLE, name) for name in store.names(UNREADABLE)] + [
            (shelf.kind, name)
            for shelf in _SHELVES
            for name in store.names(shelf.kind)
            if store.find(shelf, name) is None
        ]

    def draw(self) -> Child:
        unreadable = tag(
            "div.settings-row",
            problem(text("settings.unreadable", count=len(self._unreadable))),
            button(text("common.delete"), do(self.delete_unreadable), kind="small"),
        )
        return bool(self._sizes or self._unreadable) and tag(
            "section.panel",
            tag("h2", text("settings.room.title")),
            tag("ul.room", [self._row(kind, size) for kind, size in self._sizes]),
            bool(self._unreadable) and unreadable,
        )

    def _row(self, kind: str, size: int) -> Markup:
        name = text(f"settings.room.{kind}")
        share = size / sum(each for _, each in self._sizes)
        return tag(
            "li",
            tag("span", name),
            tag("progress", value=f"{share:.3f}", aria_hidden=True),
            tag("span.hint", text("settings.room.size", count=-(-size // 1000))),
            kind in _ADDRESSES
            and icon_button("next", text("settings.room.go", name=name), do(Go, _ADDRESSES[kind])),
        )

    def delete_unreadable(self) -> None:
        def delete() -> None:
            for kind, name in self._unreadable:
                self._app.store.remove(kind, name)

        question, outcome = text("settings.room.delete"), text("trouble.unreadable.delete")
        yes = text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, delete))
