"""A phone's seat at one table, as the tablet keeps it. It outlasts any one link."""

from collections.abc import Callable

from game import BadSave
from web.link.protocol import FromTablet, Seated, SeatRequest, TableChanges
from web.table.any_game import AnyReply, AnyTable, AnyUpdate
from web.table.messages import Keep, Refusal
from web.table.wire import Wire


class RemoteSeat:
    def __init__(self, game_id: str, table: AnyTable, seat: int, session: int) -> None:
        """`session` tells this time in the seat from any earlier one."""
        self.seat, self._game_id, self._table, self._session = seat, game_id, table, session
        self._wire, self._answered = Wire(table.kind), 0
        self._send: Callable[[FromTablet], None] | None = None
        self._latest: AnyUpdate
        self._request = table.join({seat}, self._deliver)

    def connect(self, send: Callable[[FromTablet], None]) -> None:
        """Send the whole update, and from then on what changes."""
        self._send, self._answered = send, 0
        update = self._wire.write_update(self._latest)
        send(Seated(self._table.saved.game, self._game_id, self._session, update))

    def disconnect(self) -> None:
        self._send = None

    def take(self, ask: SeatRequest) -> bool:
        """Says whether more than the seat's own work may have changed.

        What was asked during an earlier session is void, as the phone has been told.
        """
        if ask.session != self._session:
            return False
        self._answered = ask.number
        try:
            request = self._wire.read_request(ask.request)
        except BadSave as error:
            self._deliver(Refusal(error.code))
            return False
        self._request(request)
        return not isinstance(request, Keep)

    def give_up(self) -> None:
        """The seat goes back to the tablet."""
        self._table.leave(self._deliver)

    def _deliver(self, reply: AnyReply) -> None:
        if isinstance(reply, Refusal):
            if self._send:
                self._send(TableChanges(self._answered, refusal=reply.code))
            return
        if self._send:
            self._send(TableChanges(self._answered, self._wire.changes(self._latest, reply)))
        self._latest = reply
