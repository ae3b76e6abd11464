"""A phone's place at one table, as the tablet keeps it. It outlasts any one link."""

from collections.abc import Callable
from typing import NamedTuple

from game import BadSave
from web.link.protocol import Ask, FromTablet, News, Seated
from web.table.any_game import AnyReply, AnyTable, AnyUpdate
from web.table.messages import Refusal
from web.table.wire import Wire


class OpenGame(NamedTuple):
    game: str
    game_id: str
    table: AnyTable


class RemoteSeat:
    def __init__(
        self, at: OpenGame, seat: int, number: int, send: Callable[[FromTablet], None]
    ) -> None:
        self.at, self.seat, self._number, self._send = at, seat, number, send
        self._wire, self._answered = Wire(at.table.kind), 0
        self._latest: AnyUpdate
        self._has_begun = False
        self._door = at.table.join({seat}, self._deliver)

    def begin(self) -> None:
        """Send the whole update, as each new link needs."""
        self._has_begun, self._answered = True, 0
        update = self._wire.write_update(self._latest)
        self._send(Seated(self.at.game, self.at.game_id, self._number, update))

    def take(self, ask: Ask) -> None:
        """What was asked at an earlier sitting is void, as the phone has been told."""
        if ask.sitting != self._number:
            return
        self._answered = ask.number
        try:
            request = self._wire.read_request(ask.request)
        except BadSave as error:
            self._deliver(Refusal(error.code))
        else:
            self._door(request)

    def end(self) -> None:
        self.at.table.leave(self._deliver)

    def _deliver(self, reply: AnyReply) -> None:
        if isinstance(reply, Refusal):
            self._send(News(self._answered, refusal=reply.code))
            return
        if self._has_begun:
            self._send(News(self._answered, self._wire.changes(self._latest, reply)))
        self._latest = reply
