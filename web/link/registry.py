"""The tablet's phones, by their players' ids. They outlast pages and games."""

from collections.abc import Callable, Iterator, Sequence

from web.link.to_phone import ConnectionToPhone, PhoneStatus
from web.runtime.device import Links
from web.runtime.tasks import Tasks
from web.storage.documents import DocumentStore
from web.storage.linked_players import keep_linked_players, linked_players
from web.storage.players import roster_in
from web.storage.seats import Player


class PhoneRegistry:
    def __init__(
        self, store: DocumentStore, links: Links, tasks: Tasks, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called when a phone may need a seat, or must give one up."""
        self._store, self._links, self._tasks, self._on_change = store, links, tasks, on_change
        self._phones: dict[str, ConnectionToPhone] = {}
        # Who was on a phone before this page was loaded, and isn't now.
        self.cut_off = linked_players(store, tasks.clock.now())

    def __iter__(self) -> Iterator[ConnectionToPhone]:
        return iter(self._phones.values())

    def of(self, player: Player) -> ConnectionToPhone | None:
        return self._phones.get(player.person)

    def status(self, player: Player) -> PhoneStatus:
        phone = self.of(player)
        return phone.status if phone else "none"

    def has_links(self) -> bool:
        return any(phone.status in ("loading", "linked", "resting") for phone in self)

    def seats_at(self, players: Sequence[Player]) -> dict[ConnectionToPhone, int]:
        self._follow_merges({player.person for player in players})
        seats = {}
        for seat, player in enumerate(players):
            if phone := self.of(player):
                phone.name, seats[phone] = player.name, seat
        return seats

    def _follow_merges(self, at_the_table: set[str]) -> None:
        for old_id in self._phones.keys() - at_the_table:
            if person := roster_in(self._store).known_as(old_id):
                self._phones[old_id].name = person.name
                if person.id not in self._phones:
                    self.follow(old_id, person.id)

    def follow(self, old_id: str, new_id: str) -> None:
        """The phone's player has a new id, as when another name is typed for their seat."""
        if old_id != new_id and (phone := self._phones.pop(old_id, None)):
            if replaced := self._phones.pop(new_id, None):
                replaced.dismiss("replaced")
            self._phones[new_id] = phone
            self._remember()

    def invite(self, player: Player) -> None:
        if player.person not in self._phones:
            phone = ConnectionToPhone(player.name, self._tasks.group(), self._links, self._changed)
            self._phones[player.person] = phone
        self._phones[player.person].invite()

    def accept(self, answer: str) -> ConnectionToPhone | str:
        """The phone whose invitation this answers, or the reason why it answers none."""
        refusal = "other_invitation"
        for phone in self:
            if phone.invitation and phone.invitation.state == "ready":
                refusal = phone.invitation.accept(answer)
                if not refusal:
                    return phone
        return refusal

    def put_on_phone(self, player_id: str, is_on_phone: bool) -> None:
        """Take a seat over, or give it back to a phone that is still linked."""
        self._phones[player_id].wants_seat = is_on_phone
        self._changed()

    def forget_cut_off(self) -> None:
        self.cut_off = frozenset()
        self._remember()

    def _changed(self) -> None:
        self._on_change()
        self._remember()

    def _remember(self) -> None:
        linked = {player for player, phone in self._phones.items() if phone.wants_seat}
        self.cut_off -= linked
        keep_linked_players(self._store, self.cut_off | linked, self._tasks.clock.now())
