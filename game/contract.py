"""The functions that every game module offers."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from random import Random


class Game(Protocol):
    """States, views and moves are each game's own, immutable, and compare by value."""

    State: type[Any]

    def start(self, players: Sequence[str], *, seed: int, **options: Any) -> Any:
        """A new game, or `BadSetup`. Every option has a default."""

    def awaiting(self, state: Any) -> frozenset[int]:
        """The seats that may move now. Empty when the game is over."""

    def view(self, state: Any, seats: Collection[int]) -> Any:
        """Only what every one of these seats may know. No seats gives the public view."""

    def apply(self, state: Any, seat: int, move: Any) -> Any:
        """The state after this move, or `IllegalMove`."""

    def scores(self, state: Any) -> tuple[int, ...]:
        """The running totals, by seat."""

    def random_move(self, view: Any, seat: int, rng: Random) -> Any:
        """Some legal move, for tests and demos."""

    def check(self, state: Any) -> None:
        """Raise `BadSave` unless real play could have reached this state."""
