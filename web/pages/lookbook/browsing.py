"""The lookbook as one run of outfits, newest issue first, as far as the page has asked to see."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import MOST_OUTFITS
from web.storage.looks import Look, OutfitGroup, SavedOutfit
from web.storage.players import Person, Roster, id_of_old_name


class Listed(NamedTuple):
    issue: OutfitGroup
    entry: SavedOutfit
    # None for the studio, a guest or a computer.
    designer: Person | None = None

    @property
    def mark(self) -> str:
        return mark_of(self.issue.id, self.entry)

    @property
    def look(self) -> Look:
        """Under its designer's present name."""
        look = self.entry.look
        return replace(look, designer=self.designer.name) if self.designer else look

    def is_same(self, other: "Listed") -> bool:
        return self.issue.id == other.issue.id and self.entry.identity == other.entry.identity


def mark_of(issue_id: str, entry: SavedOutfit) -> str:
    """Names an outfit in a control or an address, and still means it after other changes."""
    return f"{crc32(repr((issue_id, entry.identity)).encode()):x}"


class Filter(NamedTuple):
    """An empty one lets everything through."""

    only_favourites: bool = False
    person: str = ""
    source: str = ""


class Browsing:
    def __init__(self, lookbook: Lookbook, roster: Roster, wanted: Filter) -> None:
        self._lookbook, self._roster, self.wanted = lookbook, roster, wanted
        # An outfit that loses its heart stays in sight, so that a slip is easily put right.
        self.spared: list[Listed] = []

    def as_far_as(self, count: int) -> tuple[list[Listed], int]:
        """At least the first `count` if there are so many, and how many there are in all."""
        is_filtered = any(self.wanted)
        issues = self._lookbook.issues(MOST_OUTFITS if is_filtered else count)
        run = [each for issue in issues for each in self.shown_of(issue)]
        is_whole = is_filtered or len(run) < count
        return run, len(run) if is_whole else max(len(run), self._lookbook.count())

    def shown_of(self, issue: OutfitGroup) -> list[Listed]:
        """A game reads from its first round, and a day in the studio from its latest outfit."""
        if self.wanted.source not in ("", issue.source):
            return []
        if issue.source == "studio":
            return list(filter(self._is_wanted, (Listed(issue, e) for e in issue.entries[::-1])))
        names = {entry.look.seat: entry.look.designer for entry in issue.entries}
        designers = {
            seat: self._roster.known_as(issue.who[seat] if issue.who else id_of_old_name(name))
            for seat, name in names.items()
        }
        listed = (Listed(issue, entry, designers[entry.look.seat]) for entry in issue.entries)
        return list(filter(self._is_wanted, listed))

    def _is_wanted(self, listed: Listed) -> bool:
        if self.wanted.person not in ("", listed.designer and listed.designer.id):
            return False
        is_loved = listed.entry.favourite or any(map(listed.is_same, self.spared))
        return is_loved or not self.wanted.only_favourites
