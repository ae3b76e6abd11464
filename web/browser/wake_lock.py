"""Keeps the screen on during a game, where the browser can."""

from typing import Any

import js

from web.browser.interop import when_settled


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
            when_settled(js.navigator.wakeLock.request("screen"), self._granted)

    def _granted(self, lock: Any) -> None:
        self._hold(lock)
        if not self._is_wanted:
            self._hold(None)

    def _hold(self, lock: Any) -> None:
        if self._held is not None:
            when_settled(self._held.release())
        self._held = lock
