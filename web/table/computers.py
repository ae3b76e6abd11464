"""Computers take their seats as any client does, and play at a pace that people can follow."""

from collections.abc import Callable
from functools import partial
from random import Random

from web.runtime.tasks import Tasks
from web.storage.seats import computers_in
from web.table.any_game import AnyClient, AnyMove, AnyTable, AnyView

_HURRIED_MS = 250


def random_source(game_id: str, stage: object) -> Random:
    """The same at the same point of the same game, so a reload can't change a move or a hint."""
    return Random(f"{game_id}/{stage}")


class Computers:
    def __init__(
        self,
        table: AnyTable,
        game_id: str,
        tasks: Tasks,
        prepared_move: Callable[[AnyView, int], AnyMove | None] = lambda view, seat: None,
    ) -> None:
        """A lesson prepares moves, which are then played without thinking."""
        self._prepared_move = prepared_move
        self.levels = computers_in(table.players)
        self._kind, self._game_id, self._tasks = table.kind, game_id, tasks
        self._is_paused, self._is_held, self._is_hurried = True, False, False
        self._client = AnyClient(partial(table.join, self.levels), self._begin_again)

    @property
    def is_paused(self) -> bool:
        return self._is_paused

    def pause(self, is_paused: bool) -> None:
        """While the game is not on show."""
        if is_paused != self._is_paused:
            self._is_paused, self._is_held = is_paused, False
            self._begin_again()

    def hold(self, is_held: bool) -> None:
        """While the page on show needs a moment."""
        if is_held != self._is_held:
            self._is_held = is_held
            self._begin_again()

    def hurry(self) -> None:
        """Play on quickly until a person has something to do."""
        if not self._is_hurried:
            self._is_hurried = True
            self._begin_again()

    def _begin_again(self) -> None:
        self._tasks.cancel()
        is_waiting = self._is_paused or self._is_held
        if is_waiting or not (awaited := self._client.now.awaiting & self.levels.keys()):
            self._is_hurried = False
            return
        seat = min(awaited)
        view, people = self._client.view(seat), self._client.now.awaiting - awaited
        if not self._kind.lets_people_go_first(view, people):
            pause = _HURRIED_MS if self._is_hurried else self._kind.pause(view)
            self._tasks.after(pause, partial(self._think, seat, view))

    def _think(self, seat: int, view: AnyView) -> None:
        if (move := self._prepared_move(view, seat)) is not None:
            self._client.submit(seat, move)
            return
        rng = random_source(self._game_id, self._kind.stage(view, seat))
        thinking = self._kind.think(self._client.now.players[seat], view, seat, rng)
        self._tasks.work(thinking, partial(self._client.submit, seat))
