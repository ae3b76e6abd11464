"""Typed documents in the device's store. Only web.storage calls `get`, `put` and their like."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar, cast

from game import BadSave
from game.saves import document
from web.runtime.device import TextStore
from web.storage.texts import PREFIX, Texts, Write

T = TypeVar("T")

UNREADABLE = "unreadable"
# Under this key is the format that every document has been brought up to.
FORMAT_KIND = "format"
# The kinds that can grow without end.
_BULKY = ("game", "lookbook", "results", "pack", "unfinished", UNREADABLE, "other_apps")


class NoRoom(Exception):
    """Raised only within `DocumentStore.giving_nothing_up`."""


@dataclass(frozen=True)
class DocumentType(Generic[T]):
    """A kind of document. `check` raises `BadSave` for one that is well-formed but impossible."""

    kind: str
    shape: type[T]
    check: Callable[[T], None] | None = None
    # Whether finished games may shrink to their results, if a full store would refuse it.
    may_make_room: bool = False
    # The kinds that must be safely stored before it is.
    waits_for: tuple[str, ...] = ()
    # A phone's tab may write it even while a tablet's tab in the same browser is the writer.
    is_a_phones: bool = False

    def read(self, stored: str | bytes) -> T:
        return cast(T, _read(self, stored))


@lru_cache(maxsize=1)
def _read(of: DocumentType[Any], stored: str | bytes) -> object:
    """A backup's document is read, and at once read back as it is stored."""
    value = document.read(stored, of.kind, of.shape)
    if of.check:
        of.check(value)
    return value


class DocumentStore:
    def __init__(
        self,
        store: TextStore,
        dispensable: Callable[["DocumentStore"], Iterable[tuple[str, str]]] = lambda _: (),
        may_write: Callable[[bool], bool] = lambda is_a_phones: True,
    ) -> None:
        """`dispensable` gives the kinds and names of what may go, in order, to make room."""
        self._texts = Texts(store, lambda: [_key(*each) for each in dispensable(self)])
        self._may_write = may_write
        # The text last read or written at each key, and what it holds, so none is parsed twice.
        self._parsed: dict[str, tuple[tuple[str, type], Any]] = {}
        self._later: dict[str, tuple[Any, Callable[[], object]]] = {}
        self._jobs: list[Callable[[], object]] = []
        self._gives_nothing_up = self._has_written = False
        self._bulkiest: str | None = None

    @property
    def trouble(self) -> Literal["full", "blocked"] | None:
        return self._texts.trouble

    # Reading, which never writes.

    def get(self, of: DocumentType[T], name: str = "") -> T | None:
        """The document, None if there is none, or `BadSave`."""
        key = _key(of.kind, name)
        if key in self._later:
            return cast(T, self._later[key][0])
        if (stored := self._texts.get(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != (stored, of.shape):
            self._parsed[key] = (stored, of.shape), of.read(stored)
        return cast(T, self._parsed[key][1])

    def find(self, of: DocumentType[T], name: str = "") -> T | None:
        """The document, or None if it is missing or unreadable. Unreadable text stays stored."""
        try:
            return self.get(of, name)
        except BadSave:
            return None

    def has(self, kind: str, name: str = "") -> bool:
        return _key(kind, name) in self._later or self.text(kind, name) is not None

    def text(self, kind: str, name: str = "") -> str | None:
        """As of the last `flush`."""
        return self._texts.get(_key(kind, name))

    def places(self) -> list[tuple[str, str]]:
        """The kind and name of each document, readable or not."""
        places = (key.partition(":")[::2] for key in self._texts.keys() | self._later.keys())
        return sorted(each for each in places if each[0] != FORMAT_KIND)

    def names(self, kind: str) -> list[str]:
        start, keys = _key(kind, ""), self._texts.keys() | self._later.keys()
        return sorted(key.removeprefix(start) for key in keys if key.startswith(start))

    def has_unsaved(self, *kinds: str) -> bool:
        """Whether the store has refused any document of these kinds."""
        return self._texts.has_unsaved(*(_key(kind, "") for kind in kinds))

    def room_taken(self) -> Counter[str]:
        """The characters stored for each bulky kind, and for "other_apps"."""
        taken: Counter[str] = Counter()
        for key, size in self._texts.sizes().items():
            if key.startswith(PREFIX):
                taken[key.split(":")[1]] += size
            elif not key.startswith(document.APP):
                taken["other_apps"] += size
        return +Counter({kind: taken[kind] for kind in _BULKY})

    @property
    def bulkiest(self) -> str:
        """What takes the most room. Reading the whole store is slow, so this is remembered."""
        if self._bulkiest is None:
            taken = self.room_taken()
            self._bulkiest = max(taken, key=taken.__getitem__, default="unknown")
        return self._bulkiest

    @property
    def needs_upgrade(self) -> bool:
        return self.text(FORMAT_KIND) != str(document.FORMAT) and bool(self.places())

    # Writing.

    def put(self, of: DocumentType[T], value: T, name: str = "") -> None:
        """Raises `BadSave`, and changes nothing, if the document couldn't be read back."""
        key, stored = _key(of.kind, name), document.write(of.kind, value, of.shape)
        self._later.pop(key, None)
        if stored == (replaced := self._texts.get(key)):
            return
        read_back, waits_for = of.read(stored), of.waits_for
        if replaced is not None and self.find(of, name) is None:
            self.set_aside(replaced)
        if replaced is not None and self.has_unsaved(UNREADABLE):
            # It may be the only lasting copy of what is waiting to be set aside.
            waits_for += (UNREADABLE,) * self._is_set_aside(self._texts.stored(key))
        write = Write(stored, of.may_make_room, tuple(_key(kind, "") for kind in waits_for))
        self._write(key, write, of.is_a_phones)
        self._parsed[key] = (stored, of.shape), read_back

    def write_later(self, of: DocumentType[T], value: T, name: str = "") -> None:
        """Reads find it at once, and `flush` stores it. If it couldn't be read back, as with a
        draft that is too large, the copy before it stays.
        """

        def put() -> None:
            with suppress(BadSave):
                self.put(of, value, name)

        self._later[_key(of.kind, name)] = value, put

    def do_later(self, job: Callable[[], object]) -> None:
        """For slow writes that could be worked out again if they were lost. `flush` does them."""
        self._jobs.append(job)

    @property
    def is_behind(self) -> bool:
        return bool(self._later or self._jobs)

    def flush(self) -> None:
        while self._jobs:
            self._jobs.pop(0)()
        while self._later:
            self._later.pop(next(iter(self._later)))[1]()

    def remove(self, kind: str, name: str = "", *, is_a_phones: bool = False) -> None:
        self._write(_key(kind, name), Write(None), is_a_phones)

    def write(self, kind: str, name: str, text: str) -> None:
        """Text that is no document, or no longer one."""
        self._write(_key(kind, name), Write(text))

    def set_aside(self, unreadable: str) -> None:
        """Keep text that can't be read, for a backup to carry."""
        if not self._is_set_aside(unreadable):
            names = self.names(UNREADABLE)
            spare = next(str(n) for n in range(len(names) + 1) if str(n) not in names)
            self.write(UNREADABLE, spare, unreadable)

    def mark_upgraded(self) -> None:
        self._has_written = True
        self.write(FORMAT_KIND, "", str(document.FORMAT))

    @contextmanager
    def giving_nothing_up(self) -> Iterator[None]:
        """Meanwhile, a write that doesn't fit raises `NoRoom` and is forgotten."""
        self._gives_nothing_up = True
        try:
            yield
        finally:
            self._gives_nothing_up = False

    def forget_waiting(self) -> None:
        """Another tab has been writing, so what this one hasn't stored is out of date."""
        self._later.clear()
        self._jobs.clear()
        self._texts.forget_waiting()

    def _is_set_aside(self, text: str | None) -> bool:
        return any(self.text(UNREADABLE, name) == text for name in self.names(UNREADABLE))

    def _write(self, key: str, write: Write, is_a_phones: bool = False) -> None:
        self._later.pop(key, None)
        self._parsed.pop(key, None)
        if write.text is None or not self.trouble:
            self._bulkiest = None
        if not self._may_write(is_a_phones):
            self._texts.withhold(key, write)
            return
        if not self._has_written and not self._texts.keys():
            self.mark_upgraded()
        self._has_written = True
        if not self._gives_nothing_up or write.text is None:
            self._texts.write(key, write)
        elif not self._texts.write_if_it_fits(key, write._replace(may_make_room=False)):
            raise NoRoom


def _key(kind: str, name: str) -> str:
    return f"{kind}:{name}"
