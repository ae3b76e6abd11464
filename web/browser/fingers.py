"""The pointers that land on some kind of element, as web/static/touch.js reports them."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import js
from pyodide.ffi import create_proxy

from web.browser.interop import js_object


class Sample(NamedTuple):
    finger: int
    x: float
    y: float
    width: float
    height: float
    time: float

    @property
    def at(self) -> tuple[float, float]:
        return self.x, self.y


class PointerHandler(Protocol):
    def down(self, element: Any, event: Any, /) -> None: ...

    def move(self, samples: list[Sample], /) -> None:
        """Once a frame, and before any pointer lands or lifts."""

    def up(self, sample: Sample, /) -> None: ...
    def cancel(self, finger: int, /) -> None: ...


def follow(
    selector: str, follower: PointerHandler, guarded: Callable[[Callable[[], None]], object]
) -> None:
    def samples(numbers: tuple[Any, ...]) -> list[Sample]:
        size = len(Sample._fields)
        return [Sample(*numbers[at : at + size]) for at in range(0, len(numbers), size)]

    def proxy(handler: Callable[..., None]) -> Any:
        return create_proxy(lambda *values: guarded(lambda: handler(*values)))

    handlers = js_object(
        down=proxy(follower.down),
        move=proxy(lambda *numbers: follower.move(samples(numbers))),
        up=proxy(lambda *numbers: follower.up(Sample(*numbers))),
        cancel=proxy(lambda finger, *_: follower.cancel(finger)),
    )
    js.haute.follow(selector, handlers)
