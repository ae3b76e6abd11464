"""What the lookbook holds: looks, gathered into an issue for each game or day in the studio."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.saves.codec import OPTIONAL

Source = Literal["dress_for_the_occasion", "editors_request", "design_team", "studio"]
LONGEST_OUTFIT_NAME = 40


@dataclass(frozen=True, slots=True)
class Guessed:
    right: int
    of: int


@dataclass(frozen=True, slots=True)
class Judged:
    won: bool


@dataclass(frozen=True, slots=True)
class Matched:
    right: bool


@dataclass(frozen=True, slots=True)
class Look:
    """A studio look has no designer or result, and may have no theme."""

    outfit: Outfit
    theme: Theme | None = None
    designer: str = ""
    seat: int = 0
    result: Guessed | Judged | Matched | None = None
    # Its own, which stands in place of the theme.
    name: str = field(default="", metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class SavedOutfit:
    look: Look
    round: int = 0
    favourite: bool = False

    @property
    def identity(self) -> tuple[int, Look]:
        return self.round, replace(self.look, name="") if self.look.name else self.look


@dataclass(frozen=True, slots=True)
class OutfitGroup:
    id: str
    source: Source
    added_at: int  # when it last gained a look, in milliseconds since 1970
    # Every round that has been kept, even if its looks have been deleted since.
    rounds: frozenset[int]
    entries: tuple[SavedOutfit, ...]
    # By seat, as in a game's result. Older issues have only their designers' names.
    who: tuple[str, ...] = field(default=(), metadata=OPTIONAL)

    def lacks(self, entries: tuple[SavedOutfit, ...]) -> tuple[SavedOutfit, ...]:
        here = {entry.identity for entry in self.entries}
        return tuple(entry for entry in entries if entry.identity not in here)

    def with_look(self, entry: SavedOutfit, look: Look) -> "OutfitGroup":
        """In that entry's place. If another entry is now the same, the two become one."""
        changed = replace(entry, look=look)
        twin = next(
            (e for e in self.entries if e != entry and e.identity == changed.identity), None
        )
        changed = replace(changed, favourite=entry.favourite or bool(twin and twin.favourite))
        entries = (changed if each == entry else each for each in self.entries if each != twin)
        return replace(self, entries=tuple(entries))

    def joined(self, other: "OutfitGroup") -> "OutfitGroup":
        """With the other's looks that this one lacks. Its own stay as they are."""
        entries = sorted(self.entries + self.lacks(other.entries), key=lambda entry: entry.round)
        added_at, rounds = max(self.added_at, other.added_at), self.rounds | other.rounds
        who = self.who or other.who
        if any(entry.look.seat >= len(who) for entry in entries):
            who = ()
        return replace(self, added_at=added_at, rounds=rounds, entries=tuple(entries), who=who)
