"""One file with all that the device keeps."""

import time
from dataclasses import dataclass

from game.saves import document
from web.runtime.device import Device
from web.storage.documents import DocumentStore
from web.storage.drafts import UNFINISHED

# A browser stores up to 5.3 million characters, and JSON takes up to six bytes to spell one.
# The rest is for what a full store has refused, which a backup carries too.
LARGEST_BACKUP = 64_000_000
_KIND = "backup"
# A phone's brief lasts for one round, and may hold a secret theme.
_STAYS_ON_THE_DEVICE = ("phone", "profile", UNFINISHED, "deleted")


@dataclass(frozen=True, slots=True)
class BackedUp:
    kind: str
    name: str
    # Exactly as stored, with its own format number, so that even unreadable text travels.
    text: str


@dataclass(frozen=True, slots=True)
class _Backup:
    entries: tuple[BackedUp, ...]


def offer_backup(store: DocumentStore, device: Device) -> None:
    store.flush()
    places = (each for each in store.places() if each[0] not in _STAYS_ON_THE_DEVICE)
    entries = tuple(BackedUp(*each, store.text(*each) or "") for each in places)
    day = time.strftime("%Y-%m-%d", time.localtime(device.clock.now() // 1000))
    content = document.write(_KIND, _Backup(entries)).encode()
    device.sharing.offer_file(f"haute-seat-{day}.json", "application/json", content)


def read_backup(data: bytes) -> tuple[BackedUp, ...]:
    """Its documents, as yet unread, or `BadSave`."""
    return document.read(data, _KIND, _Backup, largest=LARGEST_BACKUP).entries


def has_something_to_lose(store: DocumentStore) -> bool:
    """A round that has been played, an outfit, a pack or a star. It reads no document."""
    kinds = ("players", "results", "lookbook", "pack", "stars", "best")
    return any(kind in kinds for kind, _ in store.places())
