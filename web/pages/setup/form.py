"""What each game brings to the set-up screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from web.runtime.phrase import Words
from web.storage.seats import Player
from web.table.messages import Options
from web.ui.markup import Child


class Choices(NamedTuple):
    in_view: Child
    # Under "More choices".
    folded: Child
    # A word for each folded choice that is not the usual one, so that none is on unseen.
    unusual: Sequence[Words] = ()


class Form(Protocol[Options]):
    options: type[Options]

    def usual(self, players: tuple[Player, ...]) -> Options:
        """What a new table of these players starts with."""

    def draw(
        self,
        chosen: Options,
        players: tuple[Player, ...],
        choose: Callable[[Options], object],
        resize: Callable[[int], object],
    ) -> Choices: ...

    def minutes(self, chosen: Options, players: tuple[Player, ...]) -> int: ...

    def without_seat(self, chosen: Options, seat: int) -> Options:
        """Once this seat has left, and those after it have moved up."""

    def as_entered(self, chosen: Options, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """A dealt game's players, less any that `deal` added."""

    def deal(self, chosen: Options, players: tuple[Player, ...]) -> str:
        """The id of a new game, or `BadSetup`."""
