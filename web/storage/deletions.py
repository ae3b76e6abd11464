"""The games and packs that have been deleted here. A backup offers them back."""

from dataclasses import dataclass

from web.storage.documents import DocumentStore, DocumentType
from web.storage.versions import Deletion, Version, origin_of


@dataclass(frozen=True, slots=True)
class Deletions:
    deletions: frozenset[Deletion] = frozenset()


# Named after the kind of what was deleted.
DELETIONS = DocumentType("deleted", Deletions)


def deletions_of(store: DocumentStore, kind: str) -> frozenset[Deletion]:
    return (store.find(DELETIONS, kind) or Deletions()).deletions


def delete(store: DocumentStore, kind: str, name: str, version: Version | None) -> None:
    """What is unreadable has no version, and a sound copy of it is welcome back."""
    if version is not None:
        deletions = deletions_of(store, kind) | {Deletion(origin_of(name), version)}
        store.put(DELETIONS, Deletions(deletions), kind)
    store.remove(kind, name)
