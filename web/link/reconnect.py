"""How two devices that have been linked find each other again with no scan.

Over the live link each sends the other a waiting offer, and gets back an answer that is not yet
in use. After a drop either can dial with its answer, so it is enough that one of the two pages
has stayed open. The offer and the answer together are a `ticket`, which can be stored.
"""

from collections.abc import Callable
from functools import partial

from web.link.protocol import HeldAnswer, WaitingOffer
from web.runtime.device import Clock, Link, LinkEvent, Links

# So long between two tries means that the device has slept, and its sockets may be closed.
_ASLEEP_MS = 15_000


class Reconnector:
    def __init__(
        self,
        links: Links,
        clock: Clock,
        ticket: str,
        *,
        send: Callable[[WaitingOffer | HeldAnswer], None],
        on_open: Callable[[Link], None],
        on_ticket: Callable[[], None],
    ) -> None:
        self._links, self._clock = links, clock
        self._send, self._on_open, self._on_ticket = send, on_open, on_ticket
        self._waiting: Link | None = None
        self._dialler: Link | None = None
        self._awaits_answer, self._dialled_at = False, clock.now()
        self.ticket = ticket
        if ticket:
            offer, _, answer = ticket.partition(" ")
            self._hold(offer, answer)

    @property
    def needs_a_scan(self) -> bool:
        return not (self._waiting or self._dialler)

    def close(self, but: Link | None = None) -> None:
        for link in (self._waiting, self._dialler):
            if link and link is not but:
                link.close()
        self._waiting = self._dialler = None
        self._awaits_answer, self.ticket = False, ""

    def make_offer(self) -> None:
        self._waiting = link = self._links.stand_by()
        link.listen(partial(self._hear_waiting, link))

    def hear(self, message: WaitingOffer | HeldAnswer) -> None:
        """One of each counts on a link."""
        if isinstance(message, WaitingOffer):
            if not self._dialler:
                self._hold(message.code, "")
        elif self._waiting and self._awaits_answer:
            self._awaits_answer = False
            self._waiting.accept(message.code)

    def dial(self) -> None:
        """Every few seconds, for as long as the other device is quiet."""
        last, self._dialled_at = self._dialled_at, self._clock.now()
        if self._dialler:
            self._dialler.dial(afresh=self._dialled_at - last > _ASLEEP_MS)

    def _hold(self, offer: str, answer: str) -> None:
        self._dialler = link = self._links.hold_answer(offer, answer)
        link.listen(partial(self._hear_dialler, link, offer))

    def _hear_waiting(self, link: Link, event: LinkEvent, text: str) -> None:
        if event == "ready":
            self._awaits_answer = True
            self._send(WaitingOffer(text))
        elif event == "open":
            self._on_open(link)
        elif event == "closed":
            self._waiting = None

    def _hear_dialler(self, link: Link, offer: str, event: LinkEvent, text: str) -> None:
        if event == "ready":
            self.ticket = f"{offer} {text}"
            self._send(HeldAnswer(text))
            self._on_ticket()
        elif event == "open":
            self._on_open(link)
        elif event == "closed":
            self._dialler, self.ticket = None, ""
            self._on_ticket()
