"""A phone's page. Whenever it has a seat, the game's own page stands inside it."""

from collections.abc import Iterator

from web.context import AppContext
from web.games.description import description_of
from web.games.saving_covers import CoverSaver
from web.link.remote_table import RemoteTable
from web.pages.phone import screens
from web.play.context import GameContext
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go
from web.table.any_game import AnyClient
from web.table.client import Client
from web.ui.copying import copy
from web.ui.markup import Child


class PhonePage(Page):
    """Its table is reached by a link, or by codes: see the two subclasses."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._table: RemoteTable | None = None
        self._client: AnyClient | None = None
        self._game = Page()

    def _sit_at(self, table: RemoteTable | None) -> None:
        # After the results, an open dialog is the player's own business, such as saving an outfit.
        if self._client and not self._client.now.is_finished:
            self._app.close_dialog()
        self._game.closed()
        self._app.tasks.cancel()
        self._table, self._client, self._game = table, None, Page()
        if table:
            self._client = Client(table.join)
            where = table.game, table.game_id, self.address
            save_cover = CoverSaver(self._app).save_cover
            context = GameContext(self._app, *where, None, save_cover, leave=do(self.leave))
            self._game = description_of(table.game).page(context, self._client, None)
            self._game.opened()
        self.badges = self._game.badges

    def _game_scene(self, table: RemoteTable, client: AnyClient) -> Scene:
        if table.conflict and client.movers:
            show, theirs = description_of(table.game).show_work, client.work(client.seats[0])
            choices = do(self.choose_work, True), do(self.choose_work, False)
            return screens.two_works(show(table.conflict.work), show(theirs), choices)
        scene = self._game.scene()
        return scene._replace(key=f"{table.session}/{scene.key}")

    def _ended(self, cause: str, picture: Child = None) -> Scene:
        site = self._app.device.site
        update = do(site.apply_update) if site.offline().update_waiting else None
        return screens.ended(cause, update, picture)

    def choose_work(self, is_phones: bool) -> None:
        assert self._table
        self._table.choose_work(is_phones=is_phones)
        # The editor reads its outfit only as it opens.
        self._sit_at(self._table)

    def copy_code(self, code: str) -> None:
        copy(self._app, code)

    def leave(self) -> object:
        return Go()

    @property
    def _is_playing(self) -> bool:
        is_choosing = self._table and self._table.conflict
        return bool(self._client and self._client.now.sending != "move" and not is_choosing)

    def likely_next(self) -> Iterator[Child]:
        return self._game.likely_next()

    def part(self, name: str) -> Part | None:
        return self._game.part(name) if self._is_playing else None

    def key(self, key: Key) -> bool:
        return self._is_playing and self._game.key(key)

    def hidden(self) -> None:
        self._game.hidden()

    def closed(self) -> None:
        self._game.closed()
