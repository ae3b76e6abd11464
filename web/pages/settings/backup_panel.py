"""Saving a backup and opening one: how far that has got, and what came of it."""

from collections.abc import Generator

from game import BadSave
from web.context import AppContext
from web.pages.settings.restoring import Restore
from web.pages.trouble import cause_of
from web.runtime.intents import do, on_file
from web.runtime.phrase import Words
from web.runtime.requests import SaveBackup
from web.storage.backup import LARGEST_BACKUP
from web.storage.games import SAVED_GAMES, SavedGame
from web.ui.dialogs import Confirm
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, file_button, problem
from web.words.text import listed, text


class BackupPanel:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        # None unless a backup is being opened.
        self.percent: int | None = None
        self._restore: Restore | None = None
        self._refusal: Words = ""

    def draw(self) -> Markup:
        return tag(
            "section.panel",
            tag("h2", text("settings.backup.title")),
            tag("p", text("settings.backup.body")),
            self._actions() if self.percent is None else self._progress(),
            self._refusal and problem(self._refusal),
            self._outcome(self._restore) if self._restore else None,
        )

    def _actions(self) -> Markup:
        opening = on_file(self.open_backup)
        return tag(
            "div.actions",
            button(text("common.save_backup"), do(SaveBackup), symbol="share"),
            file_button(text("settings.backup.open"), opening, largest=LARGEST_BACKUP),
        )

    def _progress(self) -> Markup:
        bar = tag("progress", value=self.percent, max=100)
        return tag("label.field.restoring", tag("span", text("settings.backup.opening")), bar)

    def _outcome(self, restore: Restore) -> Child:
        causes = dict.fromkeys(map(cause_of, restore.refused))
        summary, earlier = self._summary(restore), len(restore.earlier_games)
        return [
            summary
            and (
                problem(summary)
                if self._app.store.trouble
                else tag("p.restored", summary, role="status")
            ),
            earlier > 0 and tag("p.hint", text("settings.earlier", count=earlier)),
            [self._offer(game_id, saved) for game_id, saved in restore.later_games.items()],
            [problem(text("settings.part_refused", cause=cause)) for cause in causes],
        ]

    def _summary(self, restore: Restore) -> Words:
        things = listed(
            text(f"settings.added.{kind}", count=count)
            for kind, count in restore.added.items()
            if count
        )
        if restore.added.total() and (trouble := self._app.store.trouble):
            return text(f"settings.not_stored.{trouble}", things=things)
        if restore.added.total():
            return text("settings.restored", things=things)
        return "" if restore.later_games or restore.refused else text("settings.nothing_new")

    def _offer(self, game_id: str, saved: SavedGame) -> Markup:
        game, players = text(f"games.{saved.game}.name"), listed(p.name for p in saved.players)
        take = do(self.take_later, game_id, saved)
        return tag(
            "div.settings-row.later-play",
            tag("p", text("settings.later.found", game=game, players=players), role="status"),
            button(text("settings.later.take"), take, kind="small"),
        )

    def open_backup(self, name: str, data: bytes) -> None:
        self.percent, self._restore, self._refusal = 0, None, ""
        self._app.announce(text("settings.backup.opening"))
        self._app.tasks.work(self._steps(name, data), self._finish)

    def _steps(self, name: str, data: bytes) -> Generator[None, None, Restore | None]:
        restore = Restore(self._app)
        try:
            for percent in restore.steps(data):
                if percent != self.percent:
                    self.percent = percent
                    self._app.act()
                yield
        except BadSave as error:
            self._refusal = text("settings.refused", name=name, cause=cause_of(error))
            return None
        return restore

    def _finish(self, restore: Restore | None) -> None:
        self.percent, self._restore = None, restore
        if restore:
            self._app.device.site.ask_to_keep_storage()
            self._app.announce(self._summary(restore))
        self._app.focus("[data-file]")

    def take_later(self, game_id: str, saved: SavedGame) -> None:
        def take() -> None:
            self._app.store.put(SAVED_GAMES, saved, game_id)
            if self._restore:
                del self._restore.later_games[game_id]
                self._restore.added[SAVED_GAMES.kind] += 1

        question, outcome = text("settings.later.title"), text("settings.later.body")
        yes = text("settings.later.take")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, take))
