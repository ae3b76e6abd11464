"""Puts markup on the screen, and looks after the focus and the screen reader."""

from collections.abc import Callable
from typing import Any

import js

from web.browser.wake_lock import WakeLock

# Marks the one history entry that stands above home, and that every other page shares.
_INNER = "inner"
_SKIP = ' data-skip=""'


class _PatchedElement:
    """An element whose content is replaced or morphed."""

    def __init__(self, element: Any) -> None:
        self.element, self._scripts = element, js.haute
        self.markup = ""

    def show(self, markup: str, *, fresh: bool) -> None:
        if fresh:
            self._scripts.replace(self.element, markup)
        elif markup != self.markup:
            self._scripts.morph(self.element, markup)
        self.markup = markup

    def focus(self, *selectors: str) -> None:
        for selector in selectors:
            if target := self.element.querySelector(selector):
                if target.tabIndex < 0:
                    target.tabIndex = -1
                target.focus()
                return


class BrowserDisplay:
    def __init__(self) -> None:
        self._scripts = js.haute
        self._page = _PatchedElement(js.document.getElementById("app"))
        self._dialog = _PatchedElement(
            _added("dialog", {"data-part": "dialog", "aria-labelledby": "dialog-title"})
        )
        self._voice = _added("div", {"id": "voice", "class": "unseen", "aria-live": "polite"})
        self._is_first = True
        self._language = ""
        self._busy: list[Any] = []
        self.wake_lock = WakeLock()
        # Whether what is being shown is the answer to a tap, or the first screen.
        self.is_answering = True
        # By an attribute: code and listeners that wait until a screen needs them.
        self.on_first: dict[str, Callable[[], None]] = {}

    def set_language(self, code: str, *, is_right_to_left: bool) -> None:
        if self._language != code:
            js.document.documentElement.lang = self._language = code
            js.document.documentElement.dir = "rtl" if is_right_to_left else "ltr"

    def show(self, page: str, *, fresh: bool) -> None:
        if self._is_first:
            self._is_first = False
            # The built page shows home already: morphing keeps a tap or a focus that is under way.
            if 'data-screen="home"' in page:
                self._page.show(page, fresh=False)
                return
        self._load_for(page)
        had_focus = not (fresh or _focus_is_lost())
        has_come_to_rest = _SKIP in self._page.markup and _SKIP not in page
        self._page.show(page, fresh=fresh)
        if (fresh or has_come_to_rest) and not self.is_answering:
            # A finger may have been on its way to the last screen, or to skip a beat.
            self._scripts.shield()
        if ' data-flies-from="' in page:
            self._scripts.aimFlights()
        if ' data-points-at="' in page:
            self._scripts.followHand()
        if fresh:
            # What was said on the last screen may have been private.
            self._voice.textContent = ""
            self._page.focus("[data-focus]", "h1")
        elif had_focus and _focus_is_lost():
            self._page.focus("[data-focus]", "[data-primary]:enabled", "h1")

    def show_dialog(self, dialog: str | None, *, fresh: bool) -> None:
        element = self._dialog.element
        if dialog is None:
            js.document.body.append(self._voice)
            element.close()
            self._dialog.show("", fresh=True)
            return
        self._load_for(dialog)
        self._dialog.show(dialog, fresh=fresh)
        if not element.open:
            element.showModal()
        # All outside a modal dialog is silent, so the voice moves in.
        if not element.contains(self._voice):
            element.append(self._voice)
        if fresh or _focus_is_lost():
            self._dialog.focus("[data-focus]", "h2")

    def _load_for(self, markup: str) -> None:
        for attribute in [each for each in self.on_first if f' {each}="' in markup]:
            self.on_first.pop(attribute)()

    def focus(self, selector: str) -> None:
        (self._dialog if self._dialog.element.open else self._page).focus(selector)

    def announce(self, sentence: str) -> None:
        self._voice.textContent = sentence

    def mark_busy(self, intent: str) -> None:
        while self._busy:
            self._busy.pop().removeAttribute("aria-busy")
        for control in js.document.querySelectorAll("[data-do]") if intent else ():
            if control.getAttribute("data-do") == intent:
                control.setAttribute("aria-busy", "true")
                self._busy.append(control)

    def address(self) -> str:
        return str(js.location.hash).removeprefix("#")

    def set_address(self, address: str) -> None:
        is_inner = js.history.state == _INNER
        if address == self.address() and (is_inner or not address):
            return
        home = js.location.pathname + js.location.search
        if not is_inner:
            js.history.replaceState(None, "", home)
        if is_inner:
            js.history.replaceState(_INNER, "", f"#{address}" if address else home)
        elif address:
            js.history.pushState(_INNER, "", f"#{address}")

    def keep_awake(self, wanted: bool) -> None:
        self.wake_lock.want(wanted)

    def shortest_side(self) -> int:
        return int(min(js.screen.width, js.screen.height))


def _added(name: str, attributes: dict[str, str]) -> Any:
    element = js.document.createElement(name)
    for key, value in attributes.items():
        element.setAttribute(key, value)
    js.document.body.append(element)
    return element


def _focus_is_lost() -> bool:
    active = js.document.activeElement
    return not active or bool(active.matches("body, :disabled"))
