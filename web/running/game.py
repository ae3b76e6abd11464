"""One game in play: its table, its computers, its clock, and the seats that are on phones."""

from collections.abc import Callable, Mapping
from functools import partial

from web.link.remote_seat import RemoteSeat
from web.link.to_phone import ConnectionToPhone
from web.runtime.device import Chance
from web.runtime.tasks import Tasks
from web.storage.seats import people_in
from web.table.any_game import AnyClient, AnyTable
from web.table.clock import Clock
from web.table.computers import Computers


class RunningGame:
    def __init__(self, game_id: str, table: AnyTable, tasks: Tasks, chance: Chance) -> None:
        self.id, self.table, self._tasks, self._chance = game_id, table, tasks, chance
        # The tablet's screen. It has every person's seat that no phone has.
        self.client = AnyClient(partial(table.join, people_in(table.players), is_host=True))
        self.computers = Computers(table, game_id, tasks.group())
        self.clock = Clock(table, tasks.group())
        # Whoever shows the game says how it is played again.
        self.rematch: Callable[[], object] = lambda: None
        self._remote_seats: dict[ConnectionToPhone, RemoteSeat] = {}

    def set_on_show(self, is_on_show: bool) -> None:
        """Computers and the clock wait while the tablet shows something else."""
        self.computers.pause(not is_on_show)
        self.clock.pause(not is_on_show)

    def seat_phones(self, seats: Mapping[ConnectionToPhone, int]) -> None:
        """Exactly these phones have seats. One that stays where it was loses nothing."""
        for phone, remote in list(self._remote_seats.items()):
            if seats.get(phone) != remote.seat:
                del self._remote_seats[phone]
                phone.leave_seat(remote)
                remote.give_up()
        for phone, seat in seats.items():
            if phone not in self._remote_seats:
                number = self._chance.random_number()
                self._remote_seats[phone] = RemoteSeat(self.id, self.table, seat, number)
            phone.take_seat(self._remote_seats[phone])
        self.clock.on_phones = frozenset(seats.values())
        self.table.let_lead([seat for phone, seat in seats.items() if phone.status == "linked"])

    def close(self) -> None:
        self.seat_phones({})
        self._tasks.cancel()
