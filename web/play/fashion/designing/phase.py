"""Who designs now, one at a time or two. Outfits may be handed in in any order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.fashion.moves import Design, TakeBack
from game.fashion.outfit import Outfit
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.designing import halves
from web.play.fashion.designing.choices import fits_two
from web.play.fashion.designing.designers import Designers
from web.play.fashion.designing.panel import DesignerPanel
from web.play.fashion.designing.second_thoughts import SecondThoughts
from web.play.fashion.designing.timer import Timers
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.pieces import plate
from web.play.frame import bar_tool
from web.runtime.intents import Key, Part, do
from web.table.fashion.briefs import Brief
from web.ui.markup import Child
from web.words.text import text


class DesignPhase:
    def __init__(self, context: GameContext, designers: Designers, curtain: Curtain) -> None:
        self._app = context.app
        self._designers, self._client, self._curtain = designers, designers.client, curtain
        self._timers = Timers(context, designers)
        self._desks: dict[int, DesignerPanel] = {}
        self._halves = halves.NOBODY
        # The desks that are on the screen.
        self._in_use: list[DesignerPanel] = []

    def update(self, *, is_on_show: bool) -> None:
        waiting = self._designers.on_tablet()
        self._desks = {b.seat: self._desks.get(b.seat) or self._new_desk(b) for b in waiting}
        self._share_out_halves()
        present = self._halves if self._is_shared else list(self._desks)[:1]
        desks = [self._desks[seat] for seat in present if seat is not None and is_on_show]
        before = self._in_use
        self._in_use = [desk for desk in desks if not self._is_curtained(desk.brief)]
        # With no draft, this is the first that a designer sees of their theme.
        if self._client.now.options.dealt_templates and not self._is_shared:
            for desk in set(self._in_use) - set(before):
                desk.is_peeking = not desk.outfits[0].cards
        for desk in self._desks.values():
            desk.is_peeking &= desk in self._in_use
        self._timers.run_for({desk.brief.seat for desk in self._in_use})

    def _new_desk(self, brief: Brief) -> DesignerPanel:
        seat = brief.seat
        keep, finish = partial(self._keep, seat), partial(self._hand_in, seat)
        return DesignerPanel(brief, self._client.work(seat).outfits, self._app, keep, finish)

    def _share_out_halves(self) -> None:
        client, seats = self._client, list(self._desks)
        is_wanted = client.now.options.seating != "in_turn" and fits_two(self._app.device)
        stored = {client.work(seat).half: seat for seat in reversed(seats)}
        self._halves = halves.seated((stored.get(0), stored.get(1)), seats if is_wanted else ())
        for seat in seats:
            half = 0 if seat == self._halves[0] else 1 if seat == self._halves[1] else None
            client.keep(seat, replace(client.work(seat), half=half))

    @property
    def _is_shared(self) -> bool:
        return self._halves != halves.NOBODY

    def _is_curtained(self, brief: Brief) -> bool:
        return brief.secret and brief.seat not in self._curtain.lifted

    def screen(self) -> Screen | PassTo:
        if self._is_shared:
            players = self._client.now.players
            sitters = [None if seat is None else players[seat] for seat in self._halves]
            contents = [self._half(seat) for seat in self._halves]
            drawn = halves.draw_halves(self._client.now.options.seating, sitters, contents)
            return Screen("design", drawn, f"pair/{self._curtain.falls}")
        seat, desk = next(iter(self._desks.items()))
        if self._is_curtained(desk.brief):
            return PassTo(seat, text("fashion.design.curtain"))
        drawn = desk.draw(self._timers.draw(desk.brief))
        return Screen("design", drawn, f"{seat}/{desk.task}", seat)

    def likely_next(self) -> Iterator[Child]:
        """The next designer's desk, and the outfits that are waiting for the runway."""
        waiting = [desk for desk in self._desks.values() if desk not in self._in_use]
        yield from (desk.draw(is_half=self._is_shared) for desk in waiting[:1])
        for seat in self._designers.finished():
            yield from map(plate, self._client.work(seat).outfits)

    def _half(self, seat: int | None) -> Child:
        if seat is None:
            return halves.free_half(next(iter(self._desks.values())).brief)
        desk = self._desks[seat]
        if self._is_curtained(desk.brief):
            return halves.half_curtain(desk.brief, do(self.sit_down, seat))
        return desk.draw(self._timers.draw(desk.brief), is_half=True)

    def editor(self, name: str) -> Part | None:
        return next((desk.editor for desk in self._in_use if desk.editor.name == name), None)

    def key(self, key: Key) -> bool:
        """With two editors, a key is for the one that has the focus."""
        return not self._is_shared and any(desk.editor.key(key) for desk in self._in_use)

    def sit_down(self, seat: int) -> None:
        self._curtain.lift(seat)
        self._app.focus(halves.heading_of(self._halves.index(seat)))

    def _keep(self, seat: int, outfits: tuple[Outfit, ...]) -> None:
        self._client.keep(seat, replace(self._client.work(seat), outfits=outfits))

    def _hand_in(self, seat: int) -> None:
        app, desk = self._app, self._desks[seat]
        self._client.submit(seat, Design(desk.outfits))
        if desk.brief.secret:
            self._curtain.lifted.discard(seat)
        # Over a link, the table has yet to take this outfit.
        busy = (seat, *self._halves)
        waiting = [brief for brief in self._designers.on_tablet() if brief.seat not in busy]
        if waiting and not self._is_shared and not waiting[0].secret:
            # No curtain falls to say that it is someone else's turn.
            app.tell(text("fashion.design.pass_on", name=waiting[0].name))
            return
        app.announce(text("fashion.design.handed_in", name=desk.brief.name))
        if self._is_shared and self._designers.on_tablet():
            app.focus(halves.heading_of(self._halves.index(seat)))
            if waiting:
                app.announce(text("together.takes_over", name=waiting[0].name))

    def way_back(self) -> Child:
        """The button for the bar, once anyone has handed in."""
        label = text("fashion.take_back.open")
        return bool(self._designers.finished()) and bar_tool(label, do(self.ask_who), "undo")

    def ask_who(self) -> None:
        self._app.show_dialog(SecondThoughts(self._designers, self.take_back))

    def take_back(self, seat: int) -> None:
        client = self._client
        self._app.close_dialog()
        client.submit(seat, TakeBack())
        half = client.work(seat).half
        if half is not None and (follower := self._halves[half]) is not None:
            client.keep(follower, replace(client.work(follower), half=None))
        if self._designers.have_secrets():
            self._curtain.drop()
        self._app.announce(text("fashion.take_back.done", name=client.view().players[seat]))
