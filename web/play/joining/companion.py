"""Keeps the tablet's phones in step with the page on show, and says when one needs attention."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from web.context import AppContext
from web.link.registry import PhoneRegistry
from web.link.remote_seat import OpenGame
from web.link.to_phone import PhoneStatus
from web.runtime.intents import do
from web.runtime.page import Companion, Dialog, Page
from web.ui.icons import icon
from web.ui.markup import Child, tag
from web.ui.widgets import button, icon_button
from web.words.text import listed, text


class _Party(NamedTuple):
    page: Page
    game: str
    people: Callable[[], Mapping[int, str]]
    at: OpenGame | None


def linked_phones(app: AppContext) -> "LinkedPhones":
    return app.companion(LinkedPhones, lambda: LinkedPhones(app))


class LinkedPhones(Companion):
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.board = PhoneRegistry(app, app.store, app.device)
        self._party: _Party | None = None
        self._statuses: dict[int, PhoneStatus] = {}
        self._tend_dialog: Callable[[Dialog | None], None] = lambda dialog: None

    def attend(
        self,
        page: Page,
        game: str,
        people: Callable[[], Mapping[int, str]],
        at: OpenGame | None = None,
    ) -> None:
        """While this page is on show, its `people` may link. A set-up is `at` no table."""
        self._party = _Party(page, game, people, at)

    def follow(self, page: Page, dialog: Dialog | None) -> None:
        party = self._party if self._party and self._party.page is page else None
        self.board.expect(party.people() if party else {}, party.at if party else None)
        self._tend_dialog(dialog)
        before, self._statuses = (
            self._statuses,
            {s: self.board.status(s) for s in self.board.people},
        )
        for seat, status in self._statuses.items():
            if before.get(seat, status) != status:
                self._say(self.board.people[seat], before[seat], status)

    def _say(self, name: str, before: PhoneStatus, now: PhoneStatus) -> None:
        if now in ("linked", "quiet"):
            self._app.announce(text(f"link.said.{now}", name=name))
        elif now in ("other_version", "flood"):
            self._app.tell(text(f"link.said.{now}", name=name))
        elif before in ("linked", "quiet") and now != "loading":
            self._app.tell(text("link.said.on_tablet", name=name))

    def keeps_awake(self) -> bool:
        return self.board.has_links()

    def way_in(self) -> Child:
        """For a game's menu. A phone that has lost its seat names this button."""
        label = text("link.way_in", count=0)
        return bool(self._statuses) and button(label, do(self.show_phones), symbol="phone")

    def linked_count(self) -> int:
        return sum(each in ("loading", "linked", "quiet") for each in self._statuses.values())

    def notice(self) -> Child:
        quiet = [seat for seat, status in self._statuses.items() if status == "quiet"]
        if not (seats := quiet or self.board.cut_off()):
            return None
        names, why = (
            listed(self.board.people[seat] for seat in seats),
            "quiet" if quiet else "cut_off",
        )
        return tag(
            "aside.link-notice",
            icon("phone"),
            tag("p", text(f"link.notice.{why}", names=names, count=len(seats))),
            button(text(f"link.notice.{why}_mend"), do(self.show_phones), kind="small"),
            not quiet
            and icon_button("close", text("link.notice.no"), do(self.board.forget_cut_off)),
            id="link-notice",
            aria_label=text("link.title"),
        )

    def show_phones(self) -> None:
        from web.play.joining.phone_list import PhoneListDialog

        assert self._party
        page, game = self._party.page, self._party.game
        self._app.close_dialog()
        # Others are about to come and look at the tablet.
        page.hidden()
        roll = PhoneListDialog(self._app, self.board, page, game)
        self._tend_dialog = roll.follow
        self._app.show_dialog(roll)
