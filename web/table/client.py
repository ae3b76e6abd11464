"""A screen's place at the table. It holds only what the table has sent it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from game import IllegalMove
from web.storage.games import Show
from web.table.messages import (
    Adjust,
    Advance,
    Keep,
    Options,
    Refusal,
    Reply,
    Request,
    Submit,
    Update,
    Work,
)

# So a part that shows any mode's view, and makes only some of its moves, takes any mode's client.
View_co = TypeVar("View_co", covariant=True)
Move_contra = TypeVar("Move_contra", contravariant=True)


class Client(Generic[View_co, Move_contra, Work, Options]):
    """A refusal is raised as `IllegalMove`, from whichever call delivered it."""

    now: Update[View_co, Work, Options]

    def __init__(
        self,
        join: Callable[
            [Callable[[Reply[View_co, Work, Options]], object]],
            Callable[[Request[Move_contra, Work, Options]], object],
        ],
        on_update: Callable[[], object] = lambda: None,
    ) -> None:
        self._on_update = on_update
        self._send = join(self._receive)

    @property
    def seats(self) -> list[int]:
        return list(self._own)

    @property
    def sole_viewer(self) -> int | None:
        """The seat of the only person who looks at this screen, and who so needs no curtain."""
        people = sum(not player.bot for player in self.now.players)
        is_private = len(self._own) == 1 and (people == 1 or not self.now.is_host)
        return self.seats[0] if is_private else None

    @property
    def movers(self) -> frozenset[int]:
        """This client's seats that play is waiting for."""
        return self.now.awaiting.intersection(self._own)

    def view(self, seat: int | None = None) -> View_co:
        """What everyone may know, or what one of this client's own seats may."""
        return self.now.public if seat is None else self._own[seat].view

    def work(self, seat: int) -> Work:
        return self._own[seat].work

    def submit(self, seat: int, move: Move_contra) -> None:
        self._send(Submit(seat, self.now.revision, move))

    def keep(self, seat: int, work: Work) -> None:
        if work != self.work(seat):
            self._send(Keep(seat, self.now.revision, work))

    def adjust(self, options: Options) -> None:
        self._send(Adjust(options))

    def show_step(self, step: int, replaying: tuple[int, int] | None = None) -> None:
        self._send(Advance(self.now.revision, Show(self.now.show.rounds_closed, step, replaying)))

    def show_beat(self, beat: int) -> None:
        self._send(Advance(self.now.revision, replace(self.now.show, beat=beat)))

    def close_round(self) -> None:
        self._send(Advance(self.now.revision, Show(self.now.show.rounds_closed + 1)))

    def _receive(self, reply: Reply[View_co, Work, Options]) -> None:
        if isinstance(reply, Refusal):
            raise IllegalMove(reply.code)
        self.now, self._own = reply, {each.seat: each for each in reply.own}
        self._on_update()
