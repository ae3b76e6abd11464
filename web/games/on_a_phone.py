"""A linked phone's one page. Whenever it has a seat, the game's own page stands inside it."""

from collections.abc import Iterator

from web.context import AppContext
from web.games.description import description_of
from web.games.saving_covers import CoverSaver
from web.link.protocol import Unseated
from web.link.remote_table import RemoteTable
from web.link.to_tablet import ConnectionToTablet
from web.pages.phone import screens
from web.play.context import GameContext
from web.play.joining.leaving import ask_to_leave
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.tasks import Tasks
from web.table.any_game import AnyClient
from web.table.client import Client
from web.ui.copying import copy
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.words.text import text


class LinkedPhonePage(Page):
    plays_the_show = False

    def __init__(self, app: AppContext, code: str, *, is_spare: bool) -> None:
        self._app = app
        self.connection = ConnectionToTablet(
            Tasks(app, app.device.clock), app.device.links, code, is_spare=is_spare
        )
        self.address = f"{'rejoin' if is_spare else 'join'}/{code}"
        self._table: RemoteTable | None = None
        self._client: AnyClient | None = None
        self._game = Page()
        self._was_awaited = False

    def update(self) -> None:
        connection = self.connection
        if connection.has_linked:
            # So a reload comes back by the spare, which is of no use without this browser's key.
            self.address = f"rejoin/{'' if connection.ended else connection.spare}"
        self.keeps_awake = not connection.ended and (
            connection.is_trying or not connection.is_quiet
        )
        table = connection.place if isinstance(connection.place, RemoteTable) else None
        if table is not self._table:
            self._change_game(table)
        self._game.update()
        is_awaited = bool(self._client and self._client.movers)
        if is_awaited and not self._was_awaited:
            self._app.announce(text("link.guest.your_turn"))
            self._app.sound("nudge")
            self._app.device.speaker.buzz()
        self._was_awaited = is_awaited

    def _change_game(self, table: RemoteTable | None) -> None:
        self._game.closed()
        self._app.tasks.cancel()
        self._app.close_dialog()
        self._table, self._client, self._game, self._was_awaited = table, None, Page(), False
        if table:
            self._client = Client(table.join)
            where = table.game, table.game_id, self.address
            context = GameContext(self._app, *where, None, CoverSaver(self._app).save_cover)
            self._game = description_of(table.game).page(context, self._client, None)
            self._game.opened()
        self.badges = self._game.badges

    def scene(self) -> Scene:
        connection = self.connection
        if self._table:
            scene = self._game.scene()
            classes = f"{scene.classes} your-turn" if self._was_awaited else scene.classes
            return scene._replace(key=f"{self._table.stay}/{scene.key}", classes=classes)
        if connection.ended:
            can_update = self._app.device.site.offline().update_waiting
            return screens.ended(
                connection.ended, do(self._app.device.site.apply_update) if can_update else None
            )
        if connection.answer:
            return screens.answering(*connection.answer, do(self.copy_answer))
        if connection.is_quiet:
            return screens.waiting(
                "lost" if not connection.is_trying else "away", "", do(self.leave)
            )
        if isinstance(connection.place, Unseated):
            return screens.waiting(connection.place.reason, connection.place.name, do(self.leave))
        return screens.waiting("linked" if connection.has_linked else "answering")

    def likely_next(self) -> Iterator[Child]:
        return self._game.likely_next()

    def notice(self) -> Child:
        state = "away" if self.connection.is_trying else "lost"
        return bool(self._table and self.connection.is_quiet) and tag(
            "aside.link-notice",
            icon("warning"),
            tag("p", text(f"link.guest.notice.{state}"), role="alert"),
            id="link-notice",
            aria_label=text("link.title"),
        )

    @property
    def _is_waiting(self) -> bool:
        return self._client is not None and self._client.now.sending == "move"

    def copy_answer(self) -> None:
        assert self.connection.answer
        copy(self._app, self.connection.answer[0])

    def leave(self) -> None:
        ask_to_leave(self._app)

    def part(self, name: str) -> Part | None:
        return None if self._is_waiting else self._game.part(name)

    def key(self, key: Key) -> bool:
        return not self._is_waiting and self._game.key(key)

    def hidden(self) -> None:
        self._game.hidden()

    def back(self) -> bool:
        if self.connection.place and not self._game.back():
            self.leave()
        return self.connection.place is not None

    def closed(self) -> None:
        self._game.closed()
        self.connection.leave()

    def failed(self) -> None:
        """The link must not go on saying that all is well, but the seat waits for this phone."""
        self.connection.hang_up()
