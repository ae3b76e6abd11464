"""What takes the room on this device, and the ways to make more. It is folded until needed."""

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.requests import Go
from web.storage.kinds import delete_unreadable, unreadable_items
from web.storage.records import shrink_whole_games, shrinkable_games
from web.ui.dialogs import Confirm
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button, problem
from web.words.text import text

_ADDRESSES = {"game": "", "lookbook": "lookbook", "results": "records", "pack": "packs"}


class RoomPanel:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._is_open: bool | None = None  # until a player opens or folds it
        self.measure()

    def measure(self) -> None:
        store = self._app.store
        self._sizes = store.room_taken().most_common()
        self._unreadable, self._whole = len(unreadable_items(store)), len(shrinkable_games(store))

    def draw(self, is_needed: bool) -> Child:
        is_unfolded = is_needed if self._is_open is None else self._is_open
        fold = tag(
            "button.room-fold",
            tag("span", text("settings.room.title")),
            icon("next"),
            type="button",
            aria_expanded=is_unfolded,
            id="room-fold",
            data_do=do(self.unfold, not is_unfolded),
        )
        unreadable = tag(
            "div.settings-row",
            problem(text("settings.unreadable", count=self._unreadable)),
            button(text("common.delete"), do(self.delete_unreadable), kind="small"),
        )
        shrink = button(text("settings.shrink.offer"), do(self.shrink_games), kind="small")
        return bool(self._sizes or self._unreadable) and tag(
            "section.panel",
            tag("h2", fold),
            is_unfolded
            and [
                tag("ul.room", [self._row(kind, size) for kind, size in self._sizes]),
                self._whole > 0 and tag("div.actions", shrink),
            ],
            self._unreadable > 0 and unreadable,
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

    def unfold(self, is_open: bool) -> None:
        self._is_open = is_open

    def shrink_games(self) -> None:
        app, question = self._app, text("settings.shrink.question")
        outcome, yes = text("settings.shrink.body"), text("settings.shrink.yes")
        app.show_dialog(Confirm(app, question, outcome, yes, lambda: shrink_whole_games(app.store)))

    def delete_unreadable(self) -> None:
        app, question = self._app, text("settings.room.delete")
        outcome, yes = text("trouble.unreadable.delete"), text("common.delete")
        app.show_dialog(Confirm(app, question, outcome, yes, lambda: delete_unreadable(app.store)))
