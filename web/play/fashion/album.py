"""Where a game's outfits go once they have been seen."""

from collections.abc import Sequence
from typing import Protocol

from web.storage.looks import Look, SavedOutfit


class Album(Protocol):
    def keep(self, revealed: Sequence[SavedOutfit], *, may_interrupt: bool) -> None:
        """All that the game has revealed so far. Only at a pause may it say that it is full."""

    def save_line_up(self, looks: Sequence[Look]) -> None: ...
