"""What the tablet does with its phones: who each plays as, where it sits, and what it may start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from web.context import AppContext
from web.link.protocol import Cheer, KnownPlayer, Ready, StartGame, Unseated, WhyUnseated
from web.link.registry import PhoneRegistry
from web.link.to_phone import ConnectionToPhone
from web.running.game import RunningGame
from web.running.joining import known_players, meant_by, tidied_name, with_choices
from web.runtime.tasks import Tasks
from web.storage.players import roster_in
from web.storage.seats import Player
from web.table.seating import as_now_known

_CHEER_MS = 2500


class SetUp(Protocol):
    @property
    def players(self) -> Sequence[Player]: ...

    def named_players(self) -> Sequence[Player]:
        """Without the seats that have only a default name."""

    def seat_from_phone(self, player: Player, replacing: str) -> None:
        """If there is room. `replacing` is the id that the phone had until now, if any."""

    def start(self) -> None: ...


class PhoneSeating:
    def __init__(self, app: AppContext, tasks: Tasks) -> None:
        self._app, self._tasks = app, tasks
        self.phones = PhoneRegistry(app.store, app.device.links, tasks.group(), self._hear)
        self.set_up: SetUp | None = None
        # The game that the phones are at, and whether the tablet is showing it.
        self.game: RunningGame | None = None
        self.is_on_show = False
        # By phone, a number that tells its cheer from any earlier one.
        self.cheers: dict[ConnectionToPhone, int] = {}
        self._cheer_count = 0
        self._seated_at_set_up: set[ConnectionToPhone] = set()

    @property
    def players(self) -> Sequence[Player]:
        return self.set_up.players if self.set_up else self.game.table.players if self.game else ()

    @property
    def _is_mid_game(self) -> bool:
        return self.game is not None and not self.game.table.saved.finished

    def open_set_up(self, set_up: SetUp) -> None:
        self.set_up, self._seated_at_set_up = set_up, set()
        self._fill_set_up(set_up)

    def update(self) -> None:
        game = self.game
        for phone in self.phones:
            if phone.request and not self._is_mid_game:
                self.agree(phone)
        if self.set_up:
            self._fill_set_up(self.set_up)
        seats = self.phones.seats_at(self.players)
        playing = {phone: seat for phone, seat in seats.items() if game and phone.wants_seat}
        if game:
            game.seat_phones(playing)
        is_anyone_joining = any(each.status in ("loading", "choosing") for each in self.phones)
        is_over = game and self.is_on_show and game.table.saved.finished
        can_start = is_over or (self.set_up and not is_anyone_joining)
        first = next((phone for phone in seats if phone.status == "linked"), None)
        for phone in self.phones:
            if phone not in playing:
                phone.wait(self._waiting(phone, has_place=phone in seats or not self.players))
            phone.allow_start(bool(can_start) and phone is first)
        self.phones.remember()

    def _fill_set_up(self, set_up: SetUp) -> None:
        """Everyone on a phone plays, but for anyone who has been taken off the table."""
        seats = self.phones.seats_at(set_up.players)
        for phone in self.phones:
            if phone in seats:
                phone.sits_out = False
                self._seated_at_set_up.add(phone)
            elif phone in self._seated_at_set_up:
                phone.sits_out = True
            elif phone.player and phone.status == "linked" and not phone.sits_out:
                set_up.seat_from_phone(phone.player, "")

    def _waiting(self, phone: ConnectionToPhone, *, has_place: bool) -> Unseated:
        why: WhyUnseated = "between_games" if has_place else "not_playing"
        if phone.request:
            return Unseated(phone.request.name, "asking")
        if phone.refusal or not phone.player:
            why = phone.refusal or "choose"
        elif not phone.wants_seat:
            return Unseated(phone.player.name, "taken_over")
        players = self._choices(with_others=not self._is_mid_game)
        free = (each for each in players if not self._is_taken(each, but_for=phone))
        faces = tuple(
            KnownPlayer(each.name, each.model, each.badge, each.language) for each in free
        )
        return Unseated(phone.player.name if phone.player else "", why, faces)

    def _choices(self, *, with_others: bool = True) -> list[Player]:
        here = self.set_up.named_players() if self.set_up else self.players
        ids = {each.person for each in here}
        known = known_players(roster_in(self._app.store), here)
        return [each for each in known if with_others or each.person in ids]

    def _is_taken(self, player: Player, *, but_for: ConnectionToPhone) -> bool:
        phone = self.phones.of(player.person)
        return phone is not None and phone is not but_for and phone.wants_seat

    def _hear(self, phone: ConnectionToPhone, message: Ready | Cheer | StartGame) -> None:
        has_seat = phone.wants_seat and phone in self.phones.seats_at(self.players)
        match message:
            case Ready(name) if tidied_name(name) and not (has_seat and self._is_mid_game):
                self._identify(phone, replace(message, name=tidied_name(name)))
            case Cheer() if has_seat and phone not in self.cheers:
                self.cheers[phone] = self._cheer_count = self._cheer_count + 1
                self._tasks.after(_CHEER_MS, lambda: self.cheers.pop(phone))
            case StartGame() if self.set_up:
                self.set_up.start()
            case StartGame() if self.game:
                self.game.rematch()

    def _identify(self, phone: ConnectionToPhone, ready: Ready, *, is_agreed: bool = False) -> None:
        people = [each for each in self.players if not each.bot]
        on_phones = [each.player for each in self.phones if each.player]
        player = meant_by(ready.name, [*self._choices(), *on_phones, *people])
        player = player or Player(ready.name, person=self._app.device.chance.new_id())
        is_at_the_table = any(each.person == player.person for each in self.players)
        phone.request, phone.refusal = None, ""
        if self._is_taken(player, but_for=phone):
            phone.refusal = "taken"
        elif self._is_mid_game and is_at_the_table and not is_agreed:
            phone.request = ready
        else:
            before = phone.player.person if phone.player else ""
            self.phones.give(phone, player := with_choices(self._app, player, ready))
            self._seated_at_set_up.discard(phone)
            if self.set_up:
                self.set_up.seat_from_phone(player, before)
            elif self.game:
                table = self.game.table
                table.relabel(as_now_known(roster_in(self._app.store), table.saved))

    def agree(self, phone: ConnectionToPhone) -> None:
        if phone.request:
            self._identify(phone, phone.request, is_agreed=True)

    def refuse(self, phone: ConnectionToPhone) -> None:
        phone.request, phone.refusal = None, "refused"
