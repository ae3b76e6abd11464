"""Two kinds of tap on an editor's buttons that browsers don't turn into clicks.

One is made while another finger is down, as when a neighbour drags. The other is held, to repeat.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from web.app import App
from web.browser.fingers import Sample, follow
from web.browser.interop import js_object, listen
from web.editor.palms import is_broad

# In pixels.
_TAP_TRAVEL = 16
# In milliseconds.
_REPEAT_AFTER = 400
_REPEAT_EVERY = 110
_ECHO_WITHIN = 400


def install(app: App, is_busy: Callable[[Any], bool]) -> None:
    taps = _Taps(is_busy)
    follow("body:has(.editor, [data-shared])", taps, app.guarded)
    listen(js.document, "contextmenu", taps.context_menu)


@dataclass(slots=True, eq=False)
class _Press:
    button: Any
    at: tuple[float, float]
    had_company: bool = False
    has_repeated: bool = False


class _Taps:
    def __init__(self, is_busy: Callable[[Any], bool]) -> None:
        self._is_busy = is_busy
        self._presses: dict[int, _Press] = {}
        # Where and when we last clicked for the browser, in case it clicks there after all.
        self._answered: tuple[tuple[float, float], float] | None = None
        self._on_echo = create_proxy(self._drop_echo)

    def down(self, _page: Any, event: Any) -> None:
        self._answered = None
        if event.isPrimary:
            # The first finger down: any other that we know of has gone without a word.
            self._presses.clear()
        is_tap = event.button == 0 and not is_broad(event.width, event.height)
        button = is_tap and event.target.closest(":is(.editor, [data-shared]) button")
        press = self._presses[event.pointerId] = _Press(button, (event.clientX, event.clientY))
        if len(self._presses) > 1:
            for each in self._presses.values():
                each.had_company = True
        if button and button.hasAttribute("data-repeats"):
            self._repeat_after(_REPEAT_AFTER, press)

    def move(self, samples: list[Sample]) -> None:
        """Only where a tap ends matters."""

    def up(self, sample: Sample) -> None:
        press = self._presses.pop(sample.finger, None)
        if not press or not press.button or not (press.had_company or press.has_repeated):
            return
        self._answered = (sample.at, sample.time)
        js.addEventListener("click", self._on_echo, js_object(capture=True))
        is_finger = not is_broad(sample.width, sample.height)
        if not press.has_repeated and is_finger and math.dist(press.at, sample.at) <= _TAP_TRAVEL:
            self._click(press)

    def cancel(self, finger: int) -> None:
        self._presses.pop(finger, None)

    def _drop_echo(self, event: Any) -> None:
        if not self._answered:
            js.removeEventListener("click", self._on_echo, js_object(capture=True))
        elif event.isTrusted and event.detail:
            (at, when), self._answered = self._answered, None
            is_near = math.dist(at, (event.clientX, event.clientY)) <= 2 * _TAP_TRAVEL
            if is_near and event.timeStamp - when < _ECHO_WITHIN:
                event.stopPropagation()

    def context_menu(self, event: Any) -> None:
        if any(press.button for press in self._presses.values()):
            event.preventDefault()

    def _repeat_after(self, milliseconds: int, press: _Press) -> None:
        def repeat() -> None:
            if press in self._presses.values() and press.button.hasAttribute("data-repeats"):
                press.has_repeated = True
                self._click(press)
                self._repeat_after(_REPEAT_EVERY, press)

        js.setTimeout(create_once_callable(repeat), milliseconds)

    def _click(self, press: _Press) -> None:
        # A third finger that strays onto a button must not spoil its own editor's drag.
        if press.button.isConnected and not self._is_busy(press.button):
            press.button.click()
