"""Home starts with only its own code. Any other page waits until the rest of the app has come."""

from web.context import AppContext
from web.ui.dialogs import Confirm
from web.ui.markup import Child, tag
from web.words.text import text


class DeferredLoader:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._is_coming = False
        self._address = ""

    def send_for_the_rest(self) -> None:
        if not self._is_coming and not self._app.device.downloads.is_whole():
            self._is_coming = True
            self._app.device.downloads.load_the_rest(self._settle)

    def keeps(self, address: str) -> bool:
        """Whether this page must wait. If so it opens by itself later, unless it is let go."""
        self._address = "" if self._app.device.downloads.is_whole() else address
        if self._address:
            self.send_for_the_rest()
        return self.is_waiting

    def let_go(self) -> None:
        self._address = ""

    @property
    def is_waiting(self) -> bool:
        return bool(self._address)

    def notice(self) -> Child:
        label = text("start.loading")
        bar = tag("progress", aria_label=label)
        return self.is_waiting and tag("aside.start-rest", bar, id="start-rest", aria_label=label)

    def _settle(self, has_come: bool) -> None:
        self._is_coming = False
        if has_come:
            self._app.act()
        if address := self._address:
            self.let_go()
            self._app.act(lambda: (self._app.go if has_come else self._explain)(address))

    def _explain(self, address: str) -> None:
        app = self._app
        words = text("start.failed"), text("start.cause.download"), text("start.retry")
        app.show_dialog(Confirm(app, *words, lambda: app.go(address)))
