"""One phone, as the tablet knows it. It trusts nothing that the phone sends."""

from functools import partial
from typing import Literal, Protocol, TypeAlias

from game import BadSave
from web.link import protocol
from web.link.protocol import (
    Cause,
    Cheer,
    Dismissed,
    Dropped,
    FromPhone,
    FromTablet,
    Goodbye,
    Heartbeat,
    HeldAnswer,
    Hello,
    MayStart,
    Ready,
    SeatRequest,
    StartGame,
    Unseated,
    WaitingOffer,
)
from web.link.reconnect import Reconnector
from web.link.remote_seat import RemoteSeat
from web.runtime.device import Link, LinkEvent, Links
from web.runtime.tasks import Tasks
from web.storage.seats import Player

# "loading" has linked, and is still downloading the games. "lost" has been quiet for too long to
# count on. "resting" is there, with no seat since the tablet took over.
PhoneStatus: TypeAlias = Literal[
    "none", "loading", "choosing", "linked", "quiet", "lost", "resting"
]

_LOST_AFTER_HEARTBEATS = 15


class Listener(Protocol):
    def hear(self, phone: "ConnectionToPhone", message: Ready | Cheer | StartGame) -> None: ...
    def forget(self, phone: "ConnectionToPhone", cause: Cause | None) -> None: ...

    def save_soon(self) -> None:
        """The phone's work has changed the game, though nothing that the tablet shows."""


class ConnectionToPhone:
    def __init__(self, tasks: Tasks, links: Links, listener: Listener, ticket: str = "") -> None:
        self._tasks, self._act, self._listener = tasks, tasks.loop.act, listener
        self.player: Player | None = None
        self.wants_seat = False
        # In mid-game: who it would be, once the tablet agrees. Or why it may not be who it asked.
        self.request: Ready | None = None
        self.refusal: Literal["", "taken", "refused"] = ""
        # Whether its player was taken off the table at set-up.
        self.sits_out = False
        self.reconnector = Reconnector(
            links, tasks.clock, ticket, send=self._send, on_open=self._reopened, on_ticket=self._act
        )
        self._link: Link | None = None
        self._was_scanned = self._has_greeted = self._may_start = False
        self._missed_heartbeats = self._received_since_heartbeat = 0
        self._seat: RemoteSeat | None = None
        self._unseated: Unseated | None = None
        tasks.every(protocol.HEARTBEAT_MS, self._heartbeat)
        self.reconnector.dial()

    @property
    def status(self) -> PhoneStatus:
        if self._link and not self._has_greeted:
            return "loading"
        if not self._is_quiet:
            return "linked" if self.wants_seat else "resting" if self.player else "choosing"
        is_lost = self._missed_heartbeats > _LOST_AFTER_HEARTBEATS or self.reconnector.needs_a_scan
        return "none" if not self.wants_seat else "lost" if is_lost else "quiet"

    @property
    def _is_quiet(self) -> bool:
        return self._link is None or self._missed_heartbeats > protocol.QUIET_AFTER_HEARTBEATS

    def take_seat(self, seat: RemoteSeat) -> None:
        if seat is not self._seat:
            if self._seat:
                self._seat.disconnect()
            self._seat, self._unseated = seat, None
            seat.connect(self._send)

    def leave_seat(self, seat: RemoteSeat) -> None:
        seat.disconnect()
        if seat is self._seat:
            self._seat = None

    def wait(self, told: Unseated) -> None:
        if self._seat:
            self.leave_seat(self._seat)
        if told != self._unseated:
            self._unseated = told
            self._send(told)

    def allow_start(self, may_start: bool) -> None:
        if may_start != self._may_start:
            self._may_start = may_start
            self._send(MayStart(may_start))

    # Links.

    def scanned(self, link: Link) -> None:
        self._send(Dismissed("replaced"))
        self._use(link, was_scanned=True)

    def _reopened(self, link: Link) -> None:
        """Both devices may have dialled. The link that counts is the one the phone speaks on."""

        def hear_first(event: LinkEvent, text: str) -> None:
            if event == "message":
                self._use(link, was_scanned=False)
                self._hear(event, text)

        link.listen(hear_first)

    def _use(self, link: Link, *, was_scanned: bool) -> None:
        if self._link:
            self._link.close()
        self.reconnector.close(but=link)
        self._link, self._was_scanned, self._has_greeted = link, was_scanned, False
        self._missed_heartbeats = self._received_since_heartbeat = 0
        link.listen(self._hear)

    def hang_up(self) -> None:
        self._tasks.cancel()
        self.reconnector.close()
        if self._link:
            self._link.close()
        self._link = None

    def dismiss(self, cause: Cause | None) -> None:
        if cause:
            self._send(Dismissed(cause))
        self.hang_up()
        self._listener.forget(self, cause)

    def _send(self, message: FromTablet) -> None:
        if self._link and (self._has_greeted or isinstance(message, Dismissed)):
            for piece in protocol.write_from_tablet(message):
                self._link.send(piece)

    def _heartbeat(self) -> None:
        """Heartbeats are counted, not seconds: a tablet that was asleep has heard no silence."""
        before = self.status
        self._missed_heartbeats, self._received_since_heartbeat = self._missed_heartbeats + 1, 0
        self._send(Heartbeat())
        if self._is_quiet:
            self.reconnector.dial()
        if self.status != before:
            self._act()

    # What the phone sends.

    def _hear(self, event: LinkEvent, text: str) -> None:
        before = self.status
        has_news: bool | None = False
        if event == "closed":
            self._link = None
        elif event == "message":
            self._missed_heartbeats = 0
            has_news = self._tasks.loop.guarded(partial(self._take, text))
        if has_news or self.status != before:
            self._act()

    def _take(self, text: str) -> bool:
        """Says whether the tablet has something new to draw."""
        self._received_since_heartbeat += 1
        if self._received_since_heartbeat > protocol.FLOOD_PER_HEARTBEAT:
            self.dismiss("flood")
            return True
        if self._received_since_heartbeat > protocol.MOST_PER_HEARTBEAT:
            self._send(Dropped("too_fast"))
            return False
        try:
            message = protocol.read_from_phone(text)
        except BadSave as error:
            self._send(Dropped("too_large" if error.code == "too_large" else "nonsense"))
            message = Heartbeat()
        if self._has_greeted:
            return self._handle(message)
        if message == Hello(protocol.VERSION):
            self._welcome()
        else:
            self.dismiss("other_version")
        return True

    def _handle(self, message: FromPhone) -> bool:
        match message:
            case SeatRequest() if self._seat:
                if self._seat.take(message):
                    return True
                self._listener.save_soon()
            case WaitingOffer() | HeldAnswer():
                self.reconnector.hear(message)
            case Ready() | Cheer() | StartGame():
                if self._may_start or not isinstance(message, StartGame):
                    self._listener.hear(self, message)
                return True
            case Goodbye():
                self.dismiss(None)
                return True
            case Hello():
                self._send(Dropped("nonsense"))
        return False

    def _welcome(self) -> None:
        # A phone that has only come back doesn't take its seat from the tablet again.
        self.wants_seat |= self._was_scanned and self.player is not None
        self._has_greeted, self._may_start, self._unseated = True, False, None
        if self._seat:
            self._seat.connect(self._send)
        self.reconnector.make_offer()
