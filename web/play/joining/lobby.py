"""The lobby: one code for every phone, the camera beside it, and who is playing where."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from game.listings import LISTINGS
from web.context import AppContext
from web.link.codes import is_outfit
from web.plate.model import portrait
from web.play.joining.consent import seat_request
from web.play.scanning.address import AddressForm, address_advice, address_for_phones
from web.play.scanning.scanner import Scanner
from web.running.games import RunningGames
from web.runtime.intents import do
from web.runtime.page import Dialog, Page
from web.runtime.phrase import Words
from web.runtime.requests import CloseDialog
from web.storage.models import model_of, read_model, usual_model
from web.storage.players import roster_in
from web.storage.seats import Player
from web.table.seating import badges_for
from web.ui.copying import copy
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.ui.qr import qr_code
from web.ui.seats import seat_class
from web.ui.widgets import button, problem
from web.words.text import text


@runtime_checkable
class TakesOutfits(Protocol):
    def take_outfit(self, code: str) -> Words:
        """Gives the reason why not, or ""."""


class LobbyDialog(Dialog):
    def __init__(self, app: AppContext, games: RunningGames, page: Page) -> None:
        self._app, self._games, self._page = app, games, page
        self._phones, self._invitations = games.phones, games.phones.invitations
        self._scanner = Scanner(app, self._take)
        self._shows_help = False
        # The network may have changed since the last code was made.
        self._invitations.is_stale = True
        self._invitations.forget_unreachable()

    def update(self, *, is_on_show: bool) -> None:
        self._scanner.run(is_on_show)
        # Only while its camera is on does a browser give its address, and not a name that the
        # network may fail to pass on.
        if is_on_show and self._invitations.is_stale and self._scanner.camera.state != "starting":
            self._invitations.renew()

    def draw(self) -> Markup:
        steps = tag(
            "ol.lobby-steps",
            tag("li", tag("h3", text("lobby.step.scan")), self._invitation()),
            tag("li", tag("h3", text("lobby.step.show")), self._scanner.draw()),
        )
        players = tag(
            "section.lobby-players", self._no_link_warning(), self._players(), self._advice()
        )
        done = "lobby.done" if self._games.seating.players else "lobby.choose_game"
        return sheet(
            text("lobby.title"),
            address_advice(self._app, do(self.ask_for_address)),
            tag("div.lobby", steps, players),
            actions=button(text(done), do(CloseDialog), kind="strong"),
            wide=True,
        )

    def _invitation(self) -> Child:
        invitations = self._invitations
        is_ready = bool(invitations.code) and not invitations.is_stale
        if is_ready:
            square = qr_code(self._address(), text("lobby.qr"))
        elif invitations.failure:
            again = button(text("phone.try_again"), do(invitations.renew), kind="small")
            why = problem(text(f"lobby.failed.{invitations.failure}"))
            square = tag("div.lobby-no-code", why, invitations.failure != "unsupported" and again)
        else:
            awaited = "camera" if self._scanner.camera.state == "starting" else "making"
            square = tag("div.lobby-no-code", tag("p", text(f"lobby.{awaited}_wait")))
        copying = button(
            text("lobby.copy"), do(self.copy_link), kind="small", disabled=not is_ready
        )
        return [square, copying]

    def _no_link_warning(self) -> Child:
        """Above the players, who would otherwise push the way to go on playing out of sight."""
        return self._invitations.has_unreachable and [
            problem(text("lobby.unreachable.cause")),
            self._without_a_link(),
        ]

    def _without_a_link(self) -> Markup:
        return _hint("advice.by_code" if self._can_use_codes else "advice.tablet")

    def _advice(self) -> Child:
        has_no_link = self._invitations.has_unreachable
        old_ipad = self._app.device.site.may_lock_unasked() and _hint("advice.old_ipad")
        if not (has_no_link or self._invitations.failure or self._shows_help):
            help_ = button(text("lobby.help"), do(self.show_help), kind="small")
            return [_hint("lead"), old_ipad, help_]
        return [
            _hint("advice.network"),
            has_no_link and not self._scanner.is_working and _hint("unreachable.no_camera"),
            _hint("advice.hotspot"),
            not has_no_link and self._without_a_link(),
            old_ipad,
        ]

    @property
    def _can_use_codes(self) -> bool:
        return bool(self._games.seating.players) and LISTINGS[self._games.game].is_fashion

    def _players(self) -> Markup:
        seating = self._games.seating
        seats = seating.players
        at_the_table = self._phones.seats_at(seats)
        others = [each.player for each in self._phones if each.player and each not in at_the_table]
        everyone = [*seats, *others]
        arriving = [each.status for each in self._phones if not (each.player or each.request)]
        arriving = [each for each in arriving if each != "none"]
        return tag(
            "ul",
            (tag("li.lobby-request", seat_request(seating, p)) for p in self._phones if p.request),
            (self._row(each) for each in everyone if not each.bot and each.name.strip()),
            (_arrival(each) for each in (*arriving, *["linking"] * self._invitations.linking)),
            aria_label=text("lobby.players"),
        )

    def _row(self, player: Player) -> Markup:
        phones, roster = self._phones, roster_in(self._app.store)
        status = "by_code" if player.person in phones.by_code else phones.status(player)
        table = list(self._games.seating.players)
        sits_out = status == "linked" and bool(table) and player not in table
        table = table if player in table else [player]
        badge = player.badge or badges_for(roster, table)[table.index(player)]
        person = roster.known_as(player.person)
        model = read_model(player.model) or (model_of(person) if person else usual_model(badge))

        def offer(what: str, action: Callable[[str], None]) -> Markup:
            label = text(f"lobby.offer.{what}")
            named = text("lobby.offer.for", action=label, name=player.name)
            return button(label, do(action, player.person), kind="small", aria_label=named)

        may_use_codes = self._can_use_codes and status in ("none", "quiet", "lost")
        offers = [
            status not in ("none", "resting") and offer("tablet", phones.put_on_tablet),
            status == "resting" and offer("phone", phones.put_on_phone),
            may_use_codes and offer("by_code", phones.put_on_codes),
        ]
        where = "phone.waiting.not_playing.title" if sits_out else f"lobby.status.{status}"
        words = [tag("bdi.lobby-name", player.name), tag("p.hint", text(where))]
        return tag(
            "li",
            portrait(model),
            tag("div", words),
            tag("div.lobby-offers", offers),
            class_=seat_class(badge),
            data_phone="sitting_out" if sits_out else status,
        )

    def _address(self) -> str:
        return f"{address_for_phones(self._app)}#join/{self._invitations.code}"

    def copy_link(self) -> None:
        copy(self._app, self._address())

    def ask_for_address(self) -> None:
        self._app.show_dialog(AddressForm(self._app))

    def show_help(self) -> None:
        self._shows_help = True

    def _take(self, code: str) -> Words:
        if not is_outfit(code):
            refusal = self._invitations.accept(code)
            return refusal and text(f"lobby.refused.{refusal}")
        if isinstance(self._page, TakesOutfits):
            return self._page.take_outfit(code)
        return text("lobby.refused.other_round")


def _hint(key: str) -> Markup:
    return tag("p.hint", text(f"lobby.{key}"))


def _arrival(status: str) -> Markup:
    face = tag("span.thinking", [tag("i")] * 3)
    return tag("li", face, tag("p", text(f"lobby.status.{status}")), data_phone=status)
