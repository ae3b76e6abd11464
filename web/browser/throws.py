"""Drags or flicks a `data-throw` card to the `data-landing`. Lifting it also taps it."""

from typing import Any

import js

from web.app import App
from web.browser.fingers import Sample, follow
from web.play.trendy.throw import Area, Throw


def install(app: App) -> None:
    follow("[data-throw]", _ThrowHandler(app), app.guarded)


class _ThrowHandler:
    def __init__(self, app: App) -> None:
        self._app, self._pointer = app, 0
        self._card: Any = None
        self._throw: Throw | None = None

    def down(self, card: Any, event: Any) -> None:
        """A second finger is let be. A first means that any before it has gone."""
        if event.button == 0 and (event.isPrimary or not self._throw):
            self._let_go()
            self._card, self._pointer = card, event.pointerId
            self._throw = Throw(event.clientX, event.clientY, event.timeStamp)

    def _followed(self, sample: Sample) -> Throw | None:
        # A curtain may have fallen on the hand, with the finger still down.
        if not self._throw or sample.finger != self._pointer or not self._card.isConnected:
            return None
        self._throw.move(*sample.at, sample.time)
        return self._throw

    def move(self, samples: list[Sample]) -> None:
        for throw in map(self._followed, samples):
            if throw and throw.is_lifted:
                if self._card.getAttribute("aria-pressed") != "true":
                    self._app.send(self._card.getAttribute("data-do"))
                self._card.parentNode.classList.add("is-throwing")
                self._card.style.translate = "{}px {}px".format(*throw.shift)

    def up(self, sample: Sample) -> None:
        if (throw := self._followed(sample)) and throw.is_lifted:
            box = js.document.querySelector("[data-landing]").getBoundingClientRect()
            if throw.lands_on(Area(box.left, box.top, box.right, box.bottom)):
                self._app.send(self._card.getAttribute("data-throw"))
        self.cancel(sample.finger)

    def cancel(self, finger: int) -> None:
        if self._throw and finger == self._pointer:
            self._let_go()

    def _let_go(self) -> None:
        if self._throw and self._throw.is_lifted and self._card.isConnected:
            self._card.parentNode.classList.remove("is-throwing")
            self._card.removeAttribute("style")
        self._card = self._throw = None
