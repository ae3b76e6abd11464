"""A pack's later edit replaces the earlier. If it was edited on both devices, both are kept."""

import re
from dataclasses import replace

from web.storage.deletions import deletions_of
from web.storage.documents import DocumentStore
from web.storage.packs import PACKS, Pack, put_pack, stored_packs
from web.storage.restoring.report import Deleted, Report
from web.storage.versions import (
    edited,
    free_key,
    is_old,
    matching_copy,
    origin_of,
    usable_id,
    was_deleted,
)


class PackMerger:
    """It looks through the packs that are here once, and not once for each in the backup."""

    def __init__(self, store: DocumentStore) -> None:
        self._packs = stored_packs(store)

    def merge(self, store: DocumentStore, report: Report, pack_id: str, theirs: Pack) -> None:
        origin = origin_of(usable_id(pack_id))
        copies = {key: each for key, each in self._packs.items() if origin_of(key) == origin}
        if match := matching_copy(theirs, copies, lambda one, other: one.themes == other.themes):
            key, pack = match
            if pack is not theirs and pack is not copies[key] and pack.name != theirs.name:
                # Only the names differ, which is no reason to have the list twice.
                name = pack.name if is_old(theirs.version) else min(pack.name, theirs.name)
                pack = replace(pack, name=name, version=edited(pack.version, name))
        elif any(_is_copy_of(each, theirs) for each in self._packs.values()) or (
            was_deleted(deletions_of(store, PACKS.kind), origin, theirs.version)
            and (report.holds_back(Deleted(PACKS.kind, pack_id), theirs.name))
        ):
            return
        else:
            key, pack = free_key(origin, self._packs.__contains__), theirs
        if pack is not (was := self._packs.get(key)):
            put_pack(store, key, pack)
            self._packs[key] = pack
            (report.updated if was else report.added)[PACKS.kind] += pack != was


def _is_copy_of(ours: Pack, theirs: Pack) -> bool:
    """The same list saved on both devices. An earlier release gave a backup's copy a number."""
    return ours.themes == theirs.themes and _unnumbered(ours.name) == _unnumbered(theirs.name)


def _unnumbered(name: str) -> str:
    return re.sub(r" [0-9]+\Z", "", name)
