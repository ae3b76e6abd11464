"""What is only half made, such as a filled-in form. Drafts stay with their device."""

from collections.abc import Callable
from typing import TypeVar

from web.storage.autosave import UNFINISHED, Autosave
from web.storage.documents import DocumentStore, DocumentType

T = TypeVar("T")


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
    return store.text(UNFINISHED, name) is not None


def discard_draft(store: DocumentStore, name: str) -> None:
    store.remove(UNFINISHED, name)
