"""An invitation to one phone. It takes one answer."""

from collections.abc import Callable
from typing import Literal

from web.runtime.device import Link, LinkEvent, Links
from web.runtime.tasks import Tasks

_PATIENCE_MS = 10_000


class Invitation:
    """Once it has `failed`, `cause` is the device's, or "unreachable"."""

    def __init__(self, tasks: Tasks, links: Links, on_open: Callable[[Link], None]) -> None:
        self._tasks, self._on_open = tasks, on_open
        self.state: Literal["making", "ready", "linking", "failed"] = "making"
        self.code = self.cause = ""
        self._link = links.invite()
        self._link.listen(lambda event, text: tasks.loop.act(lambda: self._hear(event, text)))

    def accept(self, answer: str) -> str:
        """Gives the reason why not, or ""."""
        refusal = self._link.accept(answer) if self.state == "ready" else "other_invitation"
        if not refusal:
            self.state = "linking"
            self._tasks.after(_PATIENCE_MS, self._lose_patience)
        return refusal

    def withdraw(self) -> None:
        self._tasks.cancel()
        self._link.close()

    def _lose_patience(self) -> None:
        """The browser goes on trying, and a link that is only slow is still welcome."""
        self.state, self.cause = "failed", "unreachable"

    def _hear(self, event: LinkEvent, text: str) -> None:
        self._tasks.cancel()
        match event:
            case "ready":
                self.state, self.code = "ready", text
            case "open":
                self._on_open(self._link)
            case "closed":
                self.state, self.cause = "failed", "unreachable" if text == "lost" else text
