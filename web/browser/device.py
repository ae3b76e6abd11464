"""The real browser, as the `Device` that the app asks for."""

import os
from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_once_callable

from web.browser import offline
from web.browser.darkroom import Darkroom
from web.browser.display import Display
from web.browser.interop import when_settled
from web.browser.intl import IntlConventions
from web.browser.store import LocalStore
from web.browser.wake_lock import WakeLock
from web.runtime.device import Camera, Device, Link, Offline
from web.runtime.phrase import Conventions
from web.runtime.picture import Picture

# Marks the one history entry that stands above home, and that every other page shares.
_INNER = "inner"
_conventions = cache(IntlConventions)


class BrowserDevice(Display, Device):
    def __init__(self) -> None:
        super().__init__()
        self.store = LocalStore()
        self.wake_lock = WakeLock()
        self._darkroom = Darkroom()
        self._stop_scan: Callable[[], None] | None = None
        self._expects_sound = False
        self._busy: list[Any] = []
        self._awaiting_idle: Callable[[], object] | None = None

    def wanted_languages(self) -> list[str]:
        return list(js.navigator.languages)

    def has_language(self, code: str) -> bool:
        return bool(js.window.haute.loadedLanguages.has(code))

    def load_language(self, code: str, done: Callable[[bool], None]) -> None:
        loading = js.window.haute.loadLanguage(code)
        when_settled(loading, lambda _: done(True), lambda _: done(False))

    def is_whole(self) -> bool:
        return bool(js.window.haute.rest.hasCome)

    def load_the_rest(self, done: Callable[[bool], None]) -> None:
        when_settled(js.window.haute.rest.load(), lambda _: done(True), lambda _: done(False))

    def mark_busy(self, intent: str) -> None:
        while self._busy:
            self._busy.pop().removeAttribute("aria-busy")
        for control in js.document.querySelectorAll("[data-do]") if intent else ():
            if control.getAttribute("data-do") == intent:
                control.setAttribute("aria-busy", "true")
                self._busy.append(control)

    def conventions(self, locale: str) -> Conventions:
        return _conventions(locale)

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

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None:
        js.setTimeout(create_once_callable(callback), milliseconds)

    def now(self) -> int:
        return int(js.Date.now())

    def random_number(self) -> int:
        return int.from_bytes(os.urandom(6))

    def shortest_side(self) -> int:
        return int(min(js.screen.width, js.screen.height))

    def play(self, sound: str) -> None:
        from web.browser.sound import play

        # Opening the audio device is slow the first time.
        self.after_paint(lambda: play(sound))

    def expect_sound(self, wanted: bool) -> None:
        if wanted and not self._expects_sound:
            from web.browser.sound import keep_speaker_open

            keep_speaker_open(self.after_paint)
        self._expects_sound = wanted

    def after_paint(self, callback: Callable[[], None]) -> None:
        self._scripts.afterPaint(create_once_callable(callback))

    def when_idle(self, callback: Callable[[], object]) -> None:
        def call() -> None:
            if self._awaiting_idle is callback:
                self._awaiting_idle = None
                callback()

        self._awaiting_idle = callback
        self.after_paint(call)

    def keep_awake(self, wanted: bool) -> None:
        self.wake_lock.want(wanted)

    def ask_to_keep_storage(self) -> None:
        if hasattr(getattr(js.navigator, "storage", None), "persist"):
            when_settled(js.navigator.storage.persist())

    def copy(self, words: str, done: Callable[[bool], None]) -> None:
        if not hasattr(js.navigator, "clipboard"):
            self.after(0, lambda: done(False))
            return
        copying = js.navigator.clipboard.writeText(words)
        when_settled(copying, lambda _: done(True), lambda _: done(False))

    def offer_file(self, name: str, media_type: str, data: bytes) -> None:
        from web.browser.files import offer_file

        offer_file(name, media_type, data)

    def address_of(self, picture: Picture) -> str:
        return self._darkroom.address_of(picture)

    def prepare(self, picture: Picture) -> None:
        self._darkroom.prepare(picture)

    def picture_address(self, svg: str) -> str:
        from web.browser.pictures import picture_address

        return picture_address(svg)

    def make_png(
        self, svg: str, width: int, height: int, done: Callable[[bytes | None], None]
    ) -> None:
        from web.browser.pictures import make_png

        make_png(svg, width, height, done)

    def site_address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def install(self, wheel: str, done: Callable[[bool], None]) -> None:
        from asyncio import ensure_future

        from web.browser.wheels import install_wheel

        when_settled(
            ensure_future(install_wheel(wheel)), lambda _: done(True), lambda _: done(False)
        )

    def start_camera(
        self, front: bool, on_change: Callable[[Camera], None], on_code: Callable[[str], None]
    ) -> None:
        from web.browser.camera import Scan

        self.stop_camera()
        self._stop_scan = Scan(front, on_change, on_code).stop

    def stop_camera(self) -> None:
        if self._stop_scan:
            self._stop_scan()
            self._stop_scan = None

    def invite(self) -> Link:
        from web.browser.link import BrowserLink

        return BrowserLink(lambda links: links.invite())

    def answer(self, code: str) -> Link:
        from web.browser.link import BrowserLink

        return BrowserLink(lambda links: links.answer(code))

    def buzz(self) -> None:
        # Chrome logs an error if the page has never been tapped.
        if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(120)

    def offline(self) -> Offline:
        return Offline(offline.offline_state(), offline.update_waiting(), offline.is_installed())

    def apply_update(self) -> None:
        offline.apply_update()
