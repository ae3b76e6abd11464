"""One player's phone, as the tablet knows it. It trusts nothing that the phone sends."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from game import BadSave
from web.link import protocol
from web.link.invitation import Invitation
from web.link.protocol import (
    Ask,
    Beat,
    Cause,
    Dismissed,
    FromPhone,
    FromTablet,
    Goodbye,
    Hello,
    Spare,
    Unread,
    Unseated,
)
from web.link.remote_seat import RemoteSeat
from web.runtime.device import Link, LinkEvent, Links
from web.runtime.tasks import Tasks

# "loading" has linked, and is still downloading the games. "resting" is there, with no seat since
# the tablet took over. The last two were dismissed.
PhoneStatus: TypeAlias = Literal[
    "none", "loading", "linked", "quiet", "resting", "other_version", "flood"
]


class ConnectionToPhone:
    def __init__(
        self, name: str, tasks: Tasks, links: Links, on_change: Callable[[], None]
    ) -> None:
        """`name` is only a label. `on_change` is called when it may need a seat, or give one up."""
        self.name, self._tasks, self._links = name, tasks, links
        self._act, self._beats = tasks.loop.act, tasks.group()
        self._on_change = on_change
        self.invitation: Invitation | None = None
        self.wants_seat = False
        self._link: Link | None = None
        self._spare: Link | None = None
        self._was_scanned = self._has_greeted = False
        self._missed_beats = self._heard_this_beat = 0
        self._dismissal: Literal["other_version", "flood"] | None = None
        self._seat: RemoteSeat | None = None
        self._unseated: Unseated | None = None

    @property
    def status(self) -> PhoneStatus:
        if self._link and not self._has_greeted:
            return "loading"
        is_there = self._link is not None and self._missed_beats <= protocol.QUIET_AFTER_BEATS
        if self.wants_seat:
            return "linked" if is_there else "quiet"
        return "resting" if is_there else self._dismissal or "none"

    def invite(self) -> None:
        """An invitation that is still good is kept: a slow phone may be about to answer it."""
        if self.invitation and self.invitation.state == "failed":
            self.invitation.withdraw()
            self.invitation = None
        if not self.invitation:
            self.invitation = Invitation(self._tasks.group(), self._links, self._scanned)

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

    def wait(self, *, is_playing: bool) -> None:
        reason: Literal["between_games", "not_playing"]
        reason = "between_games" if is_playing else "not_playing"
        told = Unseated(self.name, reason if self.wants_seat else "taken_over")
        if self._seat:
            self.leave_seat(self._seat)
        if told != self._unseated:
            self._unseated = told
            self._send(told)

    # Links.

    def _scanned(self, link: Link) -> None:
        self._send(Dismissed("replaced"))
        self.invitation = self._dismissal = None
        self._use(link, was_scanned=True)

    def _use(self, link: Link, *, was_scanned: bool) -> None:
        self._hang_up()
        self._was_scanned = was_scanned
        self._link, self._missed_beats, self._heard_this_beat = link, 0, 0
        link.listen(self._hear)

    def _hang_up(self) -> None:
        self._beats.cancel()
        for link in filter(None, (self._link, self._spare)):
            link.close()
        self._link, self._spare, self._has_greeted = None, None, False

    def _hear_spare(self, spare: Link, event: LinkEvent, text: str) -> None:
        if event == "ready":
            self._send(Spare(text))
        elif event == "open":
            self._spare = None
            self._act(lambda: self._use(spare, was_scanned=False))

    def _send(self, message: FromTablet) -> None:
        if self._link and (self._has_greeted or isinstance(message, Dismissed)):
            for piece in protocol.write_from_tablet(message):
                self._link.send(piece)

    def _beat(self) -> None:
        """Beats are counted, not seconds: a tablet that was asleep has heard no silence."""
        self._missed_beats, self._heard_this_beat = self._missed_beats + 1, 0
        self._send(Beat())
        if self._missed_beats == protocol.QUIET_AFTER_BEATS + 1:
            self._act()

    # What the phone sends.

    def _hear(self, event: LinkEvent, text: str) -> None:
        if event == "closed":
            self._link = None
            self._beats.cancel()
            self._act()
        elif event == "message":
            was_quiet, self._missed_beats = self._missed_beats > protocol.QUIET_AFTER_BEATS, 0
            message = self._read(text)
            if message and not (isinstance(message, Beat) and self._has_greeted):
                self._act(partial(self._obey, message))
            elif was_quiet or self._link is None:
                self._act(self._on_change)

    def _read(self, text: str) -> FromPhone | None:
        self._heard_this_beat += 1
        if self._heard_this_beat > protocol.FLOOD_PER_BEAT:
            self.dismiss("flood")
        elif self._heard_this_beat > protocol.MOST_PER_BEAT:
            self._send(Unread("too_fast"))
        else:
            try:
                return protocol.read_from_phone(text)
            except BadSave as error:
                if not self._has_greeted:
                    self.dismiss("other_version")
                self._send(Unread("too_large" if error.code == "too_large" else "nonsense"))
        return None

    def _obey(self, message: FromPhone) -> None:
        match message:
            case Hello(protocol.VERSION) if self._link and not self._has_greeted:
                self._welcome(self._link)
            case _ if not self._has_greeted:
                self.dismiss("other_version")
            case Ask():
                if self._seat:
                    self._seat.take(message)
                return
            case Goodbye():
                self.dismiss(None)
            case _:
                self._send(Unread("nonsense"))
        self._on_change()

    def _welcome(self, link: Link) -> None:
        # A phone that has only come back doesn't take its seat from the tablet again.
        self.wants_seat |= self._was_scanned
        self._on_change()
        self._has_greeted = True
        if self._seat:
            self._seat.connect(self._send)
        elif self._unseated:
            self._send(self._unseated)
        self._spare = spare = link.spare()
        spare.listen(partial(self._hear_spare, spare))
        self._beats.every(protocol.BEAT_MS, self._beat)
        self._beat()

    def dismiss(self, cause: Cause | None) -> None:
        if cause:
            self._send(Dismissed(cause))
        self._hang_up()
        self.wants_seat, self._dismissal = False, None if cause == "replaced" else cause
