"""What the device remembers from one game to the next."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.errors import require_possible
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
    # The people at the last table, from before the device kept players.
    names: tuple[str, ...] = ()
    # For a link's QR code, where this device has the site at an address that only it can open.
    phones_address: str = ""
    # The id of whoever last played the challenges or designed in the studio.
    solo_player: str = field(default="", metadata=OPTIONAL)


SETTINGS = DocumentType(
    "settings", Settings, lambda kept: require_possible(len(kept.names) <= 6, "names")
)


def settings_in(store: DocumentStore) -> Settings:
    """Read afresh, so that a change keeps what another tab has changed."""
    return store.find(SETTINGS) or Settings()


def change_settings(store: DocumentStore, **changes: Any) -> None:
    store.put(SETTINGS, replace(settings_in(store), **changes))


def adopt(store: DocumentStore, text: str) -> int:
    """A backup's settings fill in only what is still at its default here."""
    theirs, ours, usual = SETTINGS.read(text), settings_in(store), Settings()
    filled_in = {
        setting: getattr(theirs, setting)
        for setting in ("language", "sound", "music", "tips", "names")
        if getattr(ours, setting) == getattr(usual, setting)
    }
    change_settings(store, learned=ours.learned | theirs.learned, **filled_in)
    return int(settings_in(store) != ours)
