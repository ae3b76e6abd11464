"""Undo and redo, as whole outfits."""

from dataclasses import dataclass

from game.fashion.outfit import Outfit

MOST_STEPS = 200


@dataclass(frozen=True, slots=True)
class History:
    present: Outfit
    past: tuple[Outfit, ...] = ()
    future: tuple[Outfit, ...] = ()
    run: str | None = None

    def after(self, outfit: Outfit, run: str | None = None) -> "History":
        """One more step. Steps in a row that name the same `run`, as a held key's do, are one."""
        if outfit == self.present:
            return self
        if run is None or run != self.run:
            return History(outfit, (*self.past, self.present)[-MOST_STEPS:], (), run)
        if outfit == self.past[-1]:
            return History(outfit, self.past[:-1])
        return History(outfit, self.past, (), run)

    def undone(self) -> "History":
        if not self.past:
            return self
        return History(self.past[-1], self.past[:-1], (self.present, *self.future))

    def redone(self) -> "History":
        if not self.future:
            return self
        return History(self.future[0], (*self.past, self.present), self.future[1:])
