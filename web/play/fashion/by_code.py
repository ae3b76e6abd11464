"""The tablet gives a brief's code to each designer who has no link, and takes their outfits in."""

from dataclasses import replace
from typing import cast

from game import BadSave, IllegalMove
from game.fashion.moves import Design
from web.link.codes import BadCode, read_outfit, round_number, write_brief
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.designing.designers import Designers
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.pieces import footer, forward_button, heading
from web.play.fashion.waiting import busy_faces, who_is_busy
from web.play.scanning.address import AddressForm, address_advice, address_for_phones
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.table.any_game import AnyUpdate, kind_of
from web.table.messages import Submit
from web.table.wire import Wire
from web.ui.copying import copy
from web.ui.markup import tag
from web.ui.qr import qr_code
from web.ui.seats import emblem
from web.ui.widgets import button
from web.words.text import text


class DesigningByCode:
    def __init__(self, context: GameContext, designers: Designers, curtain: Curtain) -> None:
        self._context, self._app, self._host = context, context.app, context.host
        self._designers, self._client, self._curtain = designers, designers.client, curtain
        # An old game, or one from another device, may have a designer who is away.
        for seat in self._seats():
            if self._host and self._client.work(seat).is_away:
                self._host.phones.put_on_codes(self._person(seat))

    def update(self) -> None:
        for seat in self._seats():
            if self._client.work(seat).is_away and not self._is_by_code(seat):
                self.set_away(seat, False)

    def _seats(self) -> list[int]:
        return self._designers.at_work() if self._host else []

    def _person(self, seat: int) -> str:
        return self._client.now.players[seat].person

    def _is_by_code(self, seat: int) -> bool:
        return self._host is not None and self._person(seat) in self._host.phones.by_code

    def _needing_a_code(self) -> list[int]:
        work = self._client.work
        return [seat for seat in self._seats() if self._is_by_code(seat) and not work(seat).is_away]

    @property
    def is_on_show(self) -> bool:
        """Codes go out before anyone designs on the tablet."""
        return bool(self._needing_a_code() or (self._seats() and not self._designers.on_tablet()))

    def screen(self) -> Screen | PassTo:
        for seat in self._needing_a_code():
            if self._designers.brief(seat).secret and seat not in self._curtain.lifted:
                return PassTo(seat, text("lobby.brief.curtain"))
            return self._brief_screen(seat)
        assert self._host
        names = self._client.view().players
        again = (
            button(
                text("lobby.brief.again", name=names[seat]),
                do(self.set_away, seat, False),
                kind="small",
            )
            for seat in self._seats()
        )
        body = [
            heading(who_is_busy(self._client), text("lobby.brief.collect")),
            busy_faces(self._client),
            footer(again, forward_button(text("lobby.brief.scan"), self._host.show_phones)),
        ]
        return Screen("collect", body)

    def _brief_screen(self, seat: int) -> Screen:
        name = self._client.view().players[seat]
        words = [
            tag("h1", emblem(seat), text("lobby.brief.title", name=name)),
            address_advice(self._app, do(self.ask_for_address)),
            tag("p.lead", text("lobby.brief.steps")),
        ]
        actions = footer(
            button(text("lobby.offer.tablet"), do(self.use_tablet, seat), kind="small"),
            button(text("lobby.copy"), do(self.copy_link, seat), kind="small"),
            forward_button(text("lobby.brief.done"), do(self.set_away, seat, True)),
        )
        code = tag("div.brief-code", qr_code(self._link(seat), text("lobby.qr")), tag("div", words))
        return Screen("brief", [code, actions], str(seat), [seat])

    def _link(self, seat: int) -> str:
        now, context = self._client.now, self._context
        update = replace(now, own=tuple(each for each in now.own if each.seat == seat))
        code = write_brief(context.game, context.game_id, cast(AnyUpdate, update))
        return f"{address_for_phones(self._app)}#design/{code}"

    def set_away(self, seat: int, is_away: bool) -> None:
        self._client.keep(seat, replace(self._client.work(seat), is_away=is_away, half=None))
        if self._designers.have_secrets():
            self._curtain.drop()

    def use_tablet(self, seat: int) -> None:
        assert self._host
        self._host.phones.put_on_tablet(self._person(seat))

    def copy_link(self, seat: int) -> None:
        copy(self._app, self._link(seat))

    def ask_for_address(self) -> None:
        self._app.show_dialog(AddressForm(self._app))

    def take_outfit(self, code: str) -> Words:
        """Gives the reason why not, or ""."""
        try:
            seat, design = self._read(code)
            # Kept as a sketch too, for a designer who takes it back.
            self._client.keep(seat, replace(self._client.work(seat), outfits=design.outfits))
            self._client.submit(seat, design)
        except BadCode as error:
            return text(f"lobby.refused.{error.code}", **error.details)
        except (BadSave, IllegalMove):
            return text("lobby.refused.mistyped")
        if not any(map(self._is_by_code, self._seats())):
            self._app.close_dialog()
        self._app.sound("right")
        name = self._client.view().players[seat]
        self._app.tell(text("lobby.said.arrived", name=name, count=len(design.outfits)))
        return ""

    def _read(self, code: str) -> tuple[int, Design]:
        ask, now = read_outfit(code), self._client.now
        if ask.session != round_number(self._context.game_id, now.show.rounds_closed):
            raise BadCode("other_round")
        request = Wire(kind_of(self._context.game)).read_request(ask.request)
        if not (isinstance(request, Submit) and isinstance(request.move, Design)):
            raise BadCode("mistyped")
        if request.seat not in range(len(now.players)):
            raise BadCode("mistyped")
        name = now.players[request.seat].name
        if request.seat not in now.awaiting:
            raise BadCode("handed_in", name=name)
        if request.seat not in self._seats() or not self._is_by_code(request.seat):
            raise BadCode("not_by_code", name=name)
        return request.seat, request.move
