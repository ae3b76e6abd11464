"""Gentle timers. One nudges its designer, and never hands in or takes away their work."""

from dataclasses import replace
from functools import partial
from math import ceil

from web.play.fashion.designing.designers import Designers
from web.runtime.effects import Effects
from web.table.fashion.briefs import Brief
from web.ui.markup import Child, tag
from web.words.text import text

# Seconds would hurry a child, and each tick draws the page again.
_TICK_SECONDS = 20


class Timers:
    def __init__(self, effects: Effects, designers: Designers) -> None:
        self._effects, self._designers, self._client = effects, designers, designers.client
        # A tick with an older ticket does nothing.
        self._tickets: dict[int, object] = {}

    def run_for(self, seats: set[int]) -> None:
        """The others wait, behind a curtain or another screen."""
        self._tickets = {seat: ticket for seat, ticket in self._tickets.items() if seat in seats}
        for seat in seats - self._tickets.keys():
            if self._left(self._designers.brief(seat)):
                ticket = self._tickets[seat] = object()
                self._effects.tasks.after(_TICK_SECONDS * 1000, partial(self._tick, seat, ticket))

    def draw(self, brief: Brief) -> Child:
        allowed, left = self._allowed(brief), self._left(brief)
        hand = tag("circle", r=4, pathLength=allowed, stroke_dasharray=f"{left} {allowed}")
        return bool(allowed) and tag(
            "p.timer",
            tag("svg", tag("circle", r=10), hand, viewBox="-11 -11 22 22", aria_hidden=True),
            tag("span", text("together.timer.left", count=ceil(left / 60))),
            role="timer",
            class_=not left and "timer-over",
        )

    def _allowed(self, brief: Brief) -> int:
        return 60 * self._client.now.options.minutes * len(brief.tasks)

    def _left(self, brief: Brief) -> int:
        return max(0, self._allowed(brief) - self._client.work(brief.seat).seconds_used)

    def _tick(self, seat: int, ticket: object) -> None:
        if self._tickets.get(seat) is not ticket:
            return
        del self._tickets[seat]
        work, brief = self._client.work(seat), self._designers.brief(seat)
        self._client.keep(seat, replace(work, seconds_used=work.seconds_used + _TICK_SECONDS))
        if self._left(brief) == 60:
            self._effects.announce(text("together.timer.last_minute", name=brief.name))
        elif self._allowed(brief) and not self._left(brief):
            self._effects.announce(text("together.timer.over", name=brief.name))
            self._effects.sound("nudge")
