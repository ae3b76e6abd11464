"""Screens for when play can't simply go on. Each says why, and offers a way on."""

import sys
import traceback

from game import BadSave
from web.context import AppContext
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go, SaveBackup
from web.storage.games import delete_game
from web.ui.copying import copy
from web.ui.dialogs import Confirm
from web.ui.markup import Child, tag
from web.ui.widgets import button
from web.words.text import text


def cause_of(error: BadSave) -> Words:
    # The names of fields are for programmers, and in English.
    details = {name: each for name, each in error.details.items() if isinstance(each, int)}
    return text(f"trouble.save.{error.code}", **details)


def _notice(name: str, key: str, *body: Child, actions: Child) -> Scene:
    home = button(text("common.home"), do(Go))
    words = [tag("h1", text(f"{key}.title")), tag("p.lead", text(f"{key}.body"))]
    return Scene(name, tag("div.notice", words, body, tag("div.actions", actions, home)))


class ErrorPage(Page):
    def __init__(self, app: AppContext, error: Exception, address: str) -> None:
        self._app, self.address = app, address
        self._details = "".join([*traceback.format_exception(error), f"Python {sys.version}"])

    def scene(self) -> Scene:
        return _notice(
            "error",
            "trouble.error",
            tag("pre.details", self._details, tabindex=0),
            actions=[
                button(text("trouble.error.retry"), do(Go, self.address), primary=True),
                button(text("trouble.error.copy"), do(self.copy_details)),
            ],
        )

    def copy_details(self) -> None:
        copy(self._app, self._details, "trouble.error")


class UnreadablePage(Page):
    def __init__(self, app: AppContext, error: BadSave, game_id: str) -> None:
        self._app = app
        self.address = f"game/{game_id}"
        self._error, self._game_id = error, game_id

    def scene(self) -> Scene:
        return _notice(
            "unreadable",
            "trouble.unreadable",
            tag("p", cause_of(self._error)),
            actions=[
                button(text("common.save_backup"), do(SaveBackup), kind="strong"),
                button(text("common.delete"), do(self.delete)),
            ],
        )

    def delete(self) -> None:
        def remove() -> None:
            delete_game(self._app.store, self._game_id)
            self._app.go("")

        question, consequence = text("home.delete.title"), text("trouble.unreadable.delete")
        yes = text("common.delete")
        self._app.show_dialog(Confirm(self._app, question, consequence, yes, remove))
