"""Safari on an iPad or iPhone erases a site after seven days away, unless it is installed."""

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.requests import SaveBackup
from web.storage.backup import has_something_to_lose
from web.storage.settings import change_settings, settings_in
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, icon_button
from web.words.text import text

# Where nobody is in the middle of anything. Many families never return home after a game.
_SCREENS = ("home", "results", "studio-finished", "packs", "challenges")


def safari_notice(app: AppContext, screen: str) -> Child:
    """Until it is dismissed. After that it is in Settings."""
    if screen not in _SCREENS or not app.device.site.is_erased_after_a_week():
        return None
    if settings_in(app.store).knows_safari_erases or not has_something_to_lose(app.store):
        return None
    notice = _Notice(app)
    return tag(
        "aside.safari-notice",
        icon("warning"),
        tag("p", text("settings.safari.warning")),
        button(text("settings.safari.how"), do(notice.explain), kind="small"),
        icon_button("close", text("common.got_it"), do(notice.dismiss)),
        id="safari-notice",
        aria_label=text("settings.safari.title"),
    )


def safari_panel(app: AppContext) -> Child:
    return app.device.site.is_erased_after_a_week() and tag(
        "section.panel", tag("h2", text("settings.safari.title")), _advice()
    )


def _advice() -> Child:
    steps = (tag("li", text(f"settings.safari.{each}")) for each in ("save", "install", "open"))
    return tag("p", text("settings.safari.warning")), tag("ol.safari-steps", steps)


class _Notice:
    def __init__(self, app: AppContext) -> None:
        self._app = app

    def explain(self) -> None:
        self._app.show_dialog(KeepingItSafe())

    def dismiss(self) -> None:
        change_settings(self._app.store, knows_safari_erases=True)


class KeepingItSafe(Dialog):
    def draw(self) -> Markup:
        backup = button(text("common.save_backup"), do(SaveBackup), kind="strong", symbol="share")
        return sheet(text("settings.safari.title"), _advice(), actions=backup)
