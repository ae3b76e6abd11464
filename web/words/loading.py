"""Fetches each language's sentences when they are first wanted. English comes with the app."""

from collections.abc import Callable
from functools import partial

from web.runtime.device import Downloads
from web.words.catalogue import PSEUDO


class LanguageLoader:
    def __init__(self, downloads: Downloads, settled: Callable[[str, bool], None]) -> None:
        """`settled` is told each language's code, and whether it came."""
        self._downloads, self._settled = downloads, settled
        self._here = {"en", PSEUDO}
        self._coming: set[str] = set()
        self._failed: set[str] = set()

    def want(self, code: str) -> bool:
        """Whether it is here. If not, it is sent for."""
        if code in self._here or self._downloads.has_language(code):
            self._here.add(code)
            return True
        if code not in self._coming | self._failed:
            self._coming.add(code)
            self._downloads.load_language(code, partial(self._settle, code))
        return False

    def allow_retries(self) -> None:
        self._failed.clear()

    def _settle(self, code: str, has_come: bool) -> None:
        self._coming.remove(code)
        if not has_come:
            self._failed.add(code)
        self._settled(code, has_come)
