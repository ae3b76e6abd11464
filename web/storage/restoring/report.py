"""What came of opening a backup."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game import BadSave


class Deleted(NamedTuple):
    """Something in the backup that was deleted here. All such outfits are offered as one."""

    kind: str  # "players", "pack", "game" or "lookbook"
    id: str = ""


class Progress(NamedTuple):
    rounds_played: int
    is_finished: bool


class Parted(NamedTuple):
    """A game that was played on both here and elsewhere. Both copies are kept."""

    game: str
    names: tuple[str, ...]
    here: Progress
    there: Progress


@dataclass
class Report:
    # What the players have asked to have back.
    wanted_back: frozenset[Deleted] = frozenset()
    # Both by the kind of document.
    added: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    # Each with the words that name it: a player's or a pack's name, or a game's key and players.
    deleted: dict[Deleted, tuple[str, ...]] = field(default_factory=dict)
    deleted_outfits: int = 0
    parted: list[Parted] = field(default_factory=list)
    # Games of which the backup has an earlier copy.
    behind: int = 0
    refused: list[BadSave] = field(default_factory=list)
    is_out_of_room: bool = False

    def holds_back(self, deleted: Deleted, *words: str) -> bool:
        """Notes it as one to offer, unless the players have asked for it."""
        if deleted not in self.wanted_back:
            self.deleted[deleted] = words
        return deleted not in self.wanted_back
