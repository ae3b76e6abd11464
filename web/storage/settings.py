"""What the device remembers from one game to the next."""

from dataclasses import dataclass

from web.storage.vault import Shelf


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "en"
    sound: bool = True
    tips: bool = True
    # Tips by their key, and games by theirs once a first game is over.
    learned: frozenset[str] = frozenset()
    # The people at the last table, by seat.
    names: tuple[str, ...] = ()


SETTINGS = Shelf("settings", Settings)
