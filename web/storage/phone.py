"""What a phone stores: its player, its way back to the tablet, and its work in each round."""

from binascii import crc32
from dataclasses import dataclass, field, replace
from typing import Any

from game.saves.codec import OPTIONAL, Json
from web.storage.documents import DocumentStore, DocumentType
from web.storage.players import NO_MODEL

AN_EVENING_MS = 12 * 60 * 60_000
_A_ROUND_MS = 60 * 60_000
# Enough for a whole table that shares one phone.
_MOST_KEPT = 6


@dataclass(frozen=True, slots=True)
class Profile:
    name: str = ""
    model: Json = NO_MODEL
    language: str = ""
    # See `web.link.reconnect`.
    ticket: str = ""
    linked_at: int = 0


@dataclass(frozen=True, slots=True)
class SeatWork:
    saved_at: int
    task: str
    work: Json
    # Digests of the work that the table last had, and of each that has been sent to it since.
    known: tuple[int, ...] = field(default=(), metadata=OPTIONAL)
    # The code that brought this task, if no link did.
    brief: str = field(default="", metadata=OPTIONAL)


PROFILE = DocumentType("profile", Profile, is_a_phones=True)
SEAT_WORK = DocumentType("phone", SeatWork, is_a_phones=True)


def profile_in(store: DocumentStore) -> Profile:
    return store.find(PROFILE) or Profile()


def change_profile(store: DocumentStore, **changes: Any) -> None:
    store.put(PROFILE, replace(profile_in(store), **changes))


def can_rejoin(store: DocumentStore, now: int) -> bool:
    profile = profile_in(store)
    return bool(profile.ticket) and now - profile.linked_at < AN_EVENING_MS


def work_name(game_id: str, rounds_closed: int, seat: int) -> str:
    return f"{crc32(game_id.encode()):08x}-{rounds_closed}-{seat}"


def find_work(store: DocumentStore, name: str) -> SeatWork | None:
    return store.find(SEAT_WORK, name)


def keep_work(store: DocumentStore, name: str, work: SeatWork) -> None:
    if not find_work(store, name):
        for older, _ in _newest_first(store)[_MOST_KEPT - 1 :]:
            store.remove(SEAT_WORK.kind, older, is_a_phones=True)
    store.put(SEAT_WORK, work, name)


def work_by_code(store: DocumentStore, now: int) -> str | None:
    """The name of the last work that came by code, while its round may still be going on."""
    for name, kept in _newest_first(store)[:1]:
        is_by_code = kept.brief or not kept.known
        if is_by_code and now - kept.saved_at < _A_ROUND_MS:
            return name
    return None


def _newest_first(store: DocumentStore) -> list[tuple[str, SeatWork]]:
    found = ((name, find_work(store, name)) for name in store.names(SEAT_WORK.kind))
    return sorted(((name, kept) for name, kept in found if kept), key=lambda e: -e[1].saved_at)
