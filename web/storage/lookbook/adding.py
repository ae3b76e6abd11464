"""How outfits get into the lookbook: from a game, the studio or a challenge."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, zip_longest

from game.saves.fingerprint import fingerprint
from web.storage.lookbook.book import Lookbook
from web.storage.looks import CHALLENGES, STUDIO, Look, OutfitGroup, Place, SavedOutfit
from web.storage.players import GUEST, Person
from web.storage.versions import edited


def still_to_keep(lookbook: Lookbook, group: OutfitGroup) -> OutfitGroup:
    """With only the outfits that are neither in the lookbook nor deleted from it."""
    if (ours := lookbook.find(group.id)) is None:
        return group
    here = {each.id for each in ours.outfits}
    wanted = (e for e in group.outfits if e.id not in here and e.round not in ours.closed_rounds)
    return replace(group, outfits=tuple(each for each in wanted if not ours.was_deleted(each)))


def add_outfits(lookbook: Lookbook, group: OutfitGroup) -> bool:
    """As many of those still to keep as there is room for. Says whether that is all of them."""
    wanted = still_to_keep(lookbook, group).outfits if group.outfits else ()
    fitting = wanted[: lookbook.room()] if wanted else ()
    if fitting:
        ours = lookbook.find(group.id) or replace(group, outfits=())
        lookbook.put(joined_heading(ours, group).with_outfits(fitting))
    return fitting == wanted


def joined_heading(ours: OutfitGroup, theirs: OutfitGroup) -> OutfitGroup:
    """Our outfits, with the later date and with every designer whom either copy knows."""
    seats = zip_longest(ours.who, theirs.who, fillvalue=GUEST)
    who = tuple(other if own == GUEST else own for own, other in seats)
    return replace(ours, added_at=max(ours.added_at, theirs.added_at), who=who)


def studio_group(
    lookbook: Lookbook, look: Look, now: int, designer: Person | None = None
) -> OutfitGroup:
    """One new outfit, to add to those that its designer has made today."""
    group_id, who = _studio_id(designer, now), (designer.id,) if designer else ()
    look = replace(look, designer=designer.name) if designer else look
    return OutfitGroup(group_id, STUDIO, now, (_new_outfit(lookbook, group_id, look, now),), who)


def studio_twin(
    lookbook: Lookbook, look: Look, related: Sequence[Place], now: int, designer: Person | None
) -> Place | None:
    """Where this very outfit is already, among those related to it or its designer's of today."""
    today = lookbook.find(group_id := _studio_id(designer, now))
    todays = [(group_id, each.id) for each in today.outfits] if today else []
    for place in (*reversed(related), *todays):
        if (saved := lookbook.outfit_at(place)) and saved.look.is_same_design(look):
            return place
    return None


def replace_outfit(lookbook: Lookbook, place: Place, look: Look) -> None:
    """It keeps its name and its heart."""
    if saved := lookbook.outfit_at(place):
        reworked = replace(saved.look, outfit=look.outfit, theme=look.theme)
        version = edited(saved.version, look.design)
        lookbook.change(place[0], replace(saved, look=reworked, version=version))


def challenge_group(
    lookbook: Lookbook, person_id: str, challenge_id: str, look: Look, now: int
) -> OutfitGroup:
    """A player's new best, to add to today's. It has no outfit if it has replaced an earlier one.

    That is today's best at the same challenge, unless it has been given a heart or a name.
    """
    group_id, start = _todays_id(f"best-{fingerprint(person_id)}", now), fingerprint(challenge_id)
    group, today = OutfitGroup(group_id, CHALLENGES, now, (), (person_id,)), lookbook.find(group_id)
    for each in today.outfits if today else ():
        if each.id.startswith(start) and not each.favourite and not each.look.name:
            replace_outfit(lookbook, (group_id, each.id), look)
            return group
    return group.with_outfits([_new_outfit(lookbook, group_id, look, now, start)])


def _new_outfit(
    lookbook: Lookbook, group_id: str, look: Look, now: int, start: str = ""
) -> SavedOutfit:
    """Its id is one that no outfit of the group has, or had before it was deleted."""
    group = lookbook.find(group_id)
    taken = {*(e.id for e in group.outfits), *(e.origin for e in group.deleted)} if group else set()
    ids = (start + fingerprint(now, attempt, *look.design) for attempt in count())
    return SavedOutfit(next(each for each in ids if each not in taken), look)


def _studio_id(designer: Person | None, now: int) -> str:
    return _todays_id(f"{STUDIO}-{fingerprint(designer.id)}" if designer else STUDIO, now)


def _todays_id(start: str, now: int) -> str:
    return "{}-{}-{}-{}".format(start, *time.localtime(now // 1000))
