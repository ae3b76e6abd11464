"""Reads and changes the stored lookbook. Each call looks afresh, so another tab's work is kept."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game import BadSave
from web.storage.documents import DocumentStore
from web.storage.games import SAVED_GAMES
from web.storage.lookbook.chunks import (
    DRAWER_SHELF,
    DRAWERS,
    FRONT,
    MOST_OUTFITS,
    Cabinet,
    Drawer,
    Label,
    drawer_for,
    label_for,
    outfits_in,
)
from web.storage.looks import OutfitGroup, SavedOutfit

PAGE_SIZE = 12


class Lookbook:
    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self._cabinet = Cabinet(store)

    def count(self) -> int:
        front = self._front()
        return outfits_in(front.issues) + sum(label.outfits for label in front.labels)

    def room(self) -> int:
        return max(0, MOST_OUTFITS - self.count())

    def issues(self, at_least: int = MOST_OUTFITS) -> list[OutfitGroup]:
        """Newest first. The drawers stay shut if the front has `at_least` of the newest outfits."""
        front = self._front()
        filed_until = max((label.newest for label in front.labels), default=-1)
        found = tuple(issue for issue in front.issues if issue.added_at > filed_until)
        if outfits_in(found) < at_least:
            drawers = [*map(self._cabinet.read, DRAWERS), front]
            found = tuple(
                {issue.id: issue for drawer in drawers for issue in drawer.issues}.values()
            )
        return _newest_first(issue for issue in found if issue.entries)

    def find(self, issue_id: str) -> OutfitGroup | None:
        return self._front().issue(issue_id) or self._drawer_of(issue_id).issue(issue_id)

    def put(self, *issues: OutfitGroup) -> None:
        """Store issues in place of any with their ids, writing each drawer once or twice."""
        front = self._front()
        filed = [i for i in issues if not front.issue(i.id) and self._drawer_of(i.id).issue(i.id)]
        for name, group in _by_drawer(filed).items():
            front = self._filed(front, name, group)
        if loose := _without(issues, filed):
            front = self._thinned(self._with(front, loose))
        self._cabinet.write(FRONT, front)

    def add(self, *issues: OutfitGroup) -> int:
        """Store the outfits of these issues that aren't there yet, and count them."""
        changed, count = [], 0
        for issue in issues:
            ours = self.find(issue.id)
            if new := ours.lacks(issue.entries) if ours else issue.entries:
                changed.append(ours.joined(issue) if ours else issue)
                count += len(new)
        if changed:
            self.put(*changed)
        return count

    def delete(self, issue_id: str, entries: Iterable[SavedOutfit]) -> None:
        going = {entry.identity for entry in entries}
        if issue := self.find(issue_id):
            staying = tuple(entry for entry in issue.entries if entry.identity not in going)
            self.put(replace(issue, entries=staying))

    def is_damaged(self) -> bool:
        """Whether anything read so far is unreadable, or was until it was set aside."""
        return self._front().was_damaged or bool(self._cabinet.unreadable)

    def set_damage_aside(self) -> None:
        front = replace(self._front(), labels=self._labels(), was_damaged=False)
        for name in self._cabinet.unreadable - {FRONT}:
            self._cabinet.write(name, Drawer())
        self._cabinet.write(FRONT, front)

    def _front(self) -> Drawer:
        front = self._cabinet.read(FRONT)
        if front == Drawer():
            return Drawer(labels=self._labels(), was_damaged=FRONT in self._cabinet.unreadable)
        return front

    def _labels(self) -> tuple[Label, ...]:
        labels = (label_for(name, self._cabinet.read(name)) for name in DRAWERS)
        return tuple(label for label in labels if label.outfits)

    def _drawer_of(self, issue_id: str) -> Drawer:
        return self._cabinet.read(drawer_for(issue_id))

    def _thinned(self, front: Drawer) -> Drawer:
        """File the issues that the first two pages don't need: one page is slack for deleting."""
        shown, older = 0, []
        for issue in _newest_first(front.issues):
            if shown >= 2 * PAGE_SIZE:
                older.append(issue)
            shown += len(issue.entries)
        for name, group in _by_drawer(older).items():
            filed = front if self._store.trouble else self._filed(front, name, group)
            # If the device refused the drawer, the front must go on holding its issues.
            if not self._store.trouble:
                front = replace(filed, issues=_without(filed.issues, group))
        return front

    def _filed(self, front: Drawer, name: str, issues: Sequence[OutfitGroup]) -> Drawer:
        drawer = self._with(self._cabinet.read(name), issues)
        was_damaged = front.was_damaged or name in self._cabinet.unreadable
        self._cabinet.write(name, drawer)
        labels = (*(each for each in front.labels if each.drawer != name), label_for(name, drawer))
        return Drawer(front.issues, labels, was_damaged)

    def _with(self, drawer: Drawer, added: Sequence[OutfitGroup]) -> Drawer:
        # An emptied issue stays as long as its game does, which would otherwise fill it again.
        issues = (*added, *_without(drawer.issues, added))
        needed = (i for i in issues if i.entries or self._store.text(SAVED_GAMES.kind, i.id))
        return replace(drawer, issues=tuple(needed))


def adopt(store: DocumentStore, text: str) -> int:
    """Add the outfits in a backup's drawer that aren't here. A drawer that won't fit is refused."""
    lookbook, issues = Lookbook(store), DRAWER_SHELF.read(text).issues
    new = 0
    for issue in issues:
        ours = lookbook.find(issue.id)
        if ours and ours.source != issue.source:
            raise BadSave("impossible", what="game")
        new += len(ours.lacks(issue.entries) if ours else issue.entries)
    if new > lookbook.room():
        raise BadSave("lookbook_full", most=MOST_OUTFITS)
    return lookbook.add(*issues)


def _by_drawer(issues: Iterable[OutfitGroup]) -> dict[str, list[OutfitGroup]]:
    groups: dict[str, list[OutfitGroup]] = {}
    for issue in issues:
        groups.setdefault(drawer_for(issue.id), []).append(issue)
    return groups


def _without(
    issues: Iterable[OutfitGroup], others: Iterable[OutfitGroup]
) -> tuple[OutfitGroup, ...]:
    ids = {issue.id for issue in others}
    return tuple(issue for issue in issues if issue.id not in ids)


def _newest_first(issues: Iterable[OutfitGroup]) -> list[OutfitGroup]:
    return sorted(issues, key=lambda issue: (issue.added_at, issue.id), reverse=True)
