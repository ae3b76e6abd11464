"""A WebRTC data channel as a `Link`. web/static/link.js does the work, and loads on first use."""

from asyncio import Future, ensure_future
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript import js_import

from web.browser.interop import when_settled
from web.runtime.device import Invitation, Link, LinkEvent


def load_module(name: str) -> Future[Any]:
    async def load() -> Any:
        (module,) = await js_import(js.URL.new(name, js.location.href).href)
        return module

    return ensure_future(load())


class _Source:
    def __init__(self, maker: str = "", *codes: str, made: Any = None) -> None:
        """It is `made` already, or else by the function of link.js that `maker` names."""
        self._listener: Callable[[LinkEvent, str], object] | None = None
        self._made: Any = None
        self._is_closed = False

        def make(module: Any) -> None:
            if not self._is_closed:
                self._take(getattr(module, maker)(*codes))

        if made:
            self._take(made)
        else:
            when_settled(load_module("link.js"), make, lambda _: self._tell("closed", "download"))

    def _take(self, made: Any) -> None:
        self._made = made
        made.listen(create_proxy(self._tell))

    def listen(self, listener: Callable[[LinkEvent, str], object]) -> None:
        self._listener = listener

    def close(self) -> None:
        self._is_closed = True
        if self._made:
            self._made.close()

    def _tell(self, event: LinkEvent, text: str) -> None:
        if self._listener and not self._is_closed:
            self._listener(event, text)


class BrowserLink(_Source, Link):
    _is_to_dial = False

    def _take(self, made: Any) -> None:
        super()._take(made)
        if self._is_to_dial:
            made.dial(False)

    def peer(self) -> str:
        return str(self._made.peer())

    def accept(self, answer: str) -> None:
        self._made.accept(answer)

    def dial(self, *, afresh: bool) -> None:
        self._is_to_dial = True
        if self._made:
            self._made.dial(afresh)

    def send(self, text: str) -> None:
        self._made.send(text)


class BrowserInvitation(_Source, Invitation):
    def accept(self, answer: str) -> Link | str:
        link = self._made.accept(answer) if self._made else "other_invitation"
        return link if isinstance(link, str) else BrowserLink(made=link)
