"""Who is playing where: the one place to link a phone, or to take its seat over."""

from collections.abc import Callable

from web.context import AppContext
from web.play.joining.inviting import InviteDialog
from web.running.games import RunningGames
from web.runtime.intents import do
from web.runtime.page import Dialog, Page
from web.runtime.requests import CloseDialog
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.seats import player
from web.ui.widgets import button
from web.words.text import text


class PhoneListDialog(Dialog):
    def __init__(self, app: AppContext, games: RunningGames, page: Page) -> None:
        self._app, self._games = app, games
        self._inviting = InviteDialog(app, games, page)

    def follow(self, dialog: Dialog | None) -> None:
        self._inviting.update(is_on_show=dialog is self._inviting)

    def draw(self) -> Markup:
        named = [seat for seat, p in enumerate(self._games.players) if p.name.strip() and not p.bot]
        return sheet(
            text("link.title"),
            tag("p", text("link.lead")),
            tag("ul.link-roll", map(self._row, named)),
            actions=button(text("link.done"), do(CloseDialog), kind="strong"),
        )

    def _row(self, seat: int) -> Markup:
        sitter = self._games.players[seat]
        name, status = sitter.name, self._games.phones.status(sitter)

        def offer(what: str, action: Callable[[int], None]) -> Markup:
            label = text(f"link.offer.{what}")
            named = text("phones.list.for", action=label, name=name)
            return button(label, do(action, seat), kind=f"small link-{what}", aria_label=named)

        match status:
            case "linked":
                offers = [offer("take_over", self.take_over)]
            case "quiet":
                offers = [offer("again", self.invite), offer("take_over", self.take_over)]
            case "loading":
                offers = [offer("again", self.invite)]
            case "resting":
                offers = [offer("again", self.invite), offer("join", self.give_back)]
            case _:
                offers = [offer("join", self.invite)]
        return tag(
            "li",
            tag("div", player(seat, name), tag("p.hint", text(f"link.status.{status}"))),
            tag("div.phones-offers", offers),
            data_phone=status,
        )

    def invite(self, seat: int) -> None:
        self._inviting.begin(seat)
        self._app.show_dialog(self._inviting)

    def take_over(self, seat: int) -> None:
        self._games.phones.put_on_phone(self._games.players[seat].person, False)

    def give_back(self, seat: int) -> None:
        self._games.phones.put_on_phone(self._games.players[seat].person, True)
