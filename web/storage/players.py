"""The people who play on this device. Games and outfits know them by id, so a name can change."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, TypeVar

from game.errors import require_possible
from game.players import LONGEST_NAME, are_storable_names, likeness, tidy
from game.saves.codec import OPTIONAL, Json
from web.runtime.badges import COLOURS, EMBLEMS, USUAL_BADGES, Badge
from web.storage.documents import DocumentStore, DocumentType

T = TypeVar("T")

# In place of an id, for someone who has no record.
GUEST = "guest"
NO_MODEL = Json(None)
CHOICES = ("name", "badge", "model", "language")


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    badge: Badge
    # Read by `web.storage.models`, so that Trendy and home needn't load the wardrobe.
    model: Json = field(default=NO_MODEL, metadata=OPTIONAL)
    # With none, the device's.
    language: str = field(default="", metadata=OPTIONAL)
    # Of the doubles that were merged into this player.
    other_ids: frozenset[str] = field(default=frozenset(), metadata=OPTIONAL)
    # How often each of `CHOICES` has been changed, so that two copies can tell which is the later.
    changes: tuple[int, int, int, int] = field(default=(0, 0, 0, 0), metadata=OPTIONAL)

    @property
    def ids(self) -> frozenset[str]:
        return self.other_ids | {self.id}

    @property
    def choices(self) -> list[tuple[int, Any]]:
        return [(n, getattr(self, name)) for n, name in zip(self.changes, CHOICES, strict=True)]

    def with_choices(self, choices: Iterable[tuple[int, Any]]) -> "Person":
        changes, values = zip(*choices, strict=True)
        return replace(self, changes=changes, **dict(zip(CHOICES, values, strict=True)))

    def taking_on(self, double: "Person") -> "Person":
        """With the double's history, and whatever only the double has chosen."""
        pairs = zip(self.choices, double.choices, strict=True)
        chosen = self.with_choices((max(n, m) + 1, own or other) for (n, own), (m, other) in pairs)
        return replace(chosen, other_ids=(self.ids | double.ids) - {self.id})


@dataclass(frozen=True, slots=True)
class Roster:
    people: tuple[Person, ...] = ()
    # Ids, so that no game or backup brings a player back unasked.
    removed: frozenset[str] = field(default=frozenset(), metadata=OPTIONAL)
    studio_model: Json = field(default=NO_MODEL, metadata=OPTIONAL)

    def known_as(self, person_id: str) -> Person | None:
        return next((p for p in self.people if person_id == p.id or person_id in p.other_ids), None)

    def called(self, name: str) -> Person | None:
        wanted = likeness(name)
        return next((each for each in self.people if likeness(each.name) == wanted), None)

    def numbered(self, name: str) -> str:
        """The name with a number after it, such that it is nobody's."""
        names = (tidy(f"{name[: LONGEST_NAME - len(f' {n}')]} {n}") for n in count(2))
        return next(each for each in names if not self.called(each))

    def with_person(self, person: Person) -> "Roster":
        """In place of the one with this id, or else last."""
        people = {each.id: each for each in self.people}
        if was := people.get(person.id):
            pairs = zip(was.choices, person.choices, strict=True)
            person = person.with_choices((max(n + (a != b), m), b) for (n, a), (m, b) in pairs)
        people[person.id] = person
        return replace(self, people=tuple(people.values()), removed=self.removed - person.ids)

    def without(self, person: Person) -> "Roster":
        people = tuple(each for each in self.people if each.id != person.id)
        return replace(self, people=people, removed=self.removed | person.ids)

    def merged(self, double: Person, into: Person) -> "Roster":
        return self.without(double).with_person(into.taking_on(double))

    def spare_badge(self, seat: int, at_the_table: Sequence[Badge] = ()) -> Badge:
        """Unlike any at the table, and as unlike the players' as can be. The seat's own if free."""
        others, usual = [each.badge for each in self.people], USUAL_BADGES[seat]
        return Badge(
            _rarest(
                EMBLEMS, usual.emblem, *([b.emblem for b in x] for x in (at_the_table, others))
            ),
            _rarest(
                COLOURS, usual.colour, *([b.colour for b in x] for x in (at_the_table, others))
            ),
        )

    def with_newcomer(self, person: Person, beside: Collection[str] = ()) -> "Roster":
        """A namesake takes the id on, unless they are among the ids that sat `beside` this one."""
        if self.known_as(person.id) or person.id in self.removed:
            return self
        if (namesake := self.called(person.name)) is None:
            return self.with_person(person)
        if namesake.ids.isdisjoint(beside):
            model, language = namesake.model or person.model, namesake.language or person.language
            ids = namesake.other_ids | {person.id}
            return self.with_person(
                replace(namesake, other_ids=ids, model=model, language=language)
            )
        return self.with_person(replace(person, name=self.numbered(person.name)))


def _rarest(choices: Sequence[T], usual: T, taken: list[T], elsewhere: list[T]) -> T:
    return min(choices, key=lambda each: (each in taken, elsewhere.count(each), each != usual))


def _check(roster: Roster) -> None:
    ids = [each for person in roster.people for each in person.ids]
    require_possible(len(set(ids)) == len(ids) and not {"", GUEST} & set(ids), "players")
    require_possible(are_storable_names([each.name for each in roster.people]), "players")


ROSTER = DocumentType("players", Roster, _check, may_make_room=True)


def roster_in(store: DocumentStore) -> Roster:
    return store.find(ROSTER) or Roster()


def keep_roster(store: DocumentStore, roster: Roster) -> None:
    if roster != roster_in(store):
        store.put(ROSTER, roster)


def is_roster_damaged(store: DocumentStore) -> bool:
    return store.has(ROSTER.kind) and not store.find(ROSTER)
