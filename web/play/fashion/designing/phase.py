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
from web.play.fashion.designing.take_back import TakeBackDialog, question_in_half
from web.play.fashion.designing.timer import Timers
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.pieces import plate
from web.play.frame import bar_tool
from web.runtime.intents import Key, Part, do
from web.table.fashion.briefs import Brief
from web.ui.markup import Child
from web.ui.widgets import button
from web.words.text import text


class DesignPhase:
    def __init__(self, context: GameContext, designers: Designers, curtain: Curtain) -> None:
        self._app = context.app
        self._designers, self._client, self._curtain = designers, designers.client, curtain
        self._timers = Timers(context, designers)
        self._panels: dict[int, DesignerPanel] = {}
        self._halves = halves.NOBODY
        # The panels that are on the screen.
        self._in_use: list[DesignerPanel] = []
        self._is_on_show = False
        # The halves that are asking who isn't done yet.
        self._asking: set[int] = set()

    def update(self, *, is_on_show: bool) -> None:
        waiting = self._designers.on_tablet()
        self._panels = {b.seat: self._panels.get(b.seat) or self._new_panel(b) for b in waiting}
        self._share_out_halves()
        self._is_on_show = is_on_show
        self._asking = {h for h in self._asking if self._is_shared and self._finished_at(h)}
        present = self._halves if self._is_shared else list(self._panels)[:1]
        panels = [self._panels[seat] for seat in present if seat is not None and is_on_show]
        before = self._in_use
        self._in_use = [panel for panel in panels if not self._is_curtained(panel.brief)]
        # With no draft, this is the first that a designer sees of their theme.
        if self._client.now.options.dealt_templates and not self._is_shared:
            for panel in set(self._in_use) - set(before):
                panel.is_peeking = not panel.outfits[0].cards
        for panel in self._panels.values():
            panel.is_peeking &= panel in self._in_use
        self._timers.run_for({panel.brief.seat for panel in self._in_use})

    def _new_panel(self, brief: Brief) -> DesignerPanel:
        seat = brief.seat
        keep, finish = partial(self._keep, seat), partial(self._hand_in, seat)
        work = self._client.work(seat)
        return DesignerPanel(brief, work.outfits, self._app, keep, finish, work.undo)

    def _share_out_halves(self) -> None:
        client, seats = self._client, list(self._panels)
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
            contents = [self._half(0), self._half(1)]
            drawn = halves.draw_halves(self._client.now.options.seating, sitters, contents)
            return Screen("design", drawn, f"pair/{self._curtain.falls}")
        seat, panel = next(iter(self._panels.items()))
        if self._is_curtained(panel.brief):
            return PassTo(seat, text("fashion.design.curtain"))
        drawn = panel.draw(self._timers.draw(panel.brief))
        return Screen("design", drawn, f"{seat}/{panel.task}", [seat])

    def likely_next(self) -> Iterator[Child]:
        """Cloth, the next designer's panel, and the outfits that are waiting for the runway."""
        for panel in self._in_use:
            yield from panel.editor.likely_next()
        waiting = [panel for panel in self._panels.values() if panel not in self._in_use]
        yield from (panel.draw(is_half=self._is_shared) for panel in waiting[:1])
        for seat in self._designers.finished():
            yield from map(plate, self._client.work(seat).outfits)

    def _half(self, half: int) -> Child:
        if half in self._asking:
            names, cancel = self._client.view().players, do(self.stop_asking, half)
            return question_in_half(names, self._finished_at(half), self.take_back, cancel)
        way_back = bool(self._finished_at(half)) and button(
            text("fashion.take_back.open"), do(self.ask_in_half, half), kind="small quiet"
        )
        if (seat := self._halves[half]) is None:
            return halves.free_half(next(iter(self._panels.values())).brief, way_back)
        panel = self._panels[seat]
        if self._is_curtained(panel.brief):
            return halves.half_curtain(panel.brief, do(self.sit_down, seat), way_back)
        return panel.draw(self._timers.draw(panel.brief), is_half=True, way_back=way_back)

    def _finished_at(self, half: int) -> list[int]:
        """Someone who designed elsewhere is asked in the first half."""
        work = self._client.work
        return [seat for seat in self._designers.finished() if (work(seat).half or 0) == half]

    def editor(self, name: str) -> Part | None:
        return next((panel.editor for panel in self._in_use if panel.editor.name == name), None)

    def key(self, key: Key) -> bool:
        """With two editors, a key is for the one that has the focus."""
        return not self._is_shared and any(panel.editor.key(key) for panel in self._in_use)

    def sit_down(self, seat: int) -> None:
        self._curtain.lift(seat)
        self._app.focus(halves.heading_of(self._halves.index(seat)))

    def _keep(self, seat: int, outfits: tuple[Outfit, ...], undo: str) -> None:
        self._client.keep(seat, replace(self._client.work(seat), outfits=outfits, undo=undo))

    def _hand_in(self, seat: int) -> None:
        app, panel = self._app, self._panels[seat]
        self._client.submit(seat, Design(panel.outfits))
        if panel.brief.secret:
            self._curtain.lifted.discard(seat)
        # Over a link, the table has yet to take this outfit.
        busy = (seat, *self._halves)
        waiting = [brief for brief in self._designers.on_tablet() if brief.seat not in busy]
        if waiting and not self._is_shared and not waiting[0].secret:
            # No curtain falls to say that it is someone else's turn.
            app.tell(text("fashion.design.pass_on", name=waiting[0].name))
            return
        app.announce(text("fashion.design.handed_in", name=panel.brief.name))
        if self._is_shared and self._designers.on_tablet():
            app.focus(halves.heading_of(self._halves.index(seat)))
            if waiting:
                app.announce(text("together.takes_over", name=waiting[0].name))

    def way_back(self) -> Child:
        """The button for the bar, once anyone has handed in. Each half of a tablet has its own."""
        if not self._designers.finished() or (self._is_shared and self._is_on_show):
            return None
        return bar_tool(text("fashion.take_back.open"), do(self.ask_who), "undo")

    def ask_who(self) -> None:
        self._app.show_dialog(TakeBackDialog(self._designers, self.take_back))

    def ask_in_half(self, half: int) -> None:
        self._asking.add(half)
        self._app.focus(halves.heading_of(half))

    def stop_asking(self, half: int) -> None:
        self._asking.discard(half)
        self._app.focus(halves.heading_of(half))

    def take_back(self, seat: int) -> None:
        client, name = self._client, self._client.view().players[seat]
        self._app.close_dialog()
        client.submit(seat, TakeBack())
        if not self._is_shared:
            if self._designers.have_secrets():
                self._curtain.drop()
        elif not self._find_a_half(seat):
            self._app.tell(text("together.must_wait", name=name))
            return
        self._app.announce(text("fashion.take_back.done", name=name))

    def _find_a_half(self, seat: int) -> bool:
        """Their own, unless whoever took it over has begun. Nobody's work is interrupted."""
        client = self._client
        half = client.work(seat).half or 0
        self.stop_asking(half)
        follower = self._halves[half]
        if follower is not None and self._panels[follower].has_begun:
            client.keep(seat, replace(client.work(seat), half=None))
            return None in self._halves
        if follower is not None:
            client.keep(follower, replace(client.work(follower), half=None))
            if self._panels[follower].brief.secret:
                self._curtain.lifted.discard(follower)
        client.keep(seat, replace(client.work(seat), half=half))
        return True
