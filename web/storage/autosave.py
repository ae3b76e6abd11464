"""Work in progress, which is stored at every change, so that a reload or Back loses nothing."""

from typing import Generic, TypeVar

from web.storage.documents import DocumentStore, DocumentType

T = TypeVar("T")

# The kind of what is only half made, such as a filled-in form. Backups leave these behind.
UNFINISHED = "unfinished"


class Autosave(Generic[T]):
    """`value` is what was stored, or `fresh` if nothing readable was."""

    def __init__(
        self, store: DocumentStore, shelf: DocumentType[T], fresh: T, name: str = ""
    ) -> None:
        self._store, self._shelf, self._name = store, shelf, name
        self._last_seen = store.text(shelf.kind, name)
        stored = store.find(shelf, name)
        self.value = fresh if stored is None else stored

    def change(self, value: T) -> None:
        """It is stored once the screen has been painted.

        Raises `NewerPlayElsewhere`, and changes nothing, if another tab has written since.
        """
        self._give_way()
        self.value = value
        self._store.write_later(self._shelf.kind, self._name, self._write)

    def _write(self) -> None:
        self._give_way()
        self._last_seen = self._store.put(self._shelf, self.value, self._name)

    def _give_way(self) -> None:
        self._store.refuse_if_overtaken(self._shelf.kind, self._name, self._last_seen)

    def discard(self) -> None:
        """Let it go, unless the device isn't saving: then this may be the only copy that lasts."""
        self._store.flush()
        if not self._store.trouble:
            self._store.remove(self._shelf.kind, self._name)
            self._last_seen = None
