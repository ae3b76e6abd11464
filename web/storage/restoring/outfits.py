"""Outfits that are missing are added. One that is here takes a later reworking, name or heart."""

from dataclasses import replace

from game import BadSave
from game.errors import require_possible
from web.storage.documents import DocumentStore
from web.storage.lookbook.adding import joined_heading
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import LOOKBOOK, MOST_OUTFITS, LookbookChunk
from web.storage.looks import OutfitGroup, SavedOutfit
from web.storage.restoring.report import Deleted, Report
from web.storage.versions import free_key, later_choice, matching_copy, origin_of


def merge_outfits(store: DocumentStore, report: Report, _name: str, theirs: LookbookChunk) -> None:
    """A group that the lookbook has no room for stays in the backup."""
    lookbook, changed = Lookbook(store), []
    room = before = lookbook.room()
    updated = 0
    for group in theirs.groups:
        ours = lookbook.find(group.id) or replace(group, outfits=(), deleted=frozenset())
        merged = _merged(ours, group, report)
        if (new := len(merged.outfits) - len(ours.outfits)) > room:
            report.refused.append(BadSave("lookbook_full", most=MOST_OUTFITS))
        elif merged != ours:
            changed.append(merged)
            room -= new
            updated += sum(_shown(each) != _shown(merged.outfit(each.id)) for each in ours.outfits)
    if changed:
        lookbook.put(*changed)
    report.added[LOOKBOOK.kind] += before - room
    report.updated[LOOKBOOK.kind] += updated


def _merged(ours: OutfitGroup, theirs: OutfitGroup, report: Report) -> OutfitGroup:
    require_possible(ours.source == theirs.source, "game")
    for saved in theirs.outfits:
        origin = origin_of(saved.id)
        copies = {each.id: each for each in ours.outfits if origin_of(each.id) == origin}
        if match := matching_copy(saved, copies, lambda a, b: a.look.is_same_design(b.look)):
            key, later = match
            ours = ours.with_outfits([_labelled(replace(later, id=key), copies[key], saved)])
        elif ours.was_deleted(saved) and report.holds_back(Deleted(LOOKBOOK.kind)):
            report.deleted_outfits += 1
        else:
            ours = ours.with_outfits([replace(saved, id=free_key(origin, copies.__contains__))])
    # Or the game, which may come with the backup, would add what was deleted from it there.
    deleted, closed = ours.deleted | theirs.deleted, ours.closed_rounds | theirs.closed_rounds
    return replace(joined_heading(ours, theirs), deleted=deleted, closed_rounds=closed)


def _labelled(saved: SavedOutfit, ours: SavedOutfit, theirs: SavedOutfit) -> SavedOutfit:
    renamed, name = later_choice(*((e.changes[0], e.look.name) for e in (ours, theirs)))
    switched, heart = later_choice(*((e.changes[1], e.favourite) for e in (ours, theirs)))
    # A game that parted in mid-round has two results for one outfit.
    result = min(ours.look.result, theirs.look.result, key=repr)
    look = replace(saved.look, name=name, result=result)
    return replace(saved, look=look, favourite=heart, changes=(renamed, switched))


def _shown(saved: SavedOutfit | None) -> object:
    return saved and (saved.look, saved.favourite)
