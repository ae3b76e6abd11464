"""What the device remembers from one game to the next."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""  # as the browser wants
    sound: bool = True
    music: bool = field(default=True, metadata=OPTIONAL)
    tips: bool = True
    # Tips by their key, and games by theirs once a first game is over.
    learned: frozenset[str] = frozenset()
    # The people at the last table, in format 1. The upgrade makes players of them.
    old_names: tuple[str, ...] = field(default=(), metadata=OPTIONAL)
    # For a link's QR code, where this device has the site at an address that only it can open.
    phones_address: str = ""
    # The id of whoever last played the challenges or designed in the studio.
    solo_player: str = field(default="", metadata=OPTIONAL)
    knows_safari_erases: bool = field(default=False, metadata=OPTIONAL)


SETTINGS = DocumentType("settings", Settings, may_make_room=True)


def settings_in(store: DocumentStore) -> Settings:
    return store.find(SETTINGS) or Settings()


def change_settings(store: DocumentStore, **changes: Any) -> None:
    store.put(SETTINGS, replace(settings_in(store), **changes))
