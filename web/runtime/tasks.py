"""Timers and long jobs. Each has an owner, and stops when that owner is cancelled."""

from collections.abc import Callable, Generator
from functools import partial
from typing import ParamSpec, Protocol, TypeVar

from web.runtime.device import Cancel, Clock

T = TypeVar("T")
P = ParamSpec("P")

_SLICE_MS = 8


class Loop(Protocol):
    """The app's loop, through which everything runs so that an error reaches the players."""

    def act(self, action: Callable[[], object] | None = None) -> None:
        """Run something that changes the app, and then draw."""

    def guarded(self, action: Callable[[], T]) -> T | None:
        """Run something without drawing."""


class Tasks:
    """One owner's. It can be used again after `cancel`, which stops only what was waiting."""

    def __init__(self, loop: Loop, clock: Clock, parent: "Tasks | None" = None) -> None:
        self.loop, self.clock, self._parent = loop, clock, parent
        self._waiting: dict[object, Cancel] = {}

    def group(self) -> "Tasks":
        """For tasks that can be cancelled by themselves, and are cancelled with these too."""
        return Tasks(self.loop, self.clock, self)

    def cancel(self) -> None:
        for task, stop in list(self._waiting.items()):
            self._forget(task)
            stop()

    def after(self, milliseconds: int, action: Callable[[], object]) -> None:
        """Act later, and draw."""
        self._set_timer(milliseconds, partial(self.loop.act, action))

    def after_without_drawing(self, milliseconds: int, action: Callable[[], object]) -> None:
        self._set_timer(milliseconds, partial(self.loop.guarded, action))

    def every(self, milliseconds: int, action: Callable[[], object]) -> None:
        """Without drawing: the action asks for that when something on show has changed."""

        def repeat() -> None:
            self.every(milliseconds, action)
            self.loop.guarded(action)

        self._set_timer(milliseconds, repeat)

    def when_idle(self, action: Callable[[], object]) -> None:
        """Without drawing."""
        self.clock.when_idle(self.once(partial(self.loop.guarded, action)))

    def work(self, steps: Generator[object, None, T], done: Callable[[T], object]) -> None:
        """Run a long job in slices between frames."""

        def run_slice() -> None:
            until = self.clock.now() + _SLICE_MS
            try:
                next(steps)
                while self.clock.now() < until:
                    next(steps)
            except StopIteration as finished:
                self.loop.act(partial(done, finished.value))
            else:
                self.work(steps, done)

        self._set_timer(0, partial(self.loop.guarded, run_slice))

    def once(self, callback: Callable[P, object], stop: Cancel = lambda: None) -> Callable[P, None]:
        """A callback to hand to the device, which does nothing once this owner is cancelled."""

        def call(*values: P.args, **named: P.kwargs) -> None:
            if call in self._waiting:
                self._forget(call)
                callback(*values, **named)

        def cancel() -> None:
            self._forget(call)
            stop()

        owner: Tasks | None = self
        while owner:
            owner._waiting[call], owner = cancel, owner._parent
        return call

    def _set_timer(self, milliseconds: int, callback: Callable[[], object]) -> None:
        clear: Cancel = self.clock.after(milliseconds, self.once(callback, lambda: clear()))

    def _forget(self, task: object) -> None:
        self._waiting.pop(task, None)
        if self._parent:
            self._parent._forget(task)
