"""The outfits of a game's finished rounds, as the lookbook has them."""

from collections.abc import Sequence
from typing import Protocol

from web.storage.looks import Look


class RevealedOutfits(Protocol):
    def update(self) -> None:
        """Keep what has been revealed. At a pause, say so if the lookbook has no room for it."""

    def looks_of(self, number: int) -> Sequence[Look]: ...
    def save_line_up(self, number: int) -> None: ...
