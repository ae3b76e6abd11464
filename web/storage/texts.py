"""Text in the device's store, which may be full or blocked. What it refuses waits in memory."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from web.runtime.device import StoreError, TextStore

# Other apps may share this origin's store.
PREFIX = "haute-seat:"


class Write(NamedTuple):
    text: str | None  # None removes the key
    may_make_room: bool = False
    # It is held back while any key that begins with one of these is unsaved.
    waits_for: tuple[str, ...] = ()


class Texts:
    def __init__(self, store: TextStore, dispensable: Callable[[], Iterable[str]]) -> None:
        """`dispensable` gives the keys that may go, in order, to make room."""
        self._store, self._dispensable = store, dispensable
        self._cause: Literal["full", "blocked"] = "full"
        self._is_blocked = False
        # Play and backups go on from here, and each write tries these again.
        self._unsaved: dict[str, Write] = {}
        # What this tab would have written, had it not been another tab's turn.
        self._withheld: dict[str, Write] = {}

    @property
    def trouble(self) -> Literal["full", "blocked"] | None:
        if self._is_blocked:
            return "blocked"
        return self._cause if self._unsaved else None

    def get(self, key: str) -> str | None:
        waiting = self._withheld.get(key) or self._unsaved.get(key)
        return waiting.text if waiting else self.stored(key)

    def keys(self) -> set[str]:
        try:
            names = self._store.names()
        except StoreError:
            names, self._is_blocked = [], True
        waiting = self._unsaved | self._withheld
        stored = {name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)}
        return {
            key
            for key in (*stored, *waiting)
            if key not in waiting or waiting[key].text is not None
        }

    def sizes(self) -> dict[str, int]:
        """The characters under each of the origin's keys, other apps' too."""
        with suppress(StoreError):
            return {name: len(self._store.get(name) or "") for name in self._store.names()}
        return {}

    def has_unsaved(self, *starts: str) -> bool:
        return any(key.startswith(starts) for key in self._unsaved)

    def write(self, key: str, write: Write) -> None:
        self._unsaved[key] = write
        # One that is saved may free room for another, or be what another waits for.
        while [each for each in list(self._unsaved) if self._save(each)]:
            pass

    def write_if_it_fits(self, key: str, write: Write) -> bool:
        """If the store is full, nothing changes, and nothing is left waiting."""
        before = self._unsaved.get(key)
        self._unsaved[key] = write
        if self._save(key) or self._cause == "blocked":
            return True
        del self._unsaved[key]
        self._unsaved |= {key: before} if before else {}
        return False

    def withhold(self, key: str, write: Write) -> None:
        self._withheld[key] = write

    def forget_waiting(self) -> None:
        self._unsaved, self._withheld = {}, {}

    def _save(self, key: str) -> bool:
        write = self._unsaved[key]
        if write.text is not None and self.has_unsaved(*write.waits_for):
            return False
        try:
            if write.text is None:
                self._store.remove(PREFIX + key)
            elif not self._fits(key, write.text):
                self._make_room(key, write.text, self._dispensable() if write.may_make_room else ())
        except StoreError as error:
            self._cause = error.cause
            return False
        del self._unsaved[key]
        return True

    def _make_room(self, key: str, text: str, spares: Iterable[str]) -> None:
        given_up: dict[str, str] = {}
        for spare in spares:
            if spare != key and (stored := self.stored(spare)):
                given_up[spare] = stored
                self._store.remove(PREFIX + spare)
                if self._fits(key, text):
                    return
        # That wasn't enough, so nothing need be lost.
        for spare, stored in given_up.items():
            self._store.set(PREFIX + spare, stored)
        raise StoreError("full")

    def _fits(self, key: str, text: str) -> bool:
        try:
            self._store.set(PREFIX + key, text)
        except StoreError as error:
            if error.cause == "full":
                return False
            raise
        return True

    def stored(self, key: str) -> str | None:
        """What will outlast the page."""
        try:
            return self._store.get(PREFIX + key)
        except StoreError:
            self._is_blocked = True
            return None
