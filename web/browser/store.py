"""localStorage, which writes at once and keeps working in Safari's background tabs."""

from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException

from web.runtime.device import StoreError


class LocalStore:
    def get(self, key: str) -> str | None:
        stored = self._ask("getItem", key)
        return stored if isinstance(stored, str) else None

    def set(self, key: str, value: str) -> None:
        self._ask("setItem", key, value)

    def remove(self, key: str) -> None:
        self._ask("removeItem", key)

    def names(self) -> list[str]:
        # Asking for a key first finds out whether storage is blocked.
        self._ask("key", 0)
        return list(js.Object.keys(self._storage).to_py())

    @cached_property
    def _storage(self) -> Any:
        return js.localStorage

    def _ask(self, method: str, *values: object) -> object:
        try:
            return getattr(self._storage, method)(*values)
        except JsException as error:
            raise StoreError("full" if error.name == "QuotaExceededError" else "blocked") from None
        except AttributeError:
            # Some browsers block storage by making it null.
            raise StoreError("blocked") from None
