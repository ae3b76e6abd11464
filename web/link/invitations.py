"""The lobby's code, and the phones that have answered it but are not yet linked."""

from collections.abc import Callable
from functools import partial

from web.runtime.device import Invitation, Link, LinkEvent, Links
from web.runtime.tasks import Tasks

_TIME_OUT_MS = 10_000
# A phone may still be answering a code that has been replaced.
_MOST_OPEN = 3


class Invitations:
    def __init__(self, tasks: Tasks, links: Links, on_open: Callable[[Link], None]) -> None:
        self._tasks, self._links, self._on_open = tasks, links, on_open
        self._open: list[Invitation] = []
        self._answers_taken: set[str] = set()
        self._linking: set[Link] = set()
        self._too_slow: set[Link] = set()
        # Once the newest is made: its code, or the cause of its having none.
        self.code = self.failure = ""
        self.is_stale = True

    @property
    def linking(self) -> int:
        return len(self._linking)

    @property
    def has_unreachable(self) -> bool:
        return bool(self._too_slow)

    def renew(self) -> None:
        if len(self._open) == _MOST_OPEN:
            self._open.pop(0).close()
        invitation = self._links.invite()
        invitation.listen(self._as_listener(self._hear, invitation))
        self._open.append(invitation)
        self.code, self.failure, self.is_stale = "", "", False

    def accept(self, answer: str) -> str:
        """Gives the reason why not, or "". A phone may go on showing an answer that is taken."""
        if answer in self._answers_taken:
            return ""
        refusal = "other_invitation"
        for invitation in self._open:
            if not isinstance(link := invitation.accept(answer), str):
                self._answers_taken.add(answer)
                self._linking.add(link)
                link.listen(self._as_listener(self._hear_link, link))
                self._tasks.after(_TIME_OUT_MS, partial(self._time_out, link))
                return ""
            refusal = refusal if link == "other_invitation" else link
        return refusal

    def forget_unreachable(self) -> None:
        self._too_slow.clear()

    def _as_listener(
        self, hear: Callable[..., None], source: object
    ) -> Callable[[LinkEvent, str], None]:
        return lambda *event: self._tasks.loop.act(partial(hear, source, *event))

    def _hear(self, invitation: Invitation, event: LinkEvent, text: str) -> None:
        if invitation is self._open[-1]:
            self.code = text if event == "ready" else self.code
            self.failure = text if event == "closed" else ""
            self.is_stale |= event == "stale"

    def _time_out(self, link: Link) -> None:
        """The browser goes on trying, and a link that is only slow is still welcome."""
        if link in self._linking:
            self._linking.remove(link)
            self._too_slow.add(link)

    def _hear_link(self, link: Link, event: LinkEvent, text: str) -> None:
        self._time_out(link)
        if event == "open":
            self._too_slow.discard(link)
            self._on_open(link)
