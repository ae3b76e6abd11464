"""Players who share an id are one. So are namesakes, unless either device knows them as two."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from game.players import likeness
from web.storage.documents import DocumentStore
from web.storage.players import Person, Roster, keep_roster, roster_in
from web.storage.restoring.report import Deleted, Report
from web.storage.versions import later_choice


def merge_players(store: DocumentStore, report: Report, _name: str, theirs: Roster) -> None:
    ours = roster_in(store)
    our_ids = _ids(ours.people)
    coming = [
        each
        for each in theirs.people
        if each.ids & our_ids
        or not each.ids & ours.removed
        or not report.holds_back(Deleted("players", each.id), each.name)
    ]
    people = _with_names_apart(
        _with_namesakes_joined(ours, theirs, _by_ids(ours, coming)), ours, theirs
    )
    removed = (ours.removed | theirs.removed) - _ids(people)
    keep_roster(store, Roster(tuple(people), removed, ours.studio_model or theirs.studio_model))
    for each in people:
        if (was := ours.known_as(each.id)) is None:
            report.added["players"] += 1
        elif [value for _, value in was.choices] != [value for _, value in each.choices]:
            report.updated["players"] += 1


def _by_ids(ours: Roster, coming: Iterable[Person]) -> list[Person]:
    people = list(ours.people)
    for person in coming:
        people = _joined_in(people, [each for each in people if each.ids & person.ids], person)
    return people


def _with_namesakes_joined(ours: Roster, theirs: Roster, people: list[Person]) -> list[Person]:
    our_ids, their_ids = _ids(ours.people), _ids(theirs.people)
    only_ours = {likeness(each.name): each for each in people if not each.ids & their_ids}
    for person in [each for each in people if not each.ids & our_ids]:
        if namesake := only_ours.pop(likeness(person.name), None):
            people = _joined_in([each for each in people if each != person], [namesake], person)
    return people


def _with_names_apart(people: list[Person], ours: Roster, theirs: Roster) -> list[Person]:
    """Of two with one name, both devices number the same one."""
    shared = _ids(ours.people) & _ids(theirs.people)
    roster, seen = Roster(tuple(people)), set()
    for person in sorted(people, key=lambda each: (not each.ids & shared, min(each.ids))):
        if likeness(person.name) in seen:
            roster = roster.with_person(replace(person, name=roster.numbered(person.name)))
        seen.add(likeness(person.name))
    return list(roster.people)


def _joined_in(people: list[Person], same: list[Person], person: Person) -> list[Person]:
    """The first of those who are the `same` keeps their place and their id."""
    if not same:
        return [*people, person]
    one = reduce(_as_one, [*same, person])
    return [one if each == same[0] else each for each in people if each not in same[1:]]


def _as_one(ours: Person, theirs: Person) -> Person:
    chosen = ours.with_choices(map(later_choice, ours.choices, theirs.choices))
    return replace(chosen, other_ids=(ours.ids | theirs.ids) - {ours.id})


def _ids(people: Iterable[Person]) -> frozenset[str]:
    return frozenset(each for person in people for each in person.ids)
