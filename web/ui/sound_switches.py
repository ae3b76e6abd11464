"""The switches for sound and music, in Settings and in a game's menu."""

from web.context import AppContext
from web.runtime.intents import do
from web.storage.settings import change_settings, settings_in
from web.ui.markup import Child
from web.ui.widgets import switch
from web.words.text import text


class SoundSwitches:
    """Sound off is silence, so it shows Music as off, and turning Music on turns on both."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def draw(self, *, with_hints: bool = False) -> Child:
        settings = settings_in(self._app.store)
        sound, music = settings.sound, settings.sound and settings.music
        hints = (text("sound.sound_hint"), text("sound.music_hint")) if with_hints else ("", "")
        return [
            switch(text("common.sound"), do(self.set_sound, not sound), sound, hint=hints[0]),
            switch(text("sound.music"), do(self.set_music, not music), music, hint=hints[1]),
        ]

    def set_sound(self, is_on: bool) -> None:
        change_settings(self._app.store, sound=is_on)
        self._app.sound("tap")

    def set_music(self, is_on: bool) -> None:
        change_settings(self._app.store, sound=True, music=is_on)
        self._app.sound("tap")
