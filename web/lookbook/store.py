"""Reads and changes the stored lookbook. Each call looks afresh, so another tab's work is kept."""

from collections.abc import Iterable
from dataclasses import replace

from game import BadSave
from game.saves import document
from web.app import App
from web.lookbook.looks import Entry, Issue
from web.lookbook.parts import (
    DRAWERS,
    FRONT,
    MOST_OUTFITS,
    PARTS,
    Part,
    drawer_for,
    label_for,
    outfits_in,
)
from web.storage.games import SAVED_GAMES
from web.storage.vault import Vault

PAGE_SIZE = 12

# By name, the text that was last read or written and what it holds: None if it is unreadable.
_known: dict[str, tuple[str, Part | None]] = {}


class Lookbook:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._met_damage = False

    def count(self) -> int:
        front = self._front()
        return outfits_in(front.issues) + sum(label.outfits for label in front.labels)

    def room(self) -> int:
        return max(0, MOST_OUTFITS - self.count())

    def issues(self, at_least: int = MOST_OUTFITS) -> list[Issue]:
        """Newest first. The drawers stay shut if the front has `at_least` of the newest outfits."""
        front = self._front()
        filed_until = max((label.newest for label in front.labels), default=-1)
        found = tuple(issue for issue in front.issues if issue.added_at > filed_until)
        if outfits_in(found) < at_least:
            parts = [*(self._read(name) or Part() for name in DRAWERS), front]
            found = tuple({issue.id: issue for part in parts for issue in part.issues}.values())
        return _newest_first(issue for issue in found if issue.entries)

    def find(self, issue_id: str) -> Issue | None:
        return _among(self._front(), issue_id) or _among(self._read(drawer_for(issue_id)), issue_id)

    def put(self, issue: Issue) -> None:
        """Store an issue in place of any with its id."""
        front = self._front()
        if not _among(front, issue.id) and _among(self._read(drawer_for(issue.id)), issue.id):
            front = self._filed(front, issue)
        else:
            front = self._thinned(self._with(front, issue))
        self._write_front(front)

    def add(self, issue: Issue) -> int:
        """Store the outfits of this issue that aren't there yet, and count them."""
        ours = self.find(issue.id)
        new = ours.lacks(issue.entries) if ours else issue.entries
        if new:
            self.put(ours.joined(issue) if ours else issue)
        return len(new)

    def delete(self, issue_id: str, entries: Iterable[Entry]) -> None:
        going = {entry.identity for entry in entries}
        if issue := self.find(issue_id):
            staying = tuple(entry for entry in issue.entries if entry.identity not in going)
            self.put(replace(issue, entries=staying))

    def is_damaged(self) -> bool:
        """Whether anything read so far was unreadable, now or before it was set aside."""
        return self._front().was_damaged or self._met_damage

    def set_damage_aside(self) -> None:
        front = self._front()
        for name in DRAWERS:
            if self._read(name) is None:
                self._write(name, Part())
                front = replace(front, labels=tuple(x for x in front.labels if x.drawer != name))
        self._write(FRONT, replace(front, was_damaged=False))
        self._met_damage = False

    def _front(self) -> Part:
        if front := self._read(FRONT, missing=None):
            return front
        drawers = {name: self._read(name) for name in DRAWERS}
        return Part(labels=tuple(label_for(n, p) for n, p in drawers.items() if p and p.issues))

    def _thinned(self, front: Part) -> Part:
        """File the issues that the first two pages don't need: one page is slack for deleting."""
        shown = 0
        for issue in _newest_first(front.issues):
            if shown >= 2 * PAGE_SIZE and not self._vault.trouble:
                filed = self._filed(front, issue)
                # If the device refused the drawer, the front must go on holding the issue.
                if not self._vault.trouble:
                    front = replace(filed, issues=_without(filed, issue.id))
            shown += len(issue.entries)
        return front

    def _filed(self, front: Part, issue: Issue) -> Part:
        name = drawer_for(issue.id)
        drawer = self._with(self._read(name) or Part(), issue)
        self._write(name, drawer)
        labels = (label for label in front.labels if label.drawer != name)
        return replace(front, labels=(*labels, label_for(name, drawer)))

    def _with(self, part: Part, issue: Issue) -> Part:
        # An emptied issue stays as long as its game does, which would otherwise fill it again.
        issues = (issue, *_without(part, issue.id))
        needed = (i for i in issues if i.entries or self._vault.text(SAVED_GAMES.kind, i.id))
        return replace(part, issues=tuple(needed))

    def _write_front(self, front: Part) -> None:
        self._write(FRONT, replace(front, was_damaged=front.was_damaged or self._met_damage))

    def _read(self, name: str, missing: Part | None = Part()) -> Part | None:  # noqa: B008
        stored = self._vault.text(PARTS.kind, name)
        if stored is None:
            return missing
        if name not in _known or _known[name][0] != stored:
            try:
                _known[name] = stored, PARTS.read(stored)
            except BadSave:
                _known[name] = stored, None
        self._met_damage |= _known[name][1] is None
        return _known[name][1]

    def _write(self, name: str, part: Part) -> None:
        if self._read(name) is None:
            self._vault.set_aside(self._vault.text(PARTS.kind, name) or "")
        stored = document.write(PARTS.kind, part)
        self._vault.write(PARTS.kind, name, stored)
        _known[name] = stored, part


def adopt(app: App, name: str, text: str) -> int:
    """Add the outfits in a backup's part that aren't here. A part that won't fit is refused."""
    lookbook, issues = Lookbook(app.vault), PARTS.read(text).issues
    new = 0
    for issue in issues:
        ours = lookbook.find(issue.id)
        if ours and ours.source != issue.source:
            raise BadSave("impossible", what="game")
        new += len(ours.lacks(issue.entries) if ours else issue.entries)
    if new > lookbook.room():
        raise BadSave("lookbook_full", most=MOST_OUTFITS)
    return sum(map(lookbook.add, issues))


def _among(part: Part | None, issue_id: str) -> Issue | None:
    return next((issue for issue in part.issues if issue.id == issue_id), None) if part else None


def _without(part: Part, issue_id: str) -> tuple[Issue, ...]:
    return tuple(issue for issue in part.issues if issue.id != issue_id)


def _newest_first(issues: Iterable[Issue]) -> list[Issue]:
    return sorted(issues, key=lambda issue: (issue.added_at, issue.id), reverse=True)
