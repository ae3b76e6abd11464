"""What is only half made, such as a filled-in form. Drafts stay with their device."""

from collections.abc import Callable
from typing import Generic, TypeVar

from web.storage.documents import DocumentStore, DocumentType

T = TypeVar("T")

UNFINISHED = "unfinished"


class Autosave(Generic[T]):
    """A document that is stored at every change, so that a reload or Back loses nothing."""

    def __init__(self, store: DocumentStore, of: DocumentType[T], fresh: T, name: str = "") -> None:
        """`value` is what was stored, or `fresh` if nothing readable was."""
        self._store, self._type, self._name = store, of, name
        stored = store.find(of, name)
        self.value = fresh if stored is None else stored

    def change(self, value: T) -> None:
        """It is stored once the screen has been painted."""
        self.value = value
        self._store.write_later(self._type, value, self._name)

    def discard(self) -> None:
        """Let it go, unless the device isn't saving: then this may be the only copy that lasts."""
        self._store.flush()
        if not self._store.trouble:
            self._store.remove(self._type.kind, self._name, is_a_phones=self._type.is_a_phones)


class Draft(Autosave[T]):
    """`name` is usually the page's address. `check` raises `BadSave` for one that can't be used."""

    def __init__(
        self,
        store: DocumentStore,
        name: str,
        shape: type[T],
        fresh: T,
        check: Callable[[T], None] | None = None,
    ) -> None:
        super().__init__(store, DocumentType(UNFINISHED, shape, check), fresh, name)


def has_draft(store: DocumentStore, name: str) -> bool:
    return store.has(UNFINISHED, name)


def discard_draft(store: DocumentStore, name: str) -> None:
    store.remove(UNFINISHED, name)
