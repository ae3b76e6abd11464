"""The people who play on this device. Games and outfits know them by id, so a name can change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from game.errors import require_possible
from game.players import LONGEST_NAME, are_storable_names, likeness, tidy
from game.saves.codec import OPTIONAL, Json
from web.runtime.badges import COLOURS, EMBLEMS, USUAL_BADGES, Badge
from web.storage.documents import DocumentStore, DocumentType

T = TypeVar("T")

# In place of an id, for someone of whom nothing is kept.
GUEST = "guest"
NO_MODEL = Json(None)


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

    @property
    def ids(self) -> frozenset[str]:
        return self.other_ids | {self.id}

    def taking_on(self, double: "Person", ids: frozenset[str]) -> "Person":
        """With the history under these ids, and whatever only the double has chosen."""
        model, language = self.model or double.model, self.language or double.language
        return replace(self, other_ids=self.other_ids | ids, model=model, language=language)


@dataclass(frozen=True, slots=True)
class Roster:
    people: tuple[Person, ...] = ()
    # Ids, so that an old outfit's name doesn't bring its player back.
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
        people = {each.id: each for each in (*self.people, person)}
        return replace(self, people=tuple(people.values()), removed=self.removed - person.ids)

    def without(self, person: Person) -> "Roster":
        people = tuple(each for each in self.people if each.id != person.id)
        return replace(self, people=people, removed=self.removed | person.ids)

    def merged(self, double: Person, into: Person) -> "Roster":
        return self.without(double).with_person(into.taking_on(double, double.ids))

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

    def with_old_names(self, names: Iterable[str]) -> "Roster":
        """Each name that was stored before there were players goes to a player, new if need be."""
        roster = self
        for name in names:
            old_id = id_of_old_name(name)
            if roster.known_as(old_id) or old_id in roster.removed:
                continue
            if likeness(name) and are_storable_names([name]):
                roster = roster.joined_by(Person(old_id, name, roster.spare_badge(0)))
        return roster

    def joined_by(self, person: Person) -> "Roster":
        """Someone from elsewhere is whoever here shares an id, else the name, else a newcomer."""
        same = [each for each in self.people if each.ids & person.ids]
        ours = same[0] if same else self.called(person.name)
        if ours is None:
            return self.with_person(person)
        # Two who are one player elsewhere stay two here.
        unclaimed = person.ids.difference(*(each.ids for each in same))
        return self.with_person(ours.taking_on(person, unclaimed))


def _rarest(choices: Sequence[T], usual: T, taken: list[T], elsewhere: list[T]) -> T:
    return min(choices, key=lambda each: (each in taken, elsewhere.count(each), each != usual))


def id_of_old_name(name: str) -> str:
    """What stands for an id, where only a name was stored."""
    return f"@{likeness(name)}"


def _check(roster: Roster) -> None:
    ids = [each for person in roster.people for each in person.ids]
    require_possible(len(set(ids)) == len(ids) and not {"", GUEST} & set(ids), "players")
    require_possible(are_storable_names([each.name for each in roster.people]), "players")


ROSTER = DocumentType("players", Roster, _check)


def roster_in(store: DocumentStore) -> Roster:
    """Read afresh, so that a change keeps what another tab has changed."""
    return store.find(ROSTER) or Roster()


def keep_roster(store: DocumentStore, roster: Roster) -> None:
    if roster != roster_in(store):
        store.put(ROSTER, roster)


def adopt(store: DocumentStore, text: str) -> int:
    """A backup's players join those here, who keep their own names and looks."""
    theirs, ours = ROSTER.read(text), roster_in(store)
    roster = replace(ours, studio_model=ours.studio_model or theirs.studio_model)
    everyones = frozenset(each for person in theirs.people for each in person.ids)
    for person in theirs.people:
        namesake = roster.called(person.name)
        if namesake and namesake.ids & (everyones - person.ids):
            # The backup knows that one as somebody else, so the two aren't one player.
            roster = roster.joined_by(replace(person, name=roster.numbered(person.name)))
        else:
            roster = roster.joined_by(person)
    gone = frozenset(each for each in theirs.removed if not roster.known_as(each))
    keep_roster(store, replace(roster, removed=roster.removed | gone))
    return len(roster.people) - len(ours.people)
