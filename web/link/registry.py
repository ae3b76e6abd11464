"""The tablet's phones, in the order in which they joined. They outlast pages, games and reloads."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from web.link.invitations import Invitations
from web.link.protocol import Cause, Cheer, Ready, StartGame
from web.link.to_phone import ConnectionToPhone, PhoneStatus
from web.runtime.device import Link, Links
from web.runtime.tasks import Tasks
from web.storage.documents import DocumentStore
from web.storage.linked_phones import KnownPhone, KnownPhones, keep_known_phones, known_phones
from web.storage.players import roster_in
from web.storage.seats import Player


class PhoneRegistry:
    def __init__(
        self,
        store: DocumentStore,
        links: Links,
        tasks: Tasks,
        hear: Callable[[ConnectionToPhone, Ready | Cheer | StartGame], None],
    ) -> None:
        self._store, self._links, self._tasks, self._hear = store, links, tasks, hear
        self.invitations = Invitations(tasks.group(), links, self._arrived)
        # Why phones have been sent away, until that has been said.
        self.dismissals: list[Cause] = []
        # By the fingerprint of its certificate, which a phone proves on every link.
        self._phones: dict[str, ConnectionToPhone] = {}
        self._stored = replace(known_phones(store, tasks.clock.now()), at=0)
        # The ids of the players who design by code.
        self.by_code = self._stored.by_code
        for known in self._stored.phones:
            phone = ConnectionToPhone(tasks.group(), links, self, known.ticket)
            phone.player, phone.wants_seat = known.player, known.wants_seat
            self._phones[known.fingerprint] = phone

    def __iter__(self) -> Iterator[ConnectionToPhone]:
        return iter(list(self._phones.values()))

    def of(self, person: str) -> ConnectionToPhone | None:
        return next((each for each in self if each.player and each.player.person == person), None)

    def status(self, player: Player) -> PhoneStatus:
        phone = self.of(player.person)
        return phone.status if phone else "none"

    def has_links(self) -> bool:
        return any(phone.status not in ("none", "quiet", "lost") for phone in self)

    def seats_at(self, players: Sequence[Player]) -> dict[ConnectionToPhone, int]:
        """Phones follow their players through renames and merges."""
        by_id = {player.person: seat for seat, player in enumerate(players)}
        seats = {}
        for phone in self:
            away = phone.player if phone.player and phone.player.person not in by_id else None
            if away and (person := roster_in(self._store).known_as(away.person)):
                is_free = self.of(person.id) in (None, phone)
                phone.player = Player(person.name, person=person.id if is_free else away.person)
            if phone.player and phone.player.person in by_id:
                seats[phone] = seat = by_id[phone.player.person]
                phone.player = replace(players[seat], badge=None)
        return seats

    def give(self, phone: ConnectionToPhone, player: Player) -> None:
        """In place of any other phone that was this player's."""
        if (other := self.of(player.person)) and other is not phone:
            other.dismiss("replaced")
        phone.player, phone.request, phone.refusal, phone.sits_out = player, None, "", False
        self.put_on_phone(player.person)

    def follow(self, old_id: str, new_id: str) -> None:
        """The player has a new id, as when another name is typed for their seat."""
        if old_id in self.by_code:
            self.by_code = self.by_code - {old_id} | {new_id}
        if old_id != new_id and (phone := self.of(old_id)) and phone.player:
            if other := self.of(new_id):
                other.dismiss("replaced")
            phone.player = replace(phone.player, person=new_id)

    def put_on_phone(self, person: str) -> None:
        self._put(person, wants_seat=True)

    def put_on_tablet(self, person: str) -> None:
        self._put(person, wants_seat=False)

    def put_on_codes(self, person: str) -> None:
        self._put(person, wants_seat=False)
        self.by_code |= {person}

    def _put(self, person: str, *, wants_seat: bool) -> None:
        self.by_code -= {person}
        if phone := self.of(person):
            phone.wants_seat = wants_seat

    def remember(self) -> None:
        phones = tuple(
            KnownPhone(fingerprint, phone.player, phone.wants_seat, phone.reconnector.ticket)
            for fingerprint, phone in self._phones.items()
            if phone.player
        )
        if (known := KnownPhones(phones, self.by_code)) != self._stored:
            self._stored = known
            keep_known_phones(self._store, replace(known, at=self._tasks.clock.now()))

    def hang_up(self) -> None:
        """What is stored stays, for the page that comes next."""
        for phone in self:
            phone.hang_up()
        self._phones.clear()
        self._stored = KnownPhones((), self.by_code)

    def _arrived(self, link: Link) -> None:
        if link.peer() not in self._phones:
            self._phones[link.peer()] = ConnectionToPhone(self._tasks.group(), self._links, self)
        self._phones[link.peer()].scanned(link)

    # What a phone tells its listener.

    def hear(self, phone: ConnectionToPhone, message: Ready | Cheer | StartGame) -> None:
        self._hear(phone, message)

    def forget(self, phone: ConnectionToPhone, cause: Cause | None) -> None:
        self._phones = {key: each for key, each in self._phones.items() if each is not phone}
        if cause and cause != "replaced":
            self.dismissals.append(cause)

    def save_soon(self) -> None:
        self._tasks.clock.after_paint(self._tasks.once(self._flush))

    def _flush(self) -> None:
        self._tasks.loop.guarded(self._store.flush)
