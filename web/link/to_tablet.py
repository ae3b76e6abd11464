"""A phone's line to the tablet. When it goes quiet, the phone tries the spare that it was given."""

from functools import partial

from game import BadSave, IllegalMove
from web.link import protocol
from web.link.protocol import (
    Beat,
    Dismissed,
    FromPhone,
    FromTablet,
    Goodbye,
    Hello,
    News,
    Seated,
    Spare,
    TabletReader,
    Unread,
    Unseated,
)
from web.link.remote_table import RemoteTable
from web.runtime.device import Link, LinkEvent, Links
from web.runtime.tasks import Tasks

_BEATS_A_TRY = 5
# Five minutes of being awake.
_MOST_TRIES = 30


class ConnectionToTablet:
    def __init__(self, tasks: Tasks, links: Links, code: str, *, is_spare: bool) -> None:
        self._tasks, self._act, self._links = tasks, tasks.loop.act, links
        # While it waits to be scanned: the answer's code, and its picture.
        self.answer: tuple[str, tuple[int, str]] | None = None
        self.spare = code if is_spare else ""
        self.has_linked = is_spare
        self.place: RemoteTable | Unseated | None = None
        # Why it is all over: a link's cause, the tablet's, or "left".
        self.ended = ""
        self._link: Link | None = None
        self._attempt: Link | None = None
        self._reader = TabletReader()
        # By game. Work that the tablet hasn't had waits here while the tablet is at another.
        self._tables: dict[str, RemoteTable] = {}
        self._silent_beats = self._beats_since_try = self._tries = 0
        self._was_too_fast = False
        if code or not is_spare:
            self._try(code)
        tasks.every(protocol.BEAT_MS, self._beat)

    @property
    def is_quiet(self) -> bool:
        is_silent = self._link is None or self._silent_beats > protocol.QUIET_AFTER_BEATS
        return self.has_linked and is_silent

    @property
    def is_trying(self) -> bool:
        return bool(self.spare) and self._tries <= _MOST_TRIES

    def leave(self, cause: str = "left") -> None:
        """For good: the tablet takes the seat back."""
        self._send(Goodbye())
        self.hang_up(cause)

    def hang_up(self, cause: str = "left") -> None:
        for link in filter(None, (self._link, self._attempt)):
            link.close()
        self._tasks.cancel()
        self._link = self._attempt = self.place = None
        self.ended = self.ended or cause

    def _try(self, code: str) -> None:
        self._tries, self._beats_since_try = self._tries + 1, 0
        self._attempt = link = self._links.answer(code)
        link.listen(lambda *event: self._act(partial(self._hear_attempt, link, *event)))

    def _beat(self) -> None:
        before = self.is_quiet, self.is_trying
        self._silent_beats, self._beats_since_try = (
            self._silent_beats + 1,
            self._beats_since_try + 1,
        )
        if self.has_linked and self._beats_since_try >= _BEATS_A_TRY:
            self._try_the_spare()
        if self._was_too_fast and isinstance(self.place, RemoteTable):
            self.place.ask_again()
        self._was_too_fast = False
        if before != (self.is_quiet, self.is_trying):
            self._act()

    def _try_the_spare(self) -> None:
        """A link that is only silent is kept meanwhile, since it may yet recover."""
        if self._attempt:
            self._attempt.close()
            self._attempt = None
        if self.is_quiet and self.is_trying:
            self._try(self.spare)

    def _hear_attempt(self, link: Link, event: LinkEvent, text: str) -> None:
        if event == "ready" and not self.has_linked:
            self.answer = text, link.picture()
        elif event == "open":
            if self._link:
                self._link.close()
            self._link, self._attempt, self._reader = link, None, TabletReader()
            self.has_linked, self.answer, self.spare = True, None, ""
            self._silent_beats = self._tries = 0
            self._beats_since_try = _BEATS_A_TRY
            link.listen(self._hear)
            self._send(Hello(protocol.VERSION))
        elif event == "closed" and not self.has_linked:
            self.hang_up(text)
        elif event == "closed" and text not in ("lost", "no_network"):
            self.spare = ""

    def _send(self, message: FromPhone) -> None:
        if self._link:
            self._link.send(protocol.write_from_phone(message))

    def _hear(self, event: LinkEvent, text: str) -> None:
        """Most of what comes changes nothing on show, and so is not drawn."""
        if event == "closed":
            self._link = None
            self._act()
        # A spare can open before it says that its answer, which nobody needs, is ready.
        if event != "message":
            return
        was_quiet, self._silent_beats, self._tries = self.is_quiet, 0, 0
        try:
            message = self._reader.read(text)
            has_changed = message is not None and self._obey(message)
        except BadSave:
            self._act(partial(self.leave, "other_version"))
        except IllegalMove as refusal:
            self._act(partial(_raise, refusal))
        else:
            if has_changed or was_quiet:
                self._act()

    def _obey(self, message: FromTablet) -> bool:
        table = self.place if isinstance(self.place, RemoteTable) else None
        match message:
            case Beat():
                self._send(message)
                return False
            case News():
                return table is not None and table.hear(message)
            case Unread(cause):
                self._was_too_fast |= cause == "too_fast"
                if cause != "too_fast":
                    self.leave("other_version")
            case Seated(game_id=game_id, stay=stay):
                if game_id in self._tables and self._tables[game_id].stay == stay:
                    self._tables[game_id].resume(message)
                else:
                    self._tables[game_id] = RemoteTable(message, self._send)
                self.place = self._tables[game_id]
            case Unseated():
                self.place = message
            case Spare(code):
                self.spare = code
            case Dismissed(cause):
                self.hang_up(cause)
        return True


def _raise(refusal: IllegalMove) -> None:
    """Within the app's loop, which tells the player."""
    raise refusal
