"""An invitation to one phone. It takes one answer."""

from collections.abc import Callable
from typing import Literal

from web.runtime.device import Device, Link, LinkEvent
from web.runtime.effects import Effects

_PATIENCE_MS = 10_000


class Offer:
    """Once it has `failed`, `cause` is the device's, or "unreachable"."""

    def __init__(self, scheduler: Effects, device: Device, on_open: Callable[[Link], None]) -> None:
        self._scheduler, self._device, self._on_open = scheduler, device, on_open
        self.state: Literal["making", "ready", "linking", "failed"] = "making"
        self.code = self.cause = ""
        self._link = device.links.invite()
        self._link.listen(lambda event, text: scheduler.act(lambda: self._hear(event, text)))

    def accept(self, answer: str) -> str:
        """Gives the reason why not, or ""."""
        refusal = self._link.accept(answer) if self.state == "ready" else "other_invitation"
        if not refusal:
            self.state = "linking"
            self._device.clock.after(_PATIENCE_MS, lambda: self._scheduler.act(self._lose_patience))
        return refusal

    def withdraw(self) -> None:
        self._link.close()

    def _lose_patience(self) -> None:
        """The browser goes on trying, and a link that is only slow is still welcome."""
        if self.state == "linking":
            self.state, self.cause = "failed", "unreachable"

    def _hear(self, event: LinkEvent, text: str) -> None:
        match event:
            case "ready":
                self.state, self.code = "ready", text
            case "open":
                self._on_open(self._link)
            case "closed":
                self.state, self.cause = "failed", "unreachable" if text == "lost" else text
