"""One player's phone, as the tablet knows it. It trusts nothing that the phone sends."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from game import BadSave
from web.link import protocol
from web.link.invitation import Offer
from web.link.protocol import (
    Ask,
    Beat,
    Dismissed,
    FromPhone,
    FromTablet,
    Goodbye,
    Hello,
    Spare,
    Unread,
    Unseated,
)
from web.link.remote_seat import OpenGame, RemoteSeat
from web.runtime.device import Device, Link, LinkEvent
from web.runtime.effects import Effects

# "loading" has linked, and is still downloading the games. "resting" is there, with no seat since
# the tablet took over. The last two were dismissed.
PhoneStatus: TypeAlias = Literal[
    "none", "loading", "linked", "quiet", "resting", "other_version", "flood"
]


class ConnectionToPhone:
    def __init__(
        self, name: str, scheduler: Effects, device: Device, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called when it may need a seat, or must give one up."""
        self.name, self._scheduler, self._device = name, scheduler, device
        self._on_change = on_change
        self.offer: Offer | None = None
        self.wants_seat = self.has_played = False
        self._link: Link | None = None
        self._spare: Link | None = None
        self._was_scanned = self._has_greeted = False
        self._missed_beats = self._heard_this_beat = 0
        self._dismissal: Literal["other_version", "flood"] | None = None
        self._sitting: RemoteSeat | None = None
        self._unseated = Unseated(name, "between_games")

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
        if self.offer and self.offer.state == "failed":
            self.offer.withdraw()
            self.offer = None
        self.offer = self.offer or Offer(self._scheduler, self._device, self._scanned)

    def sit(self, at: OpenGame, seat: int) -> None:
        if not (self._sitting and (self._sitting.at, self._sitting.seat) == (at, seat)):
            self._stand()
            self.has_played = True
            self._sitting = RemoteSeat(at, seat, self._device.chance.random_number(), self._send)
            self._sitting.begin()

    def wait(self, *, is_playing: bool) -> None:
        reason: Literal["between_games", "not_playing"]
        reason = "between_games" if is_playing else "not_playing"
        told = Unseated(self.name, reason if self.wants_seat else "taken_over")
        if self._sitting or told != self._unseated:
            self._stand()
            self._unseated = told
            self._send(told)

    def _stand(self) -> None:
        sitting, self._sitting = self._sitting, None
        if sitting:
            sitting.end()

    # Links.

    def _scanned(self, link: Link) -> None:
        self._send(Dismissed("replaced"))
        self.offer = self._dismissal = None
        self._use(link, was_scanned=True)

    def _use(self, link: Link, *, was_scanned: bool) -> None:
        self._hang_up()
        self._was_scanned = was_scanned
        self._link, self._missed_beats, self._heard_this_beat = link, 0, 0
        link.listen(self._hear)

    def _hang_up(self) -> None:
        for link in filter(None, (self._link, self._spare)):
            link.close()
        self._link, self._spare, self._has_greeted = None, None, False

    def _hear_spare(self, spare: Link, event: LinkEvent, text: str) -> None:
        if event == "ready":
            self._send(Spare(text))
        elif event == "open":
            self._spare = None
            self._scheduler.act(lambda: self._use(spare, was_scanned=False))

    def _send(self, message: FromTablet) -> None:
        if self._link and (self._has_greeted or isinstance(message, Dismissed)):
            for piece in protocol.write_from_tablet(message):
                self._link.send(piece)

    def _beat(self, link: Link) -> None:
        """Beats are counted, not seconds: a tablet that was asleep has heard no silence."""
        if link is self._link:
            self._device.clock.after(protocol.BEAT_MS, partial(self._beat, link))
            self._missed_beats, self._heard_this_beat = self._missed_beats + 1, 0
            self._send(Beat())
            if self._missed_beats == protocol.QUIET_AFTER_BEATS + 1:
                self._scheduler.act()

    # What the phone sends.

    def _hear(self, event: LinkEvent, text: str) -> None:
        if event == "closed":
            self._link = None
            self._scheduler.act()
        elif event == "message":
            was_quiet, self._missed_beats = self._missed_beats > protocol.QUIET_AFTER_BEATS, 0
            message = self._read(text)
            if message and not (isinstance(message, Beat) and self._has_greeted):
                self._scheduler.act(partial(self._obey, message))
            elif was_quiet or self._link is None:
                self._scheduler.act(self._on_change)

    def _read(self, text: str) -> FromPhone | None:
        self._heard_this_beat += 1
        if self._heard_this_beat > protocol.FLOOD_PER_BEAT:
            self._part("flood")
        elif self._heard_this_beat > protocol.MOST_PER_BEAT:
            self._send(Unread("too_fast"))
        else:
            try:
                return protocol.read_from_phone(text)
            except BadSave as error:
                if not self._has_greeted:
                    self._part("other_version")
                self._send(Unread("too_large" if error.code == "too_large" else "nonsense"))
        return None

    def _obey(self, message: FromPhone) -> None:
        match message:
            case Hello(protocol.VERSION) if self._link and not self._has_greeted:
                self._welcome(self._link)
            case _ if not self._has_greeted:
                self._part("other_version")
            case Ask():
                if self._sitting:
                    self._sitting.take(message)
                return
            case Goodbye():
                self._part(None)
            case _:
                self._send(Unread("nonsense"))
        self._on_change()

    def _welcome(self, link: Link) -> None:
        # A phone that has only come back doesn't take its seat from the tablet again.
        self.wants_seat |= self._was_scanned
        self._on_change()
        self._has_greeted = True
        if self._sitting:
            self._sitting.begin()
        else:
            self._send(self._unseated)
        self._spare = spare = link.spare()
        spare.listen(partial(self._hear_spare, spare))
        self._beat(link)

    def _part(self, cause: Literal["other_version", "flood"] | None) -> None:
        if cause:
            self._send(Dismissed(cause))
        self._hang_up()
        self.wants_seat, self._dismissal = False, cause
