"""Shows the table's gentle timer. It nudges a designer, and never hands in or takes their work."""

from math import ceil

from web.play.context import GameContext
from web.play.fashion.designing.designers import Designers
from web.table.fashion.briefs import Brief
from web.ui.markup import Child, tag
from web.words.text import text


class Timers:
    def __init__(self, context: GameContext, designers: Designers) -> None:
        self._context, self._client = context, designers.client
        self._left_before: dict[int, int] = {}

    def run_for(self, seats: set[int]) -> None:
        """The others wait, behind a curtain or another screen."""
        app, now = self._context.app, self._client.now
        if self._context.host:
            self._context.host.clock.on_tablet = frozenset(seats)
        before, self._left_before = self._left_before, {s: now.seconds_left[s] for s in seats}
        for seat, left in self._left_before.items():
            name, has_stepped = now.players[seat].name, left < before.get(seat, 0)
            if has_stepped and left == 60:
                app.announce(text("together.timer.last_minute", name=name))
            elif has_stepped and now.options.minutes and not left:
                app.announce(text("together.timer.over", name=name))
                app.sound("timer")

    def draw(self, brief: Brief) -> Child:
        now = self._client.now
        allowed, left = 60 * now.options.minutes * len(brief.tasks), now.seconds_left[brief.seat]
        return bool(allowed) and clock_face(left, allowed)


def clock_face(left: int, allowed: int) -> Child:
    hand = tag("circle", r=4, pathLength=allowed, stroke_dasharray=f"{left} {allowed}")
    return tag(
        "p.timer",
        tag("svg", tag("circle", r=10), hand, viewBox="-11 -11 22 22", aria_hidden=True),
        tag("span", text("together.timer.left", count=ceil(left / 60))),
        role="timer",
        class_=not left and "timer-over",
    )
