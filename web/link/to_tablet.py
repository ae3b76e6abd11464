"""A phone's line to the tablet."""

from functools import partial

from game import BadSave, IllegalMove
from web.link import protocol
from web.link.protocol import (
    Dismissed,
    Dropped,
    FromPhone,
    FromTablet,
    Goodbye,
    Heartbeat,
    HeldAnswer,
    Hello,
    MayStart,
    Seated,
    TableChanges,
    TabletReader,
    Unseated,
    WaitingOffer,
)
from web.link.reconnect import Reconnector
from web.link.remote_table import RemoteTable
from web.runtime.device import Link, LinkEvent, Links
from web.runtime.tasks import Tasks
from web.storage.documents import DocumentStore
from web.storage.phone import change_profile, profile_in

# A phone can't tell whether its answer has been seen, only that this long has passed with no link.
_UNLINKED_HEARTBEATS = 10
# Five minutes of being awake.
_MOST_SILENT_HEARTBEATS = 150


class ConnectionToTablet:
    def __init__(self, tasks: Tasks, links: Links, store: DocumentStore, invitation: str) -> None:
        """With no invitation, it dials the tablet that this phone was last linked to."""
        self._tasks, self._act, self._store = tasks, tasks.loop.act, store
        self._links, self._invitation = links, invitation
        # The code to show the tablet, until they are linked.
        self.answer = ""
        self.has_linked, self.may_start = not invitation, False
        self.place: RemoteTable | Unseated | None = None
        # Why it is all over: a link's cause, the tablet's, or "left".
        self.ended = ""
        self._link: Link | None = None
        self._answering: Link | None = None
        self._reader = TabletReader()
        # By game. A move that the tablet hasn't had waits here while the tablet is at another.
        self._tables: dict[str, RemoteTable] = {}
        self._silent_heartbeats, self._was_too_fast = 0, False
        self._reconnector = Reconnector(
            links,
            tasks.clock,
            "" if invitation else profile_in(store).ticket,
            send=self.send,
            on_open=lambda link: self._act(partial(self._use, link)),
            on_ticket=partial(self._act, self._keep_ticket),
        )
        self.try_again()
        tasks.every(protocol.HEARTBEAT_MS, self._heartbeat)

    @property
    def is_quiet(self) -> bool:
        is_silent = self._link is None or self._silent_heartbeats > protocol.QUIET_AFTER_HEARTBEATS
        return self.has_linked and is_silent

    @property
    def is_overdue(self) -> bool:
        return not self.has_linked and self._silent_heartbeats > _UNLINKED_HEARTBEATS

    @property
    def can_try(self) -> bool:
        return not self._reconnector.needs_a_scan

    @property
    def is_trying(self) -> bool:
        return self.can_try and self._silent_heartbeats <= _MOST_SILENT_HEARTBEATS

    def try_again(self) -> None:
        if self.has_linked:
            self._silent_heartbeats = protocol.QUIET_AFTER_HEARTBEATS + 1
            self._reconnector.dial()
            return
        if self._answering:
            self._answering.close()
        self.answer, self._silent_heartbeats = "", 0
        self._answering = link = self._links.answer(self._invitation)
        link.listen(lambda *event: self._act(partial(self._hear_answering, link, *event)))

    def leave(self, cause: str = "left") -> None:
        """For good: the tablet takes the seat back, and forgets this phone."""
        self.send(Goodbye())
        self.hang_up(cause)
        self._keep_ticket()

    def hang_up(self, cause: str = "left") -> None:
        for link in filter(None, (self._link, self._answering)):
            link.close()
        self._reconnector.close()
        self._tasks.cancel()
        self._link = self._answering = self.place = None
        self.ended = self.ended or cause

    def send(self, message: FromPhone) -> None:
        if self._link:
            self._link.send(protocol.write_from_phone(message))

    def _keep_ticket(self) -> None:
        ticket, now = self._reconnector.ticket, self._tasks.clock.now()
        change_profile(self._store, ticket=ticket, linked_at=now)

    def _heartbeat(self) -> None:
        before = self.is_quiet, self.is_trying, self.is_overdue
        self._silent_heartbeats += 1
        # A link that is only silent is kept meanwhile, since it may yet recover.
        if self.is_quiet and self.is_trying:
            self._reconnector.dial()
        if self._was_too_fast and isinstance(self.place, RemoteTable):
            self.place.ask_again()
        self._was_too_fast = False
        if before != (self.is_quiet, self.is_trying, self.is_overdue):
            self._act()

    def _hear_answering(self, link: Link, event: LinkEvent, text: str) -> None:
        if event == "ready":
            self.answer = text
        elif event == "open":
            self._use(link)
        elif event == "closed":
            self.hang_up(text)

    def _use(self, link: Link) -> None:
        if self._link:
            self._link.close()
        self._reconnector.close(but=link)
        self._link, self._answering, self._reader = link, None, TabletReader()
        self.has_linked, self.may_start, self.answer, self._silent_heartbeats = True, False, "", 0
        link.listen(self._hear)
        self.send(Hello(protocol.VERSION))
        self._reconnector.make_offer()

    def _hear(self, event: LinkEvent, text: str) -> None:
        """Most of what comes changes nothing on show, and so is not drawn."""
        if event == "closed":
            self._link = None
            self._act()
        if event != "message":
            return
        was_quiet, self._silent_heartbeats = self.is_quiet, 0
        try:
            message = self._reader.read(text)
            has_changed = message is not None and self._handle(message)
        except BadSave:
            self._act(partial(self.leave, "other_version"))
        except IllegalMove as refusal:
            self._act(partial(_raise, refusal))
        else:
            if has_changed or was_quiet:
                self._act()

    def _handle(self, message: FromTablet) -> bool:
        match message:
            case Heartbeat():
                self.send(message)
                return False
            case WaitingOffer() | HeldAnswer():
                self._reconnector.hear(message)
                return False
            case TableChanges():
                return isinstance(self.place, RemoteTable) and self.place.hear(message)
            case Dropped(cause):
                self._was_too_fast |= cause == "too_fast"
                if cause != "too_fast":
                    self.leave("other_version")
            case Seated(game_id=game_id, session=session):
                if game_id in self._tables and self._tables[game_id].session == session:
                    self._tables[game_id].resume(message)
                else:
                    table = RemoteTable(message, self.send, self._store, self._tasks.clock)
                    self._tables[game_id] = table
                self.place = self._tables[game_id]
            case Unseated():
                self.place = message
            case MayStart(is_allowed):
                self.may_start = is_allowed
            case Dismissed("replaced"):
                # The stored ticket may be a newer tab's by now.
                self.hang_up("replaced")
            case Dismissed(cause):
                self.leave(cause)
        return True


def _raise(refusal: IllegalMove) -> None:
    """Within the app's loop, which tells the player."""
    raise refusal
