"""The two scans that link a phone, side by side so that no tap comes between them."""

from typing import Protocol, runtime_checkable

from game.listings import LISTINGS
from web.context import AppContext
from web.link.invitation import Invitation
from web.play.scanning.address import AddressForm, address_advice, address_for_phones
from web.play.scanning.qr import QrMaker
from web.play.scanning.scanner import Scanner
from web.running.games import RunningGames
from web.runtime.intents import do, on_text
from web.runtime.page import Dialog, Page
from web.ui.copying import copy
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text

_JOIN = "join/"


@runtime_checkable
class DesignsByCode(Protocol):
    """A page that has another way to use phones, which needs no link."""

    def can_design_by_code(self) -> bool: ...
    def design_by_code(self) -> None: ...


class InviteDialog(Dialog):
    def __init__(self, app: AppContext, games: RunningGames, page: Page) -> None:
        self._app = app
        self._games, self._page = games, page
        self._qr, self._scanner = QrMaker(app), Scanner(app, self._take)
        self._seat, self._pasted, self._refusal = 0, "", ""
        self._has_invited = self._is_scanning = False

    @property
    def _offer(self) -> Invitation | None:
        phone = self._games.phones.of(self._games.players[self._seat])
        return phone.invitation if phone and self._has_invited else None

    def begin(self, seat: int) -> None:
        self._seat, self._pasted, self._refusal, self._has_invited = seat, "", "", False
        self._qr.prepare()

    def update(self, *, is_on_show: bool) -> None:
        if is_on_show and self._has_invited and not self._offer:
            self._app.close_dialog()
            self._app.sound("join")
            is_on_show = False
        wants_camera = is_on_show and not (self._offer and self._offer.state == "failed")
        if wants_camera != self._is_scanning:
            self._is_scanning = wants_camera
            self._scanner.start() if wants_camera else self._scanner.stop()
        # Only while its camera is on does a browser give its address, and not a name that the
        # network may fail to pass on.
        if is_on_show and not self._has_invited and self._scanner.camera.state != "starting":
            self._has_invited = True
            self._games.phones.invite(self._games.players[self._seat])

    def draw(self) -> Markup:
        name, offer = self._games.players[self._seat].name, self._offer
        if offer and offer.state == "failed":
            return self._failure(offer.cause)
        advice = address_advice(self._app, do(self.ask_for_address))
        steps = tag("ol.link-steps", self._invitation(name, offer), self._answer())
        return sheet(text("link.invite.title", name=name), advice, steps, wide=True)

    def _invitation(self, name: str, offer: Invitation | None) -> Markup:
        is_ready = offer is not None and offer.state == "ready"
        if is_ready:
            square = self._qr.draw(*self._address(), label=text("link.invite.qr", name=name))
        else:
            waiting = tag(
                "p", text(f"link.invite.{offer.state if offer else 'camera'}"), role="status"
            )
            square = tag("div.qr.waiting", waiting)
        copying = button(
            text("phones.link.copy"), do(self.copy_link), kind="small", disabled=not is_ready
        )
        return tag("li", tag("h3", text("link.invite.scan")), square, copying)

    def _answer(self) -> Markup:
        field = tag(
            "input",
            type="text",
            value=self._pasted,
            placeholder=text("link.invite.paste"),
            autocomplete="off",
            spellcheck="false",
            aria_label=text("link.invite.paste"),
            aria_invalid=bool(self._refusal and self._pasted),
            data_input=on_text(self.paste),
            data_select_all=True,
        )
        scanner = self._scanner
        square = scanner.draw()
        if not scanner.is_working:
            retry = button(text("phones.try_again"), do(scanner.start), kind="small")
            why = tag("p", text(f"link.camera.{scanner.camera.state}"), role="status")
            square = tag("div.link-no-camera", why, not scanner.is_hopeless and retry)
        refusal = self._refusal and problem(text(f"link.refused.{self._refusal}"))
        return tag("li", tag("h3", text("link.invite.show")), square, tag("div", field, refusal))

    def _failure(self, cause: str) -> Markup:
        page, instead = (
            self._page,
            "code_later" if LISTINGS[self._games.game].is_fashion else "tablet",
        )
        by_code: Child = None
        if isinstance(page, DesignsByCode) and page.can_design_by_code():
            instead, by_code = "code", button(text("phones.way_in", count=0), do(self.use_codes))
        had_no_camera = cause == "unreachable" and not self._scanner.is_working
        again = button(text("phones.try_again"), do(self.begin, self._seat), primary=True)
        return sheet(
            text("link.failed.title"),
            problem(text(f"link.failed.{cause}")),
            cause == "unreachable" and tag("p", text("link.failed.mend")),
            had_no_camera and tag("p", text("link.failed.no_camera")),
            tag("p.link-advice", text(f"link.failed.instead.{instead}")),
            actions=[by_code, cause != "unsupported" and again],
        )

    def _address(self) -> tuple[str, str]:
        assert self._offer
        return f"{address_for_phones(self._app)}#{_JOIN}", self._offer.code

    def copy_link(self) -> None:
        copy(self._app, "".join(self._address()))

    def ask_for_address(self) -> None:
        self._app.show_dialog(AddressForm(self._app))

    def use_codes(self) -> None:
        assert isinstance(self._page, DesignsByCode)
        # This one, and the roll under it.
        self._app.close_dialog()
        self._app.close_dialog()
        self._page.design_by_code()

    def paste(self, code: str) -> None:
        self._take(code)
        self._pasted = code

    def _take(self, code: str) -> None:
        """Any player's answer will do, so that several phones can be downloading at once."""
        self._pasted = self._refusal = ""
        if not code.strip() or not self._offer or self._offer.state != "ready":
            return
        phones = self._games.phones
        phone = phones.accept(code)
        if isinstance(phone, str):
            self._refusal = phone
        else:
            self._seat = phones.seats_at(self._games.players).get(phone, self._seat)
