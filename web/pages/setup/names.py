"""The names that set-up fills in, in the language on show, so that nobody has to type."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.players import likeness
from web.runtime.phrase import Language, Words, said
from web.storage.players import Roster
from web.storage.seats import Player
from web.words.text import text

_SEATS = range(6)


@dataclass(frozen=True)
class SpareNames:
    language: Language
    roster: Roster
    seated: tuple[Player, ...]
    of_computers: Sequence[Words]

    @property
    def defaults(self) -> list[str]:
        return [said(text(f"setup.names.{seat}"), self.language) for seat in _SEATS]

    def for_the_next_seat(self, *, is_bot: bool = False) -> str:
        """Its default, else any that is free. A computer avoids the players' names."""
        seat, defaults = len(self.seated), self.defaults
        names = [*defaults[seat:], *defaults[:seat]]
        if is_bot:
            names = sorted([*self._computers, *names], key=self._is_a_players)
        return self._first_free(names)

    def after_handing_over(self, name: str, *, to_bot: bool, to_guest: bool) -> str:
        """A name that somebody typed stays, unless it is a player's and the seat no longer is."""
        guests = [said(text("setup.guest_name", number=n + 1), self.language) for n in _SEATS]
        is_default, is_a_players = name in self.defaults, self._is_a_players(name)
        if to_guest:
            is_unsuited = is_default or is_a_players or name in self._computers
            return self._first_free(guests) if is_unsuited else name
        if to_bot:
            is_unsuited = name in guests or is_a_players or (is_default and bool(self._computers))
            return (is_unsuited and self.for_the_next_seat(is_bot=True)) or name
        return self.for_the_next_seat() if name in (*guests, *self._computers) else name

    @property
    def _computers(self) -> list[str]:
        return [said(name, self.language) for name in self.of_computers]

    def _is_a_players(self, name: str) -> bool:
        return self.roster.called(name) is not None

    def _first_free(self, names: list[str]) -> str:
        taken = {likeness(each.name) for each in self.seated}
        return next((name for name in names if likeness(name) not in taken), "")
