"""The time, timers, and the moment after a frame is painted."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable

from web.runtime.device import Cancel


class BrowserClock:
    def __init__(self) -> None:
        self._scripts = js.haute

    def now(self) -> int:
        return int(js.Date.now())

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel:
        proxy = create_once_callable(callback)
        timer = js.setTimeout(proxy, milliseconds)

        def cancel() -> None:
            js.clearTimeout(timer)
            proxy.destroy()

        return cancel

    def after_paint(self, callback: Callable[[], None]) -> None:
        self._scripts.afterPaint(create_once_callable(callback))

    when_idle = after_paint
