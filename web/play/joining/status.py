"""What the tablet shows of its phones over any page: who needs attention, and who is cheering."""

from typing import TYPE_CHECKING

from web.context import AppContext
from web.link.to_phone import ConnectionToPhone, PhoneStatus
from web.play.joining.consent import seat_request
from web.running.games import running_games
from web.runtime.intents import do
from web.runtime.page import AppService, Dialog, Page
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import button
from web.words.text import listed, text

if TYPE_CHECKING:
    from web.play.joining.lobby import LobbyDialog

_ON_A_PHONE = ("loading", "linked", "quiet", "lost")


def linked_phones(app: AppContext) -> "LinkedPhones":
    return app.service(LinkedPhones, lambda: LinkedPhones(app))


class LinkedPhones(AppService):
    def __init__(self, app: AppContext) -> None:
        self._app, self._games = app, running_games(app)
        self._phones, self._page = self._games.phones, Page()
        self._seen: dict[ConnectionToPhone, PhoneStatus] = {p: p.status for p in self._phones}
        self._last_cheer = 0
        self._lobby: LobbyDialog | None = None
        self._is_inviting = False

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        self._page = page
        self._is_inviting = self._lobby is not None and dialog is self._lobby
        if self._lobby:
            self._lobby.update(is_on_show=self._is_inviting)
        before, self._seen = self._seen, {phone: phone.status for phone in self._phones}
        for phone in before.keys() | self._seen.keys():
            self._say(phone, before.get(phone, "none"), self._seen.get(phone, "none"))
        while self._phones.dismissals:
            self._app.tell(text(f"lobby.said.{self._phones.dismissals.pop()}"))
        if (cheer := max(self._games.seating.cheers.values(), default=0)) > self._last_cheer:
            self._last_cheer = cheer
            self._app.sound("phone_cheer")

    def _say(self, phone: ConnectionToPhone, before: PhoneStatus, now: PhoneStatus) -> None:
        if now != before and now == "loading":
            # So that whoever is holding a phone up knows that they can stop.
            self._app.sound("join")
        if now == before or not phone.player:
            return
        name = phone.player.name
        if now in ("linked", "quiet"):
            self._app.announce(text(f"lobby.said.{now}", name=name))
        elif now not in _ON_A_PHONE and before in _ON_A_PHONE:
            self._app.tell(text("lobby.said.on_tablet", name=name))

    def has_links(self) -> bool:
        """The open lobby counts, since a phone's tab may be answering it."""
        return self._is_inviting

    def keeps_awake(self) -> bool:
        return self._is_inviting

    def lobby_button(self) -> Child:
        """For a game's menu."""
        return button(text("lobby.title"), do(self.show_phones), symbol="phone")

    def linked_count(self) -> int:
        return sum(self._phones.status(each) in _ON_A_PHONE for each in self._games.seating.players)

    def notice(self) -> Child:
        asking = next((phone for phone in self._phones if phone.request), None)
        request = asking and _banner(seat_request(self._games.seating, asking))
        return [request or self._quiet_phones(), self._cheers()]

    def _quiet_phones(self) -> Child:
        seats = self._phones.seats_at(self._games.seating.players)
        for status in ("lost", "quiet"):
            if names := [p.player.name for p in seats if p.player and p.status == status]:
                words = text(f"lobby.notice.{status}", names=listed(names), count=len(names))
                mend = button(text("lobby.notice.mend"), do(self.mend), kind="small")
                return _banner([tag("p", words), status == "lost" and mend])
        return None

    def _cheers(self) -> Child:
        seating = self._games.seating
        seats = self._phones.seats_at(seating.players) if seating.is_on_show else {}
        cheers = [
            tag(
                "p",
                tag("span.cheer-hearts", [icon("heart", solid=True)] * 3),
                player(seat, seating.players[seat].name),
                id=f"cheer-{seating.cheers[phone]}",
                class_=f"from-{seat}",
            )
            for phone, seat in seats.items()
            if phone in seating.cheers
        ]
        return bool(cheers) and tag("div.cheers", cheers, id="cheers", aria_hidden=True)

    def mend(self) -> None:
        """Set-up has a `show_phones` of its own, and one screen's intents must differ."""
        self.show_phones()

    def show_phones(self) -> None:
        from web.play.joining.lobby import LobbyDialog

        self._app.close_dialog()
        # Others are about to come and look at the tablet.
        self._page.hidden()
        self._lobby = LobbyDialog(self._app, self._games, self._page)
        self._app.show_dialog(self._lobby)


def _banner(content: Child) -> Markup:
    label = text("lobby.title")
    return tag("aside.link-notice", icon("phone"), content, id="link-notice", aria_label=label)
