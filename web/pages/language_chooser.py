"""The languages, each in its own name, so that nobody needs another to find theirs."""

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.storage.settings import change_settings
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.words.catalogue import LANGUAGES
from web.words.text import text


class LanguageChooser(Dialog):
    def __init__(self, app: AppContext) -> None:
        self._app = app

    def draw(self) -> Markup:
        buttons = (
            tag(
                "button",
                tongue.name,
                type="button",
                lang=code,
                data_do=do(self.choose_language, code),
                aria_pressed=code == self._app.language.code,
            )
            for code, tongue in LANGUAGES.items()
        )
        return sheet(
            tag("span.languages-title", icon("globe"), text("settings.language")),
            tag("div.options.languages", buttons),
        )

    def choose_language(self, code: str) -> None:
        change_settings(self._app.store, language=code)
        self._app.close_dialog()
