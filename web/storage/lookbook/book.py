"""Reads and writes the lookbook's groups, in an order that a crash at any write can't spoil."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game import BadSave
from web.storage.documents import DocumentStore
from web.storage.lookbook.chunks import (
    CHUNKS,
    FRONT,
    LOOKBOOK,
    MOST_OUTFITS,
    ChunkSummary,
    LookbookChunk,
    chunk_for,
    outfits_in,
    summary_of,
)
from web.storage.looks import OutfitGroup, Place, SavedOutfit

PAGE_SIZE = 12


class Lookbook:
    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self._unreadable: set[str] = set()

    def count(self) -> int:
        front = self._read(FRONT)
        return outfits_in(front.groups) + sum(each.outfits for each in self._summaries(front))

    def room(self) -> int:
        return max(0, MOST_OUTFITS - self.count())

    def groups(self, at_least: int = MOST_OUTFITS) -> list[OutfitGroup]:
        """Newest first. No chunk is read if the front has `at_least` of the newest outfits."""
        front = self._read(FRONT)
        filed_until = max((e.newest for e in self._summaries(front) if e.outfits), default=-1)
        found = [group for group in front.groups if group.added_at > filed_until]
        if outfits_in(found) < at_least:
            found = [*front.groups, *(g for name in CHUNKS for g in self._filed(front, name))]
        return _newest_first(group for group in found if group.outfits)

    def find(self, group_id: str) -> OutfitGroup | None:
        return self._read(FRONT).group(group_id) or self._read(chunk_for(group_id)).group(group_id)

    def outfit_at(self, place: Place) -> SavedOutfit | None:
        group = self.find(place[0])
        return group.outfit(place[1]) if group else None

    def put(self, *groups: OutfitGroup) -> None:
        """In place of any with their ids."""
        front = self._read(FRONT)
        filed = [each for each in groups if not front.group(each.id) and self.find(each.id)]
        newest, older = _split([*_without(groups, filed), *_without(front.groups, groups)])
        # With no room for a second copy, older groups stay in the front.
        moving = _by_chunk([*filed, *(() if self._store.trouble else older)])
        if changing := {name for name, each in moving.items() if _without(each, front.groups)}:
            # So that a crash leaves no summary that is out of date.
            unsure = tuple(each for each in front.summaries if each.chunk not in changing)
            self._write_front(replace(front, summaries=unsure))
        for name, each in moving.items():
            self._write(name, LookbookChunk((*each, *_without(self._read(name).groups, each))))
        is_refused = bool(self._store.trouble)
        front = replace(self._read(FRONT), groups=(*newest, *(older if is_refused else ())))
        sure = tuple(each for each in front.summaries if each.chunk not in moving)
        front = replace(front, summaries=sure)
        self._write_front(replace(front, summaries=sure if is_refused else self._summaries(front)))

    def change(self, group_id: str, saved: SavedOutfit) -> None:
        if group := self.find(group_id):
            self.put(group.with_outfits([saved]))

    def delete(self, group_id: str, outfits: Iterable[SavedOutfit]) -> None:
        if group := self.find(group_id):
            self.put(group.without(outfits))

    def is_damaged(self) -> bool:
        """Whether anything read so far is unreadable, or was until it was set aside."""
        return self._read(FRONT).was_damaged or bool(self._unreadable)

    def set_damage_aside(self) -> None:
        for name in sorted(self._unreadable - {FRONT}):
            self._write(name, LookbookChunk())
        front = LookbookChunk(self._read(FRONT).groups)
        self._store.put(LOOKBOOK, replace(front, summaries=self._summaries(front)), FRONT)

    def _summaries(self, front: LookbookChunk) -> tuple[ChunkSummary, ...]:
        known = {each.chunk: each for each in front.summaries}
        return tuple(known.get(n) or summary_of(n, self._filed(front, n)) for n in CHUNKS)

    def _filed(self, front: LookbookChunk, name: str) -> tuple[OutfitGroup, ...]:
        return _without(self._read(name).groups, front.groups)

    def _read(self, name: str) -> LookbookChunk:
        """One that is missing or unreadable reads as empty."""
        self._unreadable.discard(name)
        try:
            return self._store.get(LOOKBOOK, name) or LookbookChunk()
        except BadSave:
            self._unreadable.add(name)
            return LookbookChunk(was_damaged=True)

    def _write(self, name: str, chunk: LookbookChunk) -> None:
        if name in self._unreadable:
            self._write_front(replace(self._read(FRONT), was_damaged=True))
        self._store.put(LOOKBOOK, chunk, name)
        self._unreadable.discard(name)

    def _write_front(self, front: LookbookChunk) -> None:
        self._store.put(LOOKBOOK, front, FRONT)
        self._unreadable.discard(FRONT)


def _split(groups: Iterable[OutfitGroup]) -> tuple[list[OutfitGroup], list[OutfitGroup]]:
    """Those that the first two pages need, and the rest. One page is slack for deleting."""
    newest: list[OutfitGroup] = []
    older: list[OutfitGroup] = []
    shown = 0
    for group in _newest_first(groups):
        (newest if shown < 2 * PAGE_SIZE else older).append(group)
        shown += len(group.outfits)
    return newest, older


def _by_chunk(groups: Iterable[OutfitGroup]) -> dict[str, list[OutfitGroup]]:
    chunks: dict[str, list[OutfitGroup]] = {}
    for group in groups:
        chunks.setdefault(chunk_for(group.id), []).append(group)
    return chunks


def _without(
    groups: Iterable[OutfitGroup], others: Sequence[OutfitGroup]
) -> tuple[OutfitGroup, ...]:
    ids = {group.id for group in others}
    return tuple(group for group in groups if group.id not in ids)


def _newest_first(groups: Iterable[OutfitGroup]) -> list[OutfitGroup]:
    return sorted(groups, key=lambda group: (group.added_at, group.id), reverse=True)
