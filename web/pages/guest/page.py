"""A linked phone's one page. Whenever it has a seat, the game's own page stands inside it."""

from collections.abc import Iterator
from typing import Any

from web.link.handset import Handset
from web.link.protocol import Unseated
from web.link.remote_table import RemoteTable
from web.pages.game import seat_page
from web.pages.guest import screens
from web.play.joining.leaving import ask_to_leave
from web.play.venue import Venue
from web.runtime.device import Device
from web.runtime.effects import Effects
from web.runtime.intents import Key, Part, do
from web.runtime.page import Companion, Dialog, Page, Scene
from web.storage.vault import Vault
from web.table.client import Client
from web.ui.copying import copy
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.words.text import text


class GuestPage(Page):
    def __init__(
        self, effects: Effects, vault: Vault, device: Device, code: str, *, is_spare: bool
    ) -> None:
        self._effects, self._vault, self._device = effects, vault, device
        self.handset = Handset(effects, device, code, is_spare=is_spare)
        self.address = f"{'rejoin' if is_spare else 'join'}/{code}"
        self._table: RemoteTable | None = None
        self._client: Client[Any, Any, Any, Any] | None = None
        self._game = Page()
        self._was_awaited = False

    def opened(self) -> None:
        self._effects.companion(_Watch, _Watch).over(self)

    def catch_up(self) -> None:
        handset = self.handset
        if handset.has_linked:
            # So a reload comes back by the spare, which is of no use without this browser's key.
            self.address = f"rejoin/{'' if handset.ended else handset.spare}"
        self.keeps_awake = not handset.ended and (handset.is_trying or not handset.is_quiet)
        table = handset.place if isinstance(handset.place, RemoteTable) else None
        if table is not self._table:
            self._change_game(table)
        self._game.catch_up()
        is_awaited = bool(self._client and self._client.movers)
        if is_awaited and not self._was_awaited:
            self._effects.announce(text("link.guest.your_turn"))
            self._effects.sound("nudge")
            self._device.buzz()
        self._was_awaited = is_awaited

    def _change_game(self, table: RemoteTable | None) -> None:
        self._game.closed()
        self._effects.close_dialog()
        self._table, self._client, self._game, self._was_awaited = table, None, Page(), False
        if table:
            self._client = Client(table.join)
            where = table.game, table.game_id, self.address
            venue = Venue(self._effects, self._vault, self._device, *where, host=None)
            self._game = seat_page(venue, self._client)
            self._game.opened()
        self.badges = self._game.badges

    def scene(self) -> Scene:
        handset = self.handset
        if self._table:
            scene = self._game.scene()
            classes = f"{scene.classes} your-turn" if self._was_awaited else scene.classes
            return scene._replace(key=f"{self._table.sitting}/{scene.key}", classes=classes)
        if handset.ended:
            can_update = self._device.offline().update_waiting
            return screens.ended(
                handset.ended, do(self._device.apply_update) if can_update else None
            )
        if handset.answer:
            return screens.answering(*handset.answer, do(self.copy_answer))
        if handset.is_quiet:
            return screens.waiting("lost" if not handset.is_trying else "away", "", do(self.leave))
        if isinstance(handset.place, Unseated):
            return screens.waiting(handset.place.reason, handset.place.name, do(self.leave))
        return screens.waiting("linked" if handset.has_linked else "answering")

    def likely_next(self) -> Iterator[Child]:
        return self._game.likely_next()

    def notice(self) -> Child:
        state = "away" if self.handset.is_trying else "lost"
        return bool(self._table and self.handset.is_quiet) and tag(
            "aside.link-notice",
            icon("warning"),
            tag("p", text(f"link.guest.notice.{state}"), role="alert"),
            id="link-notice",
            aria_label=text("link.title"),
        )

    def copy_answer(self) -> None:
        assert self.handset.answer
        copy(self._effects, self._device, self.handset.answer[0])

    def leave(self) -> None:
        ask_to_leave(self._effects)

    def part(self, name: str) -> Part | None:
        return self._game.part(name)

    def key(self, key: Key) -> bool:
        return self._game.key(key)

    def hidden(self) -> None:
        self._game.hidden()

    def back(self) -> bool:
        if self.handset.place and not self._game.back():
            self.leave()
        return self.handset.place is not None

    def closed(self) -> None:
        self._game.closed()
        self.handset.leave()


class _Watch(Companion):
    """A page that fails is never closed, and its link would go on saying that all is well."""

    _guest: GuestPage | None = None

    def over(self, guest: GuestPage) -> None:
        self._guest = guest

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        if self._guest and self._guest is not page:
            self._guest.handset.hang_up()
            self._guest = None

    def notice(self) -> Child:
        return self._guest.notice() if self._guest else None
