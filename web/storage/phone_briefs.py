"""What a phone stores: each brief that it was sent lately, with its draft. Games lie elsewhere."""

from dataclasses import dataclass, field, replace

from game.fashion.outfit import Outfit
from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType
from web.storage.drafts import Autosave

# Enough for a whole table that shares one phone.
_MOST_KEPT = 6
_STILL_PLAYING_MS = 60 * 60_000


@dataclass(frozen=True, slots=True)
class StoredBrief:
    brief_code: str
    opened_at: int  # milliseconds since 1970
    outfits: tuple[Outfit, ...] = ()
    is_finished: bool = False
    # The designer's. With none, the phone's own.
    language: str = field(default="", metadata=OPTIONAL)
    undo: str = field(default="", metadata=OPTIONAL)


STORED_BRIEFS = DocumentType("phone", StoredBrief, is_a_phones=True)


def keep_brief(store: DocumentStore, name: str, code: str, now: int, language: str) -> None:
    """The same brief keeps its draft. Only the latest few are kept."""
    stored = store.find(STORED_BRIEFS, name)
    if not stored or stored.brief_code != code:
        stored = StoredBrief(code, 0)
    others = [each for each, _ in _newest_first(store) if each != name]
    store.put(STORED_BRIEFS, replace(stored, opened_at=now, language=language), name)
    for older in others[_MOST_KEPT - 1 :]:
        store.remove(STORED_BRIEFS.kind, older, is_a_phones=True)


def open_brief(store: DocumentStore, name: str) -> Autosave[StoredBrief]:
    """Its code is empty if there is none."""
    return Autosave(store, STORED_BRIEFS, StoredBrief("", 0), name)


def in_progress(store: DocumentStore, now: int) -> str | None:
    """The address of the last brief, while its round may still be going on."""
    for name, kept in _newest_first(store)[:1]:
        if now - kept.opened_at < _STILL_PLAYING_MS:
            return f"phone/{name}"
    return None


def _newest_first(store: DocumentStore) -> list[tuple[str, StoredBrief]]:
    found = ((name, store.find(STORED_BRIEFS, name)) for name in store.names(STORED_BRIEFS.kind))
    readable = [(name, kept) for name, kept in found if kept]
    return sorted(readable, key=lambda entry: -entry[1].opened_at)
