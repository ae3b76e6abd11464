"""Computers take their seats as any client does, and play at a pace that people can follow."""

from functools import partial
from random import Random

from web.runtime.effects import Effects
from web.storage.seats import computers_in
from web.table.any_game import AnyClient, AnyMove, AnyTable

_HURRIED_MS = 250


def random_source(game_id: str, stage: object) -> Random:
    """The same at the same point of the same game, so a reload can't change a move or a hint."""
    return Random(f"{game_id}/{stage}")


class Computers:
    """They sit still until they are first told to play on."""

    def __init__(self, table: AnyTable, game_id: str, scheduler: Effects) -> None:
        self.levels = computers_in(table.players)
        self._kind, self._game_id, self._scheduler = table.kind, game_id, scheduler
        self._is_held, self._is_hurried = True, False
        # Stands for the move under way. A timer or a thought with an older ticket does nothing.
        self._ticket = object()
        self._client = AnyClient(partial(table.join, self.levels), self._prompt)

    def hold(self, is_held: bool) -> None:
        if is_held != self._is_held:
            self._is_held = is_held
            self._prompt()

    def hurry(self) -> None:
        """Play on quickly until a person has something to do."""
        if not self._is_hurried:
            self._is_hurried = True
            self._prompt()

    def _prompt(self) -> None:
        ticket = self._ticket = object()
        if self._is_held or not (awaited := self._client.now.awaiting & self.levels.keys()):
            self._is_hurried = False
            return
        kind, seat = self._kind, min(awaited)
        view, people = self._client.view(seat), self._client.now.awaiting - awaited
        if kind.lets_people_go_first(view, people):
            return

        def think() -> None:
            if ticket is self._ticket:
                rng = random_source(self._game_id, kind.stage(view, seat))
                self._scheduler.tasks.work(kind.think(self.levels[seat], view, seat, rng), play)

        def play(move: AnyMove) -> None:
            if ticket is self._ticket:
                self._client.submit(seat, move)

        self._scheduler.tasks.after(_HURRIED_MS if self._is_hurried else kind.pause(view), think)
