"""The tablet's phones. They outlast pages and games, and find their seats by name."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.players import likeness
from web.link.remote_seat import OpenGame
from web.link.to_phone import ConnectionToPhone, PhoneStatus
from web.runtime.device import Device
from web.runtime.effects import Effects
from web.storage.autosave import UNFINISHED
from web.storage.documents import DocumentStore, DocumentType

_AN_EVENING_MS = 12 * 60 * 60 * 1000


@dataclass(frozen=True, slots=True)
class _Linked:
    """Who was on a phone, since a reload ends every link."""

    names: tuple[str, ...]
    at: int


_LINKED = DocumentType(UNFINISHED, _Linked)
_NAME = "phones"


class PhoneRegistry:
    def __init__(self, scheduler: Effects, store: DocumentStore, device: Device) -> None:
        self._scheduler, self._store, self._device = scheduler, store, device
        # By seat, the people of the set-up or the game on show.
        self.people: Mapping[int, str] = {}
        self._at: OpenGame | None = None
        self._phones: list[ConnectionToPhone] = []
        self._seated: dict[int, ConnectionToPhone] = {}
        before = store.find(_LINKED, _NAME)
        is_recent = before and device.clock.now() - before.at < _AN_EVENING_MS
        self._cut_off = set(before.names if before and is_recent else ())

    def expect(self, people: Mapping[int, str], at: OpenGame | None = None) -> None:
        if (people, at) == (self.people, self._at):
            return
        renamed = [seat for seat, name in people.items() if name != self.people.get(seat)]
        is_typing = not (at or self._at) and people.keys() == self.people.keys()
        phone = self._seated.get(renamed[0]) if is_typing and len(renamed) == 1 else None
        self.people, self._at = people, at
        if phone and not phone.has_played:
            # A player may link first, and type their name afterwards.
            phone.name = people[renamed[0]]
        self._seat_everyone(keeping=self._seated if is_typing else {})

    def phone(self, seat: int) -> ConnectionToPhone | None:
        return self._seated.get(seat)

    def status(self, seat: int) -> PhoneStatus:
        return self._seated[seat].status if seat in self._seated else "none"

    def has_links(self) -> bool:
        return any(phone.status in ("loading", "linked", "resting") for phone in self._phones)

    def cut_off(self) -> list[int]:
        """The seats whose phones were linked before this page was loaded, and aren't now."""
        names = set(map(likeness, self._cut_off))
        unlinked = (seat for seat in self.people if self.status(seat) == "none")
        return [seat for seat in unlinked if likeness(self.people[seat]) in names]

    def forget_cut_off(self) -> None:
        self._cut_off.clear()
        self._remember()

    def invite(self, seat: int) -> None:
        if seat not in self._seated:
            phone = ConnectionToPhone(
                self.people[seat], self._scheduler, self._device, self._changed
            )
            self._phones.append(phone)
            self._seated[seat] = phone
        self._seated[seat].invite()

    def accept(self, answer: str) -> int | str:
        """The seat whose invitation this answers, or the reason why it answers none."""
        refusal = "other_invitation"
        for seat, phone in self._seated.items():
            if phone.offer and phone.offer.state == "ready":
                refusal = phone.offer.accept(answer)
                if not refusal:
                    return seat
        return refusal

    def put_on_phone(self, seat: int, is_on_phone: bool) -> None:
        """Take a seat over, or give it back to a phone that is still linked."""
        self._seated[seat].wants_seat = is_on_phone
        self._changed()

    def _changed(self) -> None:
        self._seat_everyone(keeping=self._seated)

    def _seat_everyone(self, keeping: Mapping[int, ConnectionToPhone]) -> None:
        """Half-typed names can be alike, so a phone is `keeping` a seat that still has its name."""
        self._seated = {
            seat: phone
            for seat, phone in keeping.items()
            if likeness(phone.name) == likeness(self.people[seat])
        }
        spare = [phone for phone in self._phones if phone not in self._seated.values()]
        by_name = {likeness(phone.name): phone for phone in spare}
        for seat, name in self.people.items():
            if seat not in self._seated and likeness(name) in by_name:
                self._seated[seat] = by_name.pop(likeness(name))
        seats = {phone: seat for seat, phone in self._seated.items()}
        for phone in self._phones:
            if self._at and phone in seats and phone.wants_seat:
                phone.sit(self._at, seats[phone])
            else:
                phone.wait(is_playing=phone in seats or not self._at)
        self._remember()

    def _remember(self) -> None:
        linked = {phone.name for phone in self._phones if phone.wants_seat}
        self._cut_off -= linked
        if self._phones and (names := linked | self._cut_off):
            self._store.put(_LINKED, _Linked(tuple(sorted(names)), self._device.clock.now()), _NAME)
        elif not self._cut_off and self._store.text(UNFINISHED, _NAME):
            self._store.remove(UNFINISHED, _NAME)
