"""Stands in for the table on a phone, so that its `Client` and screens are the tablet's own.

The seat's work shows at once, and is sent behind the scenes. A move shows when the table has taken
it. One that had no answer is sent again on the next link, with the revision that it was made at,
so the table refuses it as late if it has already counted.
"""

from collections.abc import Callable
from dataclasses import replace

from game import IllegalMove
from game.errors import require_possible
from game.listings import LISTINGS
from web.link.protocol import Ask, News, Seated
from web.table.any_game import (
    AnyReply,
    AnyRequest,
    AnyUpdate,
    kind_of,
)
from web.table.messages import Keep, Submit
from web.table.wire import Wire


class RemoteTable:
    """Whatever takes in the tablet's messages raises `BadSave` if they make no sense."""

    def __init__(self, seated: Seated, send: Callable[[Ask], None]) -> None:
        require_possible(seated.game in LISTINGS and seated.game_id.isalnum(), "game")
        self.game, self.game_id, self.sitting = seated.game, seated.game_id, seated.sitting
        self._kind, self._send = kind_of(seated.game), send
        self._wire = Wire(self._kind)
        self._told = _of_one_seat(self._wire.read_update(seated.update))
        self._work = self._told.own[0].work
        self._deliver: Callable[[AnyReply], object] = lambda reply: None
        self._asked = self._resent = 0
        self._unanswered: dict[int, AnyRequest] = {}

    def join(self, deliver: Callable[[AnyReply], object]) -> Callable[[AnyRequest], None]:
        self._deliver = deliver
        self._show()
        return self._take

    def resume(self, seated: Seated) -> None:
        """The same sitting goes on over a new link."""
        self._learn(self._wire.read_update(seated.update))
        self.ask_again()

    def ask_again(self) -> None:
        moves, self._unanswered = self._moves(), {}
        self._send_work()
        for move in moves:
            self._ask(move)
        self._resent = self._asked

    def hear(self, news: News) -> bool:
        """Says whether there is anything new to show. A refused move raises `IllegalMove`."""
        before, answered = self._shown(), self._unanswered.get(news.answered)
        self._unanswered = {n: each for n, each in self._unanswered.items() if n > news.answered}
        is_refused = news.refusal not in (None, "late")
        if is_refused and isinstance(answered, Keep):
            self._work = self._told.own[0].work
        self._learn(self._wire.changed(self._told, news.changes))
        if not self._unanswered:
            self._send_work()
        # Two people may well move the show on at once, and a move that was resent may have counted.
        is_too_late = isinstance(answered, Submit) and news.answered > self._resent
        if news.refusal and (is_refused or is_too_late):
            raise IllegalMove(news.refusal)
        return replace(before, revision=self._told.revision) != self._shown()

    def _learn(self, update: AnyUpdate) -> None:
        old, new = self._told.own[0], _of_one_seat(update).own[0]
        if self._kind.stage(old.view, old.seat) != self._kind.stage(new.view, new.seat):
            self._work = new.work
        self._told = update
        self._show()

    def _shown(self) -> AnyUpdate:
        return replace(self._told, own=(replace(self._told.own[0], work=self._work),))

    def _show(self) -> None:
        self._deliver(self._shown())

    def _take(self, request: AnyRequest) -> None:
        if isinstance(request, Keep):
            self._work = request.work
            self._show()
            if not self._unanswered:
                self._send_work()
        elif not self._moves():
            # Until a move is answered its screen stays, so a second one is only a second tap.
            self._send_work()
            self._ask(request)

    def _moves(self) -> list[AnyRequest]:
        return [each for each in self._unanswered.values() if not isinstance(each, Keep)]

    def _send_work(self) -> None:
        own = self._told.own[0]
        on_its_way = [each.work for each in self._unanswered.values() if isinstance(each, Keep)]
        if self._work != [own.work, *on_its_way][-1]:
            self._ask(Keep(own.seat, self._told.revision, self._work))

    def _ask(self, request: AnyRequest) -> None:
        self._asked += 1
        self._unanswered[self._asked] = request
        self._send(Ask(self.sitting, self._asked, self._wire.write_request(request)))


def _of_one_seat(update: AnyUpdate) -> AnyUpdate:
    require_possible(len(update.own) == 1 and not update.is_host, "seats")
    return update
