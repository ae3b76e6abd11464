"""The tablet's side: it sends designers to their phones, and takes their outfits in."""

from dataclasses import replace
from typing import Literal

from game.fashion.dressing.arrangements import undressed
from game.fashion.moves import Design
from game.fashion.table import handed_in
from game.fashion.themes import LETTERS
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.designing.designers import Designers
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.phone_codes import tablet_screens as screens
from web.play.fashion.phone_codes.brief_code import LINK, write_brief
from web.play.fashion.phone_codes.digits import BadCode
from web.play.fashion.phone_codes.invitation import Invitation, game_number
from web.play.fashion.phone_codes.receiving import Away, Waiting, receive
from web.play.fashion.phone_codes.tablet_screens import Step
from web.play.frame import bar_tool
from web.play.scanning.address import AddressForm, address_advice, address_for_phones
from web.play.scanning.qr import QrMaker
from web.play.scanning.scanner import Scanner
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.table.fashion.briefs import Brief
from web.ui.copying import copy
from web.ui.markup import Child
from web.words.text import listed, text


class Phones:
    """While it is open, it stands in front of the workroom."""

    def __init__(self, context: GameContext, designers: Designers, curtain: Curtain) -> None:
        self._context, self._effects = context, context.app
        self._designers, self._client, self._curtain = designers, designers.client, curtain
        self._qr = QrMaker(context.app)
        self._scanner = Scanner(context.app, lambda code: self._take(code, "scanned"))
        self._step: Step = "closed"
        self._typed = ""
        self._refusal: Words = ""

    def update(self) -> None:
        """A designer may hand in, or lose their seat, from another screen."""
        at_work = [brief.seat for brief in self._designers.at_work()]
        if self._step != "closed" and (
            not at_work or (isinstance(self._step, int) and self._step not in at_work)
        ):
            self.go("closed")

    @property
    def is_open(self) -> bool:
        return self._step != "closed" or not self._designers.on_tablet()

    def way_in(self) -> Child:
        label = text("phones.way_in", count=len(self._waiting().away))
        return bar_tool(label, do(self.go, "list"), "scan")

    def screen(self) -> Screen | PassTo:
        step, waiting, context = self._step, self._waiting(), self._context
        if step == "scan":
            return Screen("phones-scan", screens.scan(self, waiting, self._scanner, self._refusal))
        if step == "type":
            body = screens.typing(self, waiting, self._typed, self._refusal)
            # A new key empties the field for a designer's next code.
            return Screen("phones-type", body, str([each.missing for each in waiting.away]))
        advice = address_advice(context.app, do(self.ask_for_address))
        if not isinstance(step, int):
            roll = screens.roll_call(self, waiting, advice, not self._scanner.is_hopeless)
            return Screen("phones-list", roll, str([each.seat for each in waiting.away]))
        brief = self._designers.brief(step)
        if brief.secret and step not in self._curtain.lifted:
            return PassTo(step, text("phones.link.curtain"))
        picture = self._qr.draw(*self._link(brief), label=text("phones.link.qr", name=brief.name))
        return Screen("phones-link", screens.link(self, brief, picture, advice), str(step), [step])

    def go(self, step: Step) -> None:
        self._scanner.stop()
        self._step, self._refusal = step, ""
        if self._designers.have_secrets():
            self._curtain.drop()
        if step == "scan":
            self._scanner.start()

    def stop_scanning(self) -> None:
        if self._step == "scan":
            self.go("list")

    def back(self) -> bool:
        was_open = self._step != "closed"
        self.go("list" if self._step not in ("closed", "list") else "closed")
        return was_open

    def send_to_phone(self, seat: int) -> None:
        work = self._client.work(seat)
        places = work.received or (None,) * len(self._designers.brief(seat).tasks)
        self._client.keep(seat, replace(work, received=places, half=None))
        self.go(seat)
        self._qr.prepare()

    def take_over(self, seat: int) -> None:
        """The tablet carries on from whatever it has already had from the phone."""
        brief, work = self._designers.brief(seat), self._client.work(seat)
        if any(work.received):
            places = zip(work.received, brief.tasks, strict=True)
            outfits = tuple(had or undressed(*task.templates) for had, task in places)
            work = replace(work, outfits=outfits)
        self.go("list" if self._designers.on_tablet() else "closed")
        self._client.keep(seat, replace(work, received=()))
        self._effects.announce(text("phones.said.taken_over", name=brief.name))

    def copy_link(self, seat: int) -> None:
        copy(self._effects, "".join(self._link(self._designers.brief(seat))))

    def ask_for_address(self) -> None:
        self._effects.show_dialog(AddressForm(self._effects))

    def type_code(self, typed: str) -> None:
        self._typed, self._refusal = typed, ""

    def enter_code(self) -> None:
        self._take(self._typed, "typed")
        if self._step == "type":
            self._effects.focus("#phones-code")

    def _take(self, codes: str, how: Literal["typed", "scanned"]) -> None:
        try:
            seat, received = sender = receive(codes, self._waiting())
        except BadCode as error:
            # A QR code mends its own slips, so one that can't be read was never ours.
            is_foreign = how == "scanned" and error.code in ("mistyped", "empty")
            cause = "foreign" if is_foreign else error.code
            self._refusal = text(f"phones.refused.{cause}", **error.details)
            return
        client, self._typed, self._refusal = self._client, "", ""
        if missing := sender.missing:
            client.keep(seat, replace(client.work(seat), received=received))
            numbers = listed(task + 1 for task in missing)
            self._effects.tell(text("phones.said.more", count=len(missing), numbers=numbers))
            return
        # Kept as a sketch too, for a designer who takes it back.
        client.keep(seat, replace(client.work(seat), outfits=handed_in(received), received=()))
        client.submit(seat, Design(handed_in(received)))
        self.go("list" if self._designers.at_work() else "closed")
        self._effects.sound("join")
        name = client.view().players[seat]
        self._effects.tell(text("phones.said.arrived", name=name, count=len(received)))

    def _waiting(self) -> Waiting:
        table, briefs = self._client.view(), self._designers.at_work()
        everyone = (Away(brief.seat, self._client.work(brief.seat).received) for brief in briefs)
        away = [each for each in everyone if each.received]
        here = [seat for seat in table.designers if seat in self._client.seats]
        game = game_number(self._context.game_id)
        return Waiting(game, len(table.history), table.players, here, briefs, away)

    def _link(self, brief: Brief) -> tuple[str, str]:
        waiting, themes = self._waiting(), self._client.view(brief.seat).themes
        # Wherever outfits are matched to six themes, someone at the table must not see this one.
        is_guessed = len(themes) == len(LETTERS)
        private, themes = replace(brief, secret=is_guessed), themes if is_guessed else ()
        code = write_brief(Invitation(waiting.game, waiting.round, private, themes))
        site = address_for_phones(self._context.app)
        language = self._client.now.players[brief.seat].language
        return f"{site}#{LINK}{language and f'{language}/'}", code
