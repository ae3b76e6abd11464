"""Small helpers for talking to JavaScript."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None], **options: bool) -> None:
    """For listeners that are made once and live as long as the page."""
    target.addEventListener(event, create_proxy(handler), js_object(**options))


def listen_within(selector: str, event: str, handler: Callable[[Any, Any], object]) -> None:
    """The handler is given the element that matches, and the event."""
    js.haute.listenWithin(selector, event, create_proxy(handler))


def on_next_tap(handler: Callable[[], object]) -> None:
    js.haute.onNextTap(create_once_callable(handler))


def when_settled(
    promise: Any,
    done: Callable[[Any], object] = lambda result: None,
    failed: Callable[[Any], object] = lambda error: None,
) -> None:
    """Follow a promise without waiting for it. By default a refusal is let go."""

    def report(future: Any) -> None:
        if error := future.exception():
            failed(error)
        else:
            done(future.result())

    promise.add_done_callback(report)
