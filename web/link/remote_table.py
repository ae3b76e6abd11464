"""Stands in for the table on a phone, so that its `Client` and screens are the tablet's own.

The seat's work shows at once, and is stored and sent behind the scenes. A move shows when the table
has taken it. One that had no answer is sent again on the next link, with the revision that it was
made at, so the table refuses it as late if it has already counted.
"""

from collections.abc import Callable
from dataclasses import replace

from game import GAMES, IllegalMove
from game.errors import require_possible
from web.link.protocol import Seated, SeatRequest, TableChanges
from web.link.stored_work import StoredWork
from web.runtime.device import Clock
from web.storage.documents import DocumentStore
from web.table.any_game import AnyMove, AnyReply, AnyRequest, AnyUpdate, AnyWork, kind_of
from web.table.messages import Keep, Sending, Submit
from web.table.wire import Wire


class RemoteTable:
    """Whatever takes in the tablet's messages raises `BadSave` if they make no sense."""

    def __init__(
        self,
        seated: Seated,
        send: Callable[[SeatRequest], None],
        store: DocumentStore,
        clock: Clock,
        brief: str = "",
    ) -> None:
        """`brief` is the code that `seated` came in, if no link brought it."""
        require_possible(seated.game in GAMES and seated.game_id.isalnum(), "game")
        self.game, self.game_id, self.session = seated.game, seated.game_id, seated.session
        self._kind, self._send = kind_of(seated.game), send
        self._wire = Wire(self._kind)
        self._from_table = _of_one_seat(self._wire.read_update(seated.update))
        self._kept = StoredWork(store, clock, self._kind, self.game_id, brief)
        self._work, self.conflict = self._kept.newest(self._from_table)
        self._deliver: Callable[[AnyReply], object] = lambda reply: None
        self._asked = self._resent = 0
        self._unanswered: dict[int, AnyRequest] = {}
        # Moves that wait for the answer to the one before them.
        self._queued: list[AnyMove] = []

    def join(self, deliver: Callable[[AnyReply], object]) -> Callable[[AnyRequest], None]:
        self._deliver = deliver
        if not self._unanswered:
            self._send_work()
        self._show()
        return self._take

    @property
    def work_name(self) -> str:
        return self._kept.name(self._from_table)

    def choose_work(self, *, is_phones: bool) -> None:
        if self.conflict and is_phones:
            self._work = self.conflict.work
        self.conflict = None
        self._send_work()
        self._show()

    def withdraw_move(self) -> None:
        """One that was only shown as a code."""
        self._unanswered = {n: r for n, r in self._unanswered.items() if isinstance(r, Keep)}
        self._show()

    def resume(self, seated: Seated) -> None:
        """The same session goes on, over a new link or after the tablet has been elsewhere."""
        self._take_update(self._wire.read_update(seated.update))
        self.ask_again()
        self._show()

    def ask_again(self) -> None:
        move, self._unanswered = self._move(), {}
        self._send_work()
        if move:
            self._ask(move)
        self._resent = self._asked

    def hear(self, news: TableChanges) -> bool:
        """Says whether there is anything new to show. A refused move raises `IllegalMove`."""
        before, answered = self._shown(), self._unanswered.get(news.answered)
        self._unanswered = {n: each for n, each in self._unanswered.items() if n > news.answered}
        is_refused = news.refusal not in (None, "late")
        if is_refused and isinstance(answered, Keep):
            self._work = self._from_table.own[0].work
        self._take_update(self._wire.changed(self._from_table, news.changes))
        if not self._unanswered:
            self._send_work()
        if self._queued and not self._move():
            self._ask(
                Submit(self._from_table.own[0].seat, self._from_table.revision, self._queued.pop(0))
            )
        self._show()
        # Two people may well move the show on at once, and a move that was resent may have counted.
        is_too_late = isinstance(answered, Submit) and news.answered > self._resent
        if news.refusal and (is_refused or is_too_late):
            raise IllegalMove(news.refusal)
        return replace(before, revision=self._from_table.revision) != self._shown()

    def _take_update(self, update: AnyUpdate) -> None:
        old, new = self._from_table.own[0], _of_one_seat(update).own[0]
        if self._kind.stage(old.view, old.seat) != self._kind.stage(new.view, new.seat):
            self._work, self.conflict = new.work, None
        self._from_table = update

    def _shown(self) -> AnyUpdate:
        own = replace(self._from_table.own[0], work=self._work)
        return replace(self._from_table, own=(own,), sending=self._sending())

    def _sending(self) -> Sending:
        if (move := self._move()) is None:
            return "nothing"
        return "choices" if self._can_queue(move) else "move"

    def _can_queue(self, request: AnyRequest) -> bool:
        return isinstance(request, Submit) and self._kind.is_provisional(request.move)

    def _show(self) -> None:
        if self.conflict:
            self._kept.keep_brief(self._from_table)
        else:
            self._kept.keep(self._from_table, self._work, self._works_on_their_way())
        self._deliver(self._shown())

    def _works_on_their_way(self) -> list[AnyWork]:
        return [each.work for each in self._unanswered.values() if isinstance(each, Keep)]

    def _take(self, request: AnyRequest) -> None:
        sending = self._sending()
        if isinstance(request, Keep) and sending != "move":
            self._work = request.work
            if not self._unanswered:
                self._send_work()
        elif sending == "nothing":
            self._send_work()
            self._ask(request)
        elif sending == "choices" and isinstance(request, Submit) and self._can_queue(request):
            # The screen has yet to show the first of two equal choices, so the second adds nothing.
            sent = [each.move for each in self._unanswered.values() if isinstance(each, Submit)]
            if request.move not in (*sent, *self._queued):
                self._queued.append(request.move)
        else:
            raise IllegalMove("not_yet")
        self._show()

    def _move(self) -> AnyRequest | None:
        """There is at most one on its way."""
        return next((r for r in self._unanswered.values() if not isinstance(r, Keep)), None)

    def _send_work(self) -> None:
        own = self._from_table.own[0]
        if self._work != [own.work, *self._works_on_their_way()][-1]:
            self._ask(Keep(own.seat, self._from_table.revision, self._work))

    def _ask(self, request: AnyRequest) -> None:
        self._asked += 1
        self._unanswered[self._asked] = request
        self._send(SeatRequest(self.session, self._asked, self._wire.write_request(request)))


def _of_one_seat(update: AnyUpdate) -> AnyUpdate:
    require_possible(len(update.own) == 1 and not update.is_host, "seats")
    return update
