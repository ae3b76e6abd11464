"""The real browser, as the `Device` that the app asks for.

Home needs little of it, so a part's own module is imported when that part is first used.
"""

import os
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING

import js

from web.browser.clock import BrowserClock
from web.browser.display import BrowserDisplay
from web.browser.interop import when_settled
from web.browser.intl import IntlConventions
from web.browser.picture_cache import PictureCache
from web.browser.site import BrowserSite
from web.browser.speech import BrowserSpeech
from web.browser.store import LocalStore
from web.browser.tabs import BrowserTabs
from web.runtime.device import CameraStatus, Chance, Clock, Device, Invitation, Link
from web.runtime.phrase import Conventions
from web.runtime.sounds import SoundName

if TYPE_CHECKING:
    from web.browser.sound import Player

_conventions = cache(IntlConventions)


def browser_device(display: BrowserDisplay) -> Device:
    clock, store = BrowserClock(), LocalStore()
    return Device(
        store=store,
        tabs=BrowserTabs(store),
        display=display,
        pictures=_Pictures(),
        clock=clock,
        chance=_Chance(),
        locale=_Locale(),
        downloads=_Downloads(),
        speaker=_Speaker(clock),
        speech=BrowserSpeech(),
        sharing=_Sharing(clock),
        camera=_Camera(),
        links=_Links(),
        site=BrowserSite(),
    )


def _report(promise: object, done: Callable[[bool], None]) -> None:
    when_settled(promise, lambda _: done(True), lambda _: done(False))


class _Pictures(PictureCache):
    def picture_address(self, svg: str) -> str:
        from web.browser.pictures import picture_address

        return picture_address(svg)

    def make_png(
        self, svg: str, width: int, height: int, done: Callable[[bytes | None], None]
    ) -> None:
        from web.browser.pictures import make_png

        make_png(svg, width, height, done)


class _Chance(Chance):
    def random_number(self) -> int:
        return int.from_bytes(os.urandom(6))


class _Locale:
    def wanted_languages(self) -> list[str]:
        return list(js.navigator.languages)

    def conventions(self, locale: str) -> Conventions:
        return _conventions(locale)


class _Downloads:
    def has_language(self, code: str) -> bool:
        return bool(js.window.haute.loadedLanguages.has(code))

    def load_language(self, code: str, done: Callable[[bool], None]) -> None:
        _report(js.window.haute.loadLanguage(code), done)

    def is_whole(self) -> bool:
        return bool(js.window.haute.rest.hasCome)

    def load_the_rest(self, done: Callable[[bool], None]) -> None:
        _report(js.window.haute.rest.load(), done)

    def install(self, wheel: str, done: Callable[[bool], None]) -> None:
        from asyncio import ensure_future

        from web.browser.wheels import install_wheel

        _report(ensure_future(install_wheel(wheel)), done)


class _Speaker:
    """It acts after the paint, so that neither a tap nor the start waits for sound."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._expects_sound, self._has_music = clock, False, False

    @cached_property
    def _player(self) -> "Player":
        from web.browser.sound import Player

        return Player(self._clock)

    def _later(self, action: Callable[["Player"], None]) -> None:
        if hasattr(js, "AudioContext"):
            self._clock.after_paint(lambda: action(self._player))

    def play(self, sound: SoundName, semitones: int) -> None:
        # A hidden tab doesn't paint, so its sounds would all come at once on return.
        if not js.document.hidden:
            self._later(lambda player: player.play(sound, semitones))

    def set_music(self, wanted: bool) -> None:
        if wanted != self._has_music:
            self._later(lambda player: player.set_music(self._has_music))
        self._has_music = wanted

    def expect_sound(self, wanted: bool) -> None:
        if wanted and not self._expects_sound:
            self._later(lambda player: player.get_ready())
        self._expects_sound = wanted

    def buzz(self) -> None:
        # Chrome logs an error if the page has never been tapped.
        if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(120)


class _Sharing:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def copy(self, words: str, done: Callable[[bool], None]) -> None:
        if hasattr(js.navigator, "clipboard"):
            _report(js.navigator.clipboard.writeText(words), done)
        else:
            self._clock.after(0, lambda: done(False))

    def offer_file(self, name: str, media_type: str, data: bytes) -> None:
        from web.browser.files import offer_file

        offer_file(name, media_type, data)


class _Camera:
    _stop_scan: Callable[[], None] | None = None

    def start_camera(
        self, front: bool, on_change: Callable[[CameraStatus], None], on_code: Callable[[str], None]
    ) -> None:
        from web.browser.camera import CameraScan

        self.stop_camera()
        self._stop_scan = CameraScan(front, on_change, on_code).stop

    def stop_camera(self) -> None:
        if self._stop_scan:
            self._stop_scan()
            self._stop_scan = None

    def read_photo(self, photo: bytes, done: Callable[[str], None]) -> None:
        from web.browser.camera import read_photo

        read_photo(photo, done)


class _Links:
    def invite(self) -> Invitation:
        from web.browser.link import BrowserInvitation

        return BrowserInvitation("invite")

    def answer(self, invitation: str) -> Link:
        return _link("answer", invitation)

    def stand_by(self) -> Link:
        return _link("standBy")

    def hold_answer(self, offer: str, answer: str) -> Link:
        return _link("holdAnswer", offer, answer)


def _link(maker: str, *codes: str) -> Link:
    from web.browser.link import BrowserLink

    return BrowserLink(maker, *codes)
