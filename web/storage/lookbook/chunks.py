"""How the lookbook is stored: a front with the newest groups, and twelve chunks for the rest.

So there are never more than thirteen keys to list, the first page reads only the front, and a
change rewrites little. A group's id says which chunk is its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

from game.errors import require_possible
from game.fashion.save_checks import all_different
from web.storage.documents import DocumentType
from web.storage.lookbook.checks import check_group
from web.storage.looks import OutfitGroup
from web.storage.records import LAST_MOMENT

FRONT = "front"
CHUNKS = tuple(str(number) for number in range(12))
# Even with the longest names and themes, this many take about half of Safari's 5 MB.
MOST_OUTFITS = 1500


@dataclass(frozen=True, slots=True)
class ChunkSummary:
    """What the front knows of a chunk. A chunk that has none must be read."""

    chunk: str
    outfits: int
    newest: int


@dataclass(frozen=True, slots=True)
class LookbookChunk:
    """Only the front has the last two. A group in the front hides any copy of it in a chunk."""

    groups: tuple[OutfitGroup, ...] = ()
    summaries: tuple[ChunkSummary, ...] = ()
    # Something unreadable has been set aside, and the players haven't yet dismissed the news.
    was_damaged: bool = False

    def group(self, group_id: str) -> OutfitGroup | None:
        return next((group for group in self.groups if group.id == group_id), None)


def _check(chunk: LookbookChunk) -> None:
    require_possible(all_different(group.id for group in chunk.groups), "game")
    for group in chunk.groups:
        check_group(group)
    require_possible(all_different(each.chunk for each in chunk.summaries), "outfits")
    for each in chunk.summaries:
        is_possible = 0 <= each.outfits <= MOST_OUTFITS and 0 <= each.newest < LAST_MOMENT
        require_possible(each.chunk in CHUNKS and is_possible, "outfits")


LOOKBOOK = DocumentType("lookbook", LookbookChunk, _check, may_make_room=True)


def chunk_for(group_id: str) -> str:
    return CHUNKS[crc32(group_id.encode()) % len(CHUNKS)]


def summary_of(name: str, groups: tuple[OutfitGroup, ...]) -> ChunkSummary:
    newest = max((group.added_at for group in groups if group.outfits), default=0)
    return ChunkSummary(name, outfits_in(groups), newest)


def outfits_in(groups: Iterable[OutfitGroup]) -> int:
    return sum(len(group.outfits) for group in groups)
