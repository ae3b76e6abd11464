"""The lookbook as one run of outfits, newest group first, as far as the page has asked to see."""

import re
from dataclasses import replace
from typing import NamedTuple

from game import GAMES
from game.listings import LISTINGS
from game.saves.fingerprint import fingerprint
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import MOST_OUTFITS
from web.storage.looks import CHALLENGES, STUDIO, Look, OutfitGroup, SavedOutfit
from web.storage.players import Person, Roster

SOURCES = (*(key for key in LISTINGS if LISTINGS[key].is_fashion), CHALLENGES, STUDIO)


class Listed(NamedTuple):
    group: OutfitGroup
    saved: SavedOutfit
    # None unless it is one of the device's players.
    designer: Person | None = None

    @property
    def key(self) -> str:
        """Names it in a control."""
        return fingerprint(self.group.id, self.saved.id)

    @property
    def look(self) -> Look:
        """Under its designer's present name."""
        look = self.saved.look
        return replace(look, designer=self.designer.name) if self.designer else look


class Filter(NamedTuple):
    """An empty one lets everything through."""

    only_favourites: bool = False
    person: str = ""
    source: str = ""


def address_of(page: int, wanted: Filter) -> str:
    """So that Back and a reload find the same page. An id may be in any script."""
    parts = (
        page and f"page-{page + 1}",
        wanted.only_favourites and "favourites",
        wanted.source,
        wanted.person and fingerprint(wanted.person),
    )
    return "/".join(["lookbook", *(each for each in parts if isinstance(each, str) and each)])


def read_address(rest: str, roster: Roster) -> tuple[int, Filter]:
    """What it doesn't recognise, it leaves out."""
    parts, page = rest.split("/"), re.match(r"page-([1-9][0-9]{0,3})\b", rest)
    person = next((each.id for each in roster.people if fingerprint(each.id) in parts), "")
    source = next((each for each in SOURCES if each in parts), "")
    return int(page[1]) - 1 if page else 0, Filter("favourites" in parts, person, source)


class Browsing:
    def __init__(self, lookbook: Lookbook, roster: Roster, wanted: Filter) -> None:
        self._lookbook, self._roster, self.wanted = lookbook, roster, wanted
        # An outfit that loses its heart stays in sight, so that a slip is easily put right.
        self.spared: set[tuple[str, str]] = set()

    def as_far_as(self, count: int) -> tuple[list[Listed], int]:
        """At least the first `count` if there are so many, and how many there are in all."""
        is_filtered = any(self.wanted)
        groups = self._lookbook.groups(MOST_OUTFITS if is_filtered else count)
        run = [each for group in groups for each in self.shown_of(group)]
        is_whole = is_filtered or len(run) < count
        return run, len(run) if is_whole else max(len(run), self._lookbook.count())

    def shown_of(self, group: OutfitGroup) -> list[Listed]:
        """A game reads from its first round, and a day from its latest outfit."""
        if self.wanted.source not in ("", group.source):
            return []
        people = dict(enumerate(map(self._roster.known_as, group.who)))
        outfits = group.outfits if group.source in GAMES else group.outfits[::-1]
        listed = (Listed(group, each, people.get(each.look.seat)) for each in outfits)
        return list(filter(self._is_wanted, listed))

    def _is_wanted(self, listed: Listed) -> bool:
        if self.wanted.person not in ("", listed.designer and listed.designer.id):
            return False
        is_loved = listed.saved.favourite or (listed.group.id, listed.saved.id) in self.spared
        return is_loved or not self.wanted.only_favourites
