"""The settings page."""

from web.context import AppContext
from web.pages.safari import safari_panel
from web.pages.settings.backup_panel import BackupPanel
from web.pages.settings.room_panel import RoomPanel
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.requests import ChooseLanguage
from web.storage.settings import Settings, change_settings, settings_in
from web.ui.markup import Markup, tag
from web.ui.sound_switches import SoundSwitches
from web.ui.widgets import button, page_bar, switch
from web.words.text import text


class SettingsPage(Page):
    address = "settings"

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._backup = BackupPanel(app)
        self._room = RoomPanel(app)

    def scene(self) -> Scene:
        store = self._app.store
        room = self._room.draw(store.trouble == "full" or self._backup.is_out_of_room)
        panels = [
            self._play(settings_in(store)),
            tag("div.settings-column", self._backup.draw(), safari_panel(self._app), room),
            tag("p.hint", text("settings.about")),
        ]
        return Scene("settings", [page_bar(text("home.settings")), tag("div.settings", panels)])

    def _play(self, settings: Settings) -> Markup:
        tips = do(self.switch_tips)
        return tag(
            "section.panel",
            tag("h2", text("settings.play")),
            button(text("settings.language"), do(ChooseLanguage), symbol="globe"),
            SoundSwitches(self._app).draw(with_hints=True),
            switch(text("common.tips"), tips, settings.tips, hint=text("settings.tips")),
        )

    def switch_tips(self) -> None:
        """Tips that are turned on again start from the beginning."""
        change_settings(
            self._app.store, tips=not settings_in(self._app.store).tips, learned=frozenset()
        )

    def update(self) -> None:
        if self._backup.percent is None:
            self._room.measure()

    def closed(self) -> None:
        if self._backup.percent is not None:
            self._app.tell(text("settings.backup.stopped"))
