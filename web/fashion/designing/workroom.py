"""Who designs now. The tablet is passed round, though outfits may be handed in in any order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from game.fashion.outfit import Outfit
from web.fashion.designing.brief import Brief, Sketch
from web.fashion.designing.desk import Desk
from web.fashion.themes import theme_name
from web.markup import Child
from web.page import Part, Scene, intent
from web.text import text

if TYPE_CHECKING:
    from web.app import App
    from web.phones.tablet import Phones


class Host(Protocol):
    """What the workroom needs of a game's page."""

    app: App
    holder: int | None
    phones: Phones

    def briefs(self) -> Sequence[Brief]:
        """For the designers who have not handed in yet, in the order of play."""

    def sketch(self, seat: int) -> Sketch | None: ...

    def keep_sketch(self, sketch: Sketch) -> None: ...

    def hand_in(self, seat: int, outfits: tuple[Outfit, ...]) -> None: ...

    def screen(self, name: str, *body: Child, key: str = "") -> Scene: ...

    def curtain_for(self, seat: int, task: str) -> Scene: ...


class Workroom(Part):
    def __init__(self, host: Host) -> None:
        self._host, self.phones = host, host.phones
        self._desks: dict[int, Desk] = {}

    def scene(self) -> Scene:
        if in_front := self.phones.scene():
            return in_front
        brief = self.phones.on_tablet()[0]
        if brief.secret and self._host.holder != brief.seat:
            return self._host.curtain_for(brief.seat, text("fashion.design.curtain"))
        desk = self._desk(brief)
        return self._host.screen("design", desk.draw(), key=f"{brief.seat}/{desk.task}")

    def _desk(self, brief: Brief) -> Desk:
        if brief.seat not in self._desks:
            host = self._host
            desk = Desk(brief, host.sketch(brief.seat), host.keep_sketch, host.app.announce)
            self._desks[brief.seat] = desk
        return self._desks[brief.seat]

    def editor(self, name: str) -> Part | None:
        return next((desk.editor for desk in self._desks.values() if desk.name == name), None)

    def clear_desk(self, seat: int) -> None:
        """The designer has gone to a phone. Their sketch stays stored."""
        self._desks.pop(seat, None)

    def hide_themes(self) -> None:
        for desk in self._desks.values():
            desk.is_peeking = False

    @intent
    def peek(self, seat: int) -> None:
        desk = self._desks[seat]
        desk.is_peeking = not desk.is_peeking
        if desk.is_peeking:
            self._host.app.announce(theme_name(desk.brief.tasks[desk.task].theme))

    @intent
    def turn_to(self, seat: int, task: int) -> None:
        self._desks[seat].turn_to(task)

    @intent
    def finish(self, seat: int) -> None:
        desk = self._desks[seat]
        self._host.hand_in(seat, desk.outfits)
        del self._desks[seat]
        waiting = self.phones.on_tablet()
        if waiting and not waiting[0].secret:
            # No curtain falls to say that it is someone else's turn.
            self._host.app.tell(text("fashion.design.pass_on", name=waiting[0].name))
        else:
            self._host.app.announce(text("fashion.design.handed_in", name=desk.brief.name))
