"""What this tab does about the others: it asks to be the writer, and gives way when asked."""

from collections.abc import Callable

from web.context import AppContext
from web.runtime.intents import do
from web.runtime.page import AppService, Page, Scene
from web.storage.writer import Objection, Request, WriterLock
from web.table.starting import prepare_store
from web.ui.markup import tag
from web.ui.widgets import button
from web.words.text import text

_LINKED_PHONE = ("join/", "rejoin")
_PHONE = (*_LINKED_PHONE, "design/", "brief/", "phone/")
_HOSTING = ("setup/", "game/")


class Tab:
    def __init__(
        self, app: AppContext, page: Callable[[], Page], services: dict[type, AppService]
    ) -> None:
        self._app, self._page, self._services = app, page, services
        self.lock = WriterLock(app.device.tabs, app.device.clock, self)
        self._is_writer = self._is_prepared = False

    def admits(self, address: str) -> bool:
        """Whether this page may open. If not, one that says why has, and will lead on to it.

        A phone's page always may, so that a tablet and a phone can be tried in one browser.
        """
        is_phone, status = address.startswith(_PHONE), self.lock.status
        if status == "replaced" or (status != "writing" and not is_phone):
            self.lock.ask("phone" if is_phone else "tab")
        self._take_over_if_due()
        if not is_phone and not self._is_writer:
            self._app.open(OtherTabPage(self._app, self.lock, address))
        return is_phone or self._is_writer

    def update(self) -> None:
        self.lock.publish()
        self._take_over_if_due()
        page = self._page()
        if self._is_writer and self.lock.status != "writing":
            self._is_writer = False
            self._app.open(OtherTabPage(self._app, self.lock, page.address))
            # If this tab is taken back, they start again from what the other has stored.
            while self._services:
                self._services.popitem()[1].stop()
        elif self._is_writer and isinstance(page, OtherTabPage):
            self._app.go(page.address)

    def _take_over_if_due(self) -> None:
        app = self._app
        if self.lock.status != "writing":
            return
        if not self._is_writer:
            self._is_writer, self._is_prepared = True, False
            app.store.forget_waiting()
        if not self._is_prepared and app.device.downloads.is_whole():
            self._is_prepared = True
            prepare_store(app.store)

    # For the lock.

    def objection(self, request: Request) -> Objection | None:
        page = self._page()
        is_on_a_link = page.address.startswith(_LINKED_PHONE) and page.keeps_awake
        has_links = any(each.has_links() for each in self._services.values())
        if has_links or (is_on_a_link and request == "tab"):
            return "linked"
        if request == "phone":
            return "hosting" if page.address.startswith(_HOSTING) else None
        return "unsaved" if self._app.store.trouble == "full" else None

    def save(self) -> None:
        self._app.guarded(self._app.store.flush)

    def status_changed(self) -> None:
        self._app.act()


class OtherTabPage(Page):
    def __init__(self, app: AppContext, lock: WriterLock, address: str) -> None:
        self._app, self._lock, self.address = app, lock, address

    def scene(self) -> Scene:
        status = self._lock.status
        is_replaced = status == "replaced"
        label = text("trouble.tabs.continue_here" if is_replaced else "trouble.tabs.take_over")
        action = button(label, do(self.take_over, is_replaced), primary=is_replaced)
        body = (
            tag("h1", text(f"trouble.tabs.{status}.title")),
            tag("p.lead", text(f"trouble.tabs.{status}.body")),
            status != "asking" and tag("div.actions", action),
        )
        return Scene("elsewhere", tag("div.notice", body), key=status)

    def take_over(self, is_polite: bool) -> None:
        if is_polite:
            self._app.go(self.address)
        else:
            self._lock.ask("insist")
