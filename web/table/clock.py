"""The game's one clock. It adds up the time that each timed seat has had."""

from collections import Counter

from web.runtime.tasks import Tasks
from web.table.any_game import AnyClient, AnyTable

# Seconds would hurry a child, and each step is saved, sent and drawn.
STEP_SECONDS = 20


class Clock:
    """A seat's time runs while it is on a phone, or while the tablet shows it its task."""

    def __init__(self, table: AnyTable, tasks: Tasks) -> None:
        self._table, self._tasks = table, tasks
        self.on_phones = self.on_tablet = frozenset[int]()
        self._is_paused, self._is_ticking = True, False
        self._allowed: tuple[int, ...] = ()
        # By seat, the seconds since its last step.
        self._counted: Counter[int] = Counter()
        self._client = AnyClient(lambda deliver: table.join((), deliver), self._start_or_stop)

    def pause(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._start_or_stop()

    def _start_or_stop(self) -> None:
        if (allowed := self._table.seconds_allowed()) != self._allowed:
            self._allowed = allowed
            self._counted.clear()
        should_tick = any(allowed) and not self._is_paused
        if should_tick != self._is_ticking:
            self._is_ticking = should_tick
            self._tasks.cancel()
            if should_tick:
                self._tasks.every(1000, self._tick)

    def _tick(self) -> None:
        left = self._client.now.seconds_left
        self._counted.update(seat for seat in self.on_phones | self.on_tablet if left[seat])
        if due := [seat for seat, seconds in self._counted.items() if seconds >= STEP_SECONDS]:
            for seat in due:
                del self._counted[seat]
            self._tasks.loop.act(lambda: self._table.spend_time(due, STEP_SECONDS))
