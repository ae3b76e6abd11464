"""What each game brings to the set-up screen."""

from collections.abc import Callable
from typing import Protocol

from web.runtime.phrase import Words
from web.storage.seats import Player
from web.table.messages import Options
from web.ui.markup import Child


class Form(Protocol[Options]):
    usual: Options
    # Offered to computers before the default names.
    computer_names: tuple[Words, ...]

    def draw(
        self,
        chosen: Options,
        players: tuple[Player, ...],
        choose: Callable[[Options], object],
        resize: Callable[[int], object],
    ) -> Child: ...

    def badge(
        self, seat: int, players: tuple[Player, ...], reseat: Callable[[Player], object]
    ) -> Child:
        """What stands at the start of a player's row."""

    def minutes(self, chosen: Options, players: tuple[Player, ...]) -> int: ...

    def without_seat(self, chosen: Options, seat: int) -> Options:
        """Once this seat has left, and those after it have moved up."""

    def as_entered(self, chosen: Options, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """A dealt game's players, less any that `deal` added."""

    def deal(self, chosen: Options, players: tuple[Player, ...]) -> str:
        """The id of a new game, or `BadSetup`."""
