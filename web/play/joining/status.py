"""Says how the tablet's phones are doing, and when one needs attention."""

from collections.abc import Callable

from web.context import AppContext
from web.link.to_phone import PhoneStatus
from web.running.games import running_games
from web.runtime.intents import do
from web.runtime.page import AppService, Dialog, Page
from web.storage.seats import Player
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.ui.widgets import button, icon_button
from web.words.text import listed, text


def linked_phones(app: AppContext) -> "LinkedPhones":
    return app.service(LinkedPhones, lambda: LinkedPhones(app))


class LinkedPhones(AppService):
    def __init__(self, app: AppContext) -> None:
        self._app, self._games = app, running_games(app)
        self._phones, self._page = self._games.phones, Page()
        self._statuses: dict[str, PhoneStatus] = {}
        self._tend_dialog: Callable[[Dialog | None], None] = lambda dialog: None

    def _people(self) -> list[Player]:
        return [player for player in self._games.players if not player.bot]

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        self._page = page
        self._tend_dialog(dialog)
        before = self._statuses
        self._statuses = {each.person: self._phones.status(each) for each in self._people()}
        for player in self._people():
            status = self._statuses[player.person]
            if before.get(player.person, status) != status:
                self._say(player.name, before[player.person], status)

    def _say(self, name: str, before: PhoneStatus, now: PhoneStatus) -> None:
        if now in ("linked", "quiet"):
            self._app.announce(text(f"link.said.{now}", name=name))
        elif now in ("other_version", "flood"):
            self._app.tell(text(f"link.said.{now}", name=name))
        elif before in ("linked", "quiet") and now != "loading":
            self._app.tell(text("link.said.on_tablet", name=name))

    def way_in(self) -> Child:
        """For a game's menu. A phone that has lost its seat names this button."""
        label = text("link.way_in", count=0)
        return bool(self._statuses) and button(label, do(self.show_phones), symbol="phone")

    def linked_count(self) -> int:
        return sum(each in ("loading", "linked", "quiet") for each in self._statuses.values())

    def notice(self) -> Child:
        people, status = self._people(), self._phones.status
        quiet = [each for each in people if status(each) == "quiet"]
        cut_off = [p for p in people if status(p) == "none" and p.person in self._phones.cut_off]
        if not (seats := quiet or cut_off):
            return None
        names, why = listed(each.name for each in seats), "quiet" if quiet else "cut_off"
        return tag(
            "aside.link-notice",
            icon("phone"),
            tag("p", text(f"link.notice.{why}", names=names, count=len(seats))),
            button(text(f"link.notice.{why}_mend"), do(self.mend), kind="small"),
            not quiet
            and icon_button("close", text("link.notice.no"), do(self._phones.forget_cut_off)),
            id="link-notice",
            aria_label=text("link.title"),
        )

    def mend(self) -> None:
        """Set-up has a `show_phones` of its own, and one screen's intents must differ."""
        self.show_phones()

    def show_phones(self) -> None:
        from web.play.joining.phone_list import PhoneListDialog

        self._app.close_dialog()
        # Others are about to come and look at the tablet.
        self._page.hidden()
        phone_list = PhoneListDialog(self._app, self._games, self._page)
        self._tend_dialog = phone_list.follow
        self._app.show_dialog(phone_list)
