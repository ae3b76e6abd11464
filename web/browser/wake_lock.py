"""Keeps the screen on during a game, where the browser can."""

from typing import Any

import js

from web.browser.interop import on_next_tap, when_settled


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._held: Any = None

    def want(self, wanted: bool) -> None:
        if wanted != self._is_wanted:
            self._is_wanted = wanted
            self.renew()

    def renew(self) -> None:
        """The browser lets go whenever the page is hidden, so ask again on coming back."""
        self._hold(None)
        if self._is_wanted and hasattr(js.navigator, "wakeLock"):
            asking = js.navigator.wakeLock.request("screen")
            when_settled(asking, self._granted, lambda _: on_next_tap(self._retry))

    def _retry(self) -> None:
        """Safari refuses until one request follows a tap, which a resumed game's first doesn't."""
        if self._held is None:
            self.renew()

    def _granted(self, lock: Any) -> None:
        self._hold(lock)
        if not self._is_wanted:
            self._hold(None)

    def _hold(self, lock: Any) -> None:
        if self._held is not None:
            when_settled(self._held.release())
        self._held = lock
