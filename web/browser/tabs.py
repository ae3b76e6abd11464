"""The note by which this site's tabs agree on their writer. See web/storage/writer.py."""

import os
from collections.abc import Callable
from typing import Any, Literal

import js

from web.browser.interop import listen
from web.runtime.device import TextStore

# In localStorage, so that a tab which sees the note change has seen all that was saved before it.
_KEY = "haute-seat-writer"


class BrowserTabs:
    def __init__(self, store: TextStore) -> None:
        self._store, self._id, self._is_closed = store, os.urandom(6).hex(), False

    def tab_id(self) -> str:
        return self._id

    def note(self) -> str:
        return self._store.get(_KEY) or ""

    def set_note(self, note: str) -> None:
        self._store.set(_KEY, note)

    def presence(self) -> Literal["shown", "hidden", "closed"]:
        return "closed" if self._is_closed else "hidden" if js.document.hidden else "shown"

    def watch(self, callback: Callable[[], None]) -> None:
        def on_storage(event: Any) -> None:
            if event.key == _KEY:
                callback()

        def on_page(event: Any) -> None:
            self._is_closed = event.type == "pagehide"
            callback()

        listen(js.window, "storage", on_storage)
        listen(js.window, "pagehide", on_page)
        listen(js.window, "pageshow", on_page)
        listen(js.document, "visibilitychange", lambda _: callback())
