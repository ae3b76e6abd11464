"""Undo and redo, as whole states."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.fashion.outfit import Outfit

T = TypeVar("T")

MOST_STEPS = 200


class Step(NamedTuple):
    """Undo takes back both, since the studio can change the hand."""

    hand: tuple[str, ...]
    outfit: Outfit


@dataclass(frozen=True, slots=True)
class History(Generic[T]):
    present: T
    past: tuple[T, ...] = ()
    future: tuple[T, ...] = ()
    run: str | None = None

    def after(self, state: T, run: str | None = None) -> "History[T]":
        """One more step. Steps in a row that name the same `run`, as a held key's do, are one."""
        if state == self.present:
            return self
        if run is None or run != self.run:
            return History(state, (*self.past, self.present)[-MOST_STEPS:], (), run)
        if state == self.past[-1]:
            return History(state, self.past[:-1])
        return History(state, self.past, (), run)

    def undone(self) -> "History[T]":
        if not self.past:
            return self
        return History(self.past[-1], self.past[:-1], (self.present, *self.future))

    def redone(self) -> "History[T]":
        if not self.future:
            return self
        return History(self.future[0], (*self.past, self.present), self.future[1:])

    def mapped(self, change: Callable[[T], T]) -> "History[T]":
        """With the same change made to every step."""
        past, future = (tuple(map(change, steps)) for steps in (self.past, self.future))
        return History(change(self.present), past, future)
