"""Typed documents in the device's store, which may be full, blocked, or hold damaged text."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, cast

from game import BadSave
from game.saves import document
from web.runtime.device import StoreError, TextStore

T = TypeVar("T")

# Other apps may share this origin's store.
_PREFIX = "haute-seat:"
UNREADABLE = "unreadable"
# The kinds that can grow without end.
_BULKY = ("game", "lookbook", "results", "pack", "unfinished", UNREADABLE)


class NewerPlayElsewhere(Exception):
    """Another tab has played on, and its play must not be overwritten."""


@dataclass(frozen=True)
class DocumentType(Generic[T]):
    """A kind of document. `check` raises `BadSave` for one that is well-formed but impossible."""

    kind: str
    shape: type[T]
    check: Callable[[T], None] | None = None

    def read(self, stored: str | bytes) -> T:
        value = document.read(stored, self.kind, self.shape)
        if self.check:
            self.check(value)
        return value


class DocumentStore:
    def __init__(
        self,
        texts: TextStore,
        dispensable: Callable[["DocumentStore"], Iterable[tuple[str, str]]] = lambda _: (),
    ) -> None:
        """`dispensable` gives the kinds and names of what may go, in order, to make room."""
        self._texts, self._dispensable = texts, dispensable
        self._cause: Literal["full", "blocked"] = "full"
        self._is_blocked = False
        self._bulkiest: str | None = None
        # What the store refused. Play and export go on from here, and each write tries it again.
        self._unsaved: dict[str, str | None] = {}
        # What the store held when it refused, to notice another tab's writing since then.
        self._refused_over: dict[str, str | None] = {}
        # The text last read or written at each key, and what it holds, so none is parsed twice.
        self._known: dict[str, tuple[str, Any]] = {}
        self._to_write: dict[str, Callable[[], object]] = {}

    @property
    def trouble(self) -> Literal["full", "blocked"] | None:
        if self._is_blocked:
            return "blocked"
        return self._cause if self._unsaved else None

    @property
    def bulkiest(self) -> str:
        """What takes the most room. Reading the whole store is slow, so this is remembered."""
        if self._bulkiest is None:
            taken = self.room_taken()
            self._bulkiest = max(taken, key=taken.__getitem__, default="unknown")
        return self._bulkiest

    def room_taken(self) -> Counter[str]:
        """The characters stored for each bulky kind, and for "other_apps"."""
        taken: Counter[str] = Counter()
        with suppress(StoreError):
            for key in self._texts.names():
                kind = key.split(":")[1] if key.startswith(_PREFIX) else "other_apps"
                if kind in (*_BULKY, "other_apps"):
                    taken[kind] += len(self._texts.get(key) or "")
        return +taken

    def get(self, shelf: DocumentType[T], name: str = "") -> T | None:
        """The document, None if there is none, or `BadSave`."""
        stored = self.text(shelf.kind, name)
        if stored is None:
            return None
        key = _key(shelf.kind, name)
        if key not in self._known or self._known[key][0] != stored:
            self._known[key] = stored, shelf.read(stored)
        return cast(T, self._known[key][1])

    def find(self, shelf: DocumentType[T], name: str = "") -> T | None:
        """The document, or None if it is missing or unreadable. Unreadable text stays stored."""
        try:
            return self.get(shelf, name)
        except BadSave:
            return None

    def put(self, shelf: DocumentType[T], value: T, name: str = "") -> str:
        """Store a document, and give its text. If it replaces one that is unreadable, that is
        set aside first.
        """
        try:
            self.get(shelf, name)
        except BadSave:
            self.set_aside(self.text(shelf.kind, name) or "")
        stored = document.write(shelf.kind, value)
        self.write(shelf.kind, name, stored)
        self._known[_key(shelf.kind, name)] = stored, value
        return stored

    def write_later(self, kind: str, name: str, put: Callable[[], object]) -> None:
        """Have `put` called by `flush`, or before the document is next read."""
        self._to_write[_key(kind, name)] = put

    @property
    def is_behind(self) -> bool:
        return bool(self._to_write)

    def flush(self) -> None:
        while self._to_write:
            self._to_write.popitem()[1]()

    def remove(self, kind: str, name: str = "") -> None:
        self.write(kind, name, None)

    def names(self, kind: str) -> list[str]:
        start = _key(kind, "")
        return [key.removeprefix(start) for key in self._keys() if key.startswith(start)]

    def is_free_id(self, kind: str, name: str) -> bool:
        """Whether this is an id such as the app makes, and no document of this kind has it."""
        return bool(re.fullmatch("[0-9a-f]{12}", name)) and self.text(kind, name) is None

    def set_aside(self, unreadable: str) -> None:
        """Keep text that can't be read, for a backup to carry."""
        kept = {name: self.text(UNREADABLE, name) for name in self.names(UNREADABLE)}
        if unreadable not in kept.values():
            spare = next(str(n) for n in range(len(kept) + 1) if str(n) not in kept)
            self.write(UNREADABLE, spare, unreadable)

    def everything(self) -> list[tuple[str, str, str]]:
        """The kind, name and text of each document, readable or not."""
        places = (key.partition(":")[::2] for key in self._keys())
        return [(kind, name, self.text(kind, name) or "") for kind, name in places]

    def text(self, kind: str, name: str = "") -> str | None:
        key = _key(kind, name)
        if put := self._to_write.pop(key, None):
            put()
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def is_stored(self, kind: str, name: str = "") -> bool:
        """Whether the last that was written here will outlast the page."""
        self.flush()
        return _key(kind, name) not in self._unsaved

    def refuse_if_overtaken(self, kind: str, name: str, last_seen: str | None) -> None:
        """Give way if another tab has written here since this one read or wrote `last_seen`."""
        key = _key(kind, name)
        if self._stored(key) not in (None, self._refused_over.get(key, last_seen)):
            self._unsaved.pop(key, None)
            self._refused_over.pop(key, None)
            raise NewerPlayElsewhere

    def write(self, kind: str, name: str, stored: str | None) -> None:
        newest = _key(kind, name)
        self._to_write.pop(newest, None)
        self._known.pop(newest, None)
        if stored is None or not self._unsaved:
            self._bulkiest = None
        self._unsaved[newest] = stored
        self._try_to_save(newest)
        for key in self._unsaved.keys() - {newest}:
            if self._stored(key) == self._refused_over[key]:
                self._try_to_save(key)

    def _try_to_save(self, key: str) -> None:
        try:
            if self._holds_the_only_copy(key):
                raise StoreError("full")
            if (waiting := self._unsaved[key]) is None:
                self._texts.remove(_PREFIX + key)
            else:
                self._set_making_room(key, waiting)
        except StoreError as error:
            self._cause = error.cause
            self._refused_over[key] = self._stored(key)
        else:
            del self._unsaved[key]
            self._refused_over.pop(key, None)

    def _set_making_room(self, key: str, stored: str) -> None:
        if self._fits(key, stored):
            return
        given_up: dict[str, str] = {}
        for spare in (_key(*each) for each in self._dispensable(self)):
            if spare != key and (text := self._stored(spare)):
                given_up[spare] = text
                self._texts.remove(_PREFIX + spare)
                if self._fits(key, stored):
                    return
        # That wasn't enough, so nothing need be lost.
        for spare, text in given_up.items():
            self._texts.set(_PREFIX + spare, text)
        raise StoreError("full")

    def _fits(self, key: str, stored: str) -> bool:
        try:
            self._texts.set(_PREFIX + key, stored)
        except StoreError as error:
            if error.cause == "full":
                return False
            raise
        return True

    def _holds_the_only_copy(self, key: str) -> bool:
        """Whether the text at this key was to be set aside, but there has been no room for that."""
        aside = [text for at, text in self._unsaved.items() if at.startswith(UNREADABLE) and text]
        return bool(aside) and self._stored(key) in aside

    def _keys(self) -> list[str]:
        self.flush()
        try:
            stored = {key for key in self._texts.names() if key.startswith(_PREFIX)}
        except StoreError:
            stored, self._is_blocked = set(), True
        keys = {key.removeprefix(_PREFIX) for key in stored} | self._unsaved.keys()
        return sorted(key for key in keys if self._unsaved.get(key, "") is not None)

    def _stored(self, key: str) -> str | None:
        try:
            return self._texts.get(_PREFIX + key)
        except StoreError:
            self._is_blocked = True
            return None


def _key(kind: str, name: str) -> str:
    return f"{kind}:{name}"
