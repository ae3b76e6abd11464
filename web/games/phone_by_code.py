"""A phone with no link: a code brings one seat's brief, and a code takes its outfit back."""

from contextlib import suppress

from game import BadSave
from game.saves.codec import decode
from web.context import AppContext
from web.games.phone_page import PhonePage
from web.link.codes import BadCode, read_brief, write_outfit
from web.link.protocol import SeatRequest
from web.link.remote_table import RemoteTable
from web.pages.phone import screens
from web.play.fashion.sketches import show_work
from web.runtime.intents import do
from web.runtime.page import Scene
from web.storage.phone import find_work
from web.table.fashion.stored import FashionWork
from web.ui.markup import Child
from web.ui.widgets import button
from web.words.text import text


def open_stored(app: AppContext, name: str) -> "CodePage":
    """Work from an older version has no brief that can be read, but the next one takes it up."""
    kept = find_work(app.store, name)
    page = CodePage(app, kept.brief if kept else "")
    if kept and page.problem:
        with suppress(BadSave):
            page.sketch = show_work(decode(kept.work, FashionWork, "work"))
            page.address, page.problem = f"phone/{name}", "kept"
    return page


class CodePage(PhonePage):
    """Its address takes the place of the brief's, which may hold a secret, in the history."""

    def __init__(self, app: AppContext, brief: str) -> None:
        """With no brief, it says to ask for one."""
        super().__init__(app)
        self.address, self.problem = "phone/", "" if brief else "old_brief"
        self.sketch: Child = None
        self._last_request: SeatRequest | None = None
        self._opening: RemoteTable | None = None
        try:
            if brief:
                seated, clock = read_brief(brief), app.device.clock
                self._opening = RemoteTable(seated, self._remember_request, app.store, clock, brief)
                self.address, self.keeps_awake = f"phone/{self._opening.work_name}", True
        except BadCode as error:
            self.problem = error.code
        except BadSave:
            self.problem = "other_version"

    def _remember_request(self, ask: SeatRequest) -> None:
        self._last_request = ask

    def opened(self) -> None:
        self._sit_at(self._opening)

    def update(self) -> None:
        self._game.update()

    @property
    def _is_finished(self) -> bool:
        return self._client is not None and self._client.now.sending == "move"

    def scene(self) -> Scene:
        if not (self._table and self._client):
            return self._ended(self.problem, self.sketch)
        if self._is_finished and self._last_request:
            code = write_outfit(self._last_request)
            back = button(text("phone.code.carry_on"), do(self.back), symbol="back")
            scene = screens.code_for_tablet("outfit", code, do(self.copy_code, code), back)
        else:
            scene = self._game_scene(self._table, self._client)
        return scene._replace(languages=(self._client.now.players[self._client.seats[0]].language,))

    def back(self) -> bool:
        if (was_finished := self._is_finished) and self._table:
            self._table.withdraw_move()
        return was_finished
