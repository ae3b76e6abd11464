"""Where the site is, whether it will work with no network, and whether a newer build is waiting.

web/static/offline.js does the work, because it has to begin before Python does.
"""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from web.browser.interop import when_settled
from web.runtime.device import Offline


class BrowserSite:
    def site_address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def offline(self) -> Offline:
        offline = js.window.haute.offline
        return Offline(offline.state, bool(offline.updateWaiting), _is_installed())

    def apply_update(self) -> None:
        """Reload the page as the new build. Call it between games."""
        js.window.haute.offline.applyUpdate()

    def may_lock_unasked(self) -> bool:
        # An installed app has no wake lock before iPadOS 18.4, and can't tell which it is on.
        return _is_ios() and (_is_installed() or not hasattr(js.navigator, "wakeLock"))

    def is_erased_after_a_week(self) -> bool:
        return _is_ios() and not _is_installed()

    def ask_to_keep_storage(self) -> None:
        if hasattr(getattr(js.navigator, "storage", None), "persist"):
            when_settled(js.navigator.storage.persist())


def _is_ios() -> bool:
    # Only WebKit has `standalone`, and of Apple's devices only iPads and iPhones have touch.
    return hasattr(js.navigator, "standalone") and js.navigator.maxTouchPoints > 0


def _is_installed() -> bool:
    """Whether this is the app on a Home Screen, and not a browser's tab."""
    # On an iPad the media query may say no, and Safari's own flag yes.
    by_safari = getattr(js.window.navigator, "standalone", False)
    return bool(by_safari or js.window.matchMedia("(display-mode: standalone)").matches)


def on_offline_change(callback: Callable[[], object]) -> None:
    """Call back whenever `offline` has a new answer."""
    js.window.addEventListener("haute:offline", create_proxy(lambda _event: callback()))
