"""The phones that a tablet knows this evening, so that it can dial them after a reload."""

from dataclasses import dataclass

from web.storage.documents import DocumentStore
from web.storage.drafts import Draft, discard_draft
from web.storage.phone import AN_EVENING_MS
from web.storage.seats import Player

_NAME = "linked-phones"


@dataclass(frozen=True, slots=True)
class KnownPhone:
    fingerprint: str
    player: Player
    wants_seat: bool
    # See `web.link.reconnect`.
    ticket: str


@dataclass(frozen=True, slots=True)
class KnownPhones:
    phones: tuple[KnownPhone, ...] = ()
    # The ids of the players who design by code.
    by_code: frozenset[str] = frozenset()
    at: int = 0


def known_phones(store: DocumentStore, now: int) -> KnownPhones:
    kept = Draft(store, _NAME, KnownPhones, KnownPhones()).value
    return kept if now - kept.at < AN_EVENING_MS else KnownPhones()


def keep_known_phones(store: DocumentStore, known: KnownPhones) -> None:
    if known.phones or known.by_code:
        Draft(store, _NAME, KnownPhones, known).change(known)
        store.flush()
    else:
        discard_draft(store, _NAME)
