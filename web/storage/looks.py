"""What the lookbook holds: outfits, in a group for each game or day."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeAlias

from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from game.saves.codec import OPTIONAL, encode
from game.saves.fingerprint import fingerprint
from web.storage.versions import Deletion, Version, origin_of, was_deleted

# A group's source is one of these, or the key of its game.
STUDIO, CHALLENGES = "studio", "challenges"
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


Outcome: TypeAlias = Guessed | Judged | Matched
# The id of a group, and of an outfit in it.
Place: TypeAlias = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Look:
    """Only a game's has a result. The studio's may have no designer and no theme."""

    outfit: Outfit
    theme: Theme | None = None
    designer: str = ""
    seat: int = 0
    result: Outcome | None = None
    # Its own, which stands in place of the theme.
    name: str = field(default="", metadata=OPTIONAL)

    def is_same_design(self, other: "Look") -> bool:
        return (self.outfit, self.theme) == (other.outfit, other.theme)

    @property
    def design(self) -> tuple[object, object]:
        """As JSON."""
        return encode(self.outfit), self.theme and encode(self.theme)


@dataclass(frozen=True, slots=True)
class SavedOutfit:
    id: str
    look: Look
    round: int = 0
    favourite: bool = False
    # How often its name and its heart have been changed, so two copies can tell which is later.
    changes: tuple[int, int] = field(default=(0, 0), metadata=OPTIONAL)
    # Empty until it has been replaced by a reworking.
    version: Version = field(default=(), metadata=OPTIONAL)

    def named(self, name: str) -> "SavedOutfit":
        changes = self.changes[0] + (name != self.look.name), self.changes[1]
        return replace(self, look=replace(self.look, name=name), changes=changes)

    def with_heart_switched(self) -> "SavedOutfit":
        changes = self.changes[0], self.changes[1] + 1
        return replace(self, favourite=not self.favourite, changes=changes)


@lru_cache(maxsize=128)
def played_outfit(look: Look, round_number: int) -> SavedOutfit:
    """Its id follows from the game, so every device and every phone gives it the same one."""
    return SavedOutfit(fingerprint(round_number, look.seat, *look.design), look, round_number)


@dataclass(frozen=True, slots=True)
class OutfitGroup:
    """A game's has the id that all copies of that game share."""

    id: str
    source: str
    added_at: int  # when it last gained an outfit, in milliseconds since 1970
    outfits: tuple[SavedOutfit, ...]
    # By seat, as in a game's result.
    who: tuple[str, ...] = field(default=(), metadata=OPTIONAL)
    deleted: frozenset[Deletion] = field(default=frozenset(), metadata=OPTIONAL)
    # Rounds that were kept before deletions were recorded. Their game adds nothing to them.
    closed_rounds: frozenset[int] = field(default=frozenset(), metadata=OPTIONAL)

    def outfit(self, outfit_id: str) -> SavedOutfit | None:
        return next((each for each in self.outfits if each.id == outfit_id), None)

    def was_deleted(self, saved: SavedOutfit) -> bool:
        return was_deleted(self.deleted, origin_of(saved.id), saved.version)

    def with_outfits(self, added: Iterable[SavedOutfit]) -> "OutfitGroup":
        """Each in place of any with its id."""
        outfits = {each.id: each for each in (*self.outfits, *added)}.values()
        return replace(self, outfits=tuple(sorted(outfits, key=lambda each: each.round)))

    def without(self, going: Iterable[SavedOutfit]) -> "OutfitGroup":
        gone = {each.id: Deletion(origin_of(each.id), each.version) for each in going}
        staying = tuple(each for each in self.outfits if each.id not in gone)
        return replace(self, outfits=staying, deleted=self.deleted.union(gone.values()))
