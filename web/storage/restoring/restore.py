"""Merges a backup into the store, a document at a step. It never deletes, and makes no room."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any

from game import BadSave
from web.storage.backup import read_backup
from web.storage.documents import UNREADABLE, DocumentStore, DocumentType, NoRoom
from web.storage.filling_in import Summarise
from web.storage.games import SAVED_GAMES
from web.storage.kinds import DOCUMENT_TYPES, PERSONAL
from web.storage.lookbook.chunks import FRONT, LOOKBOOK
from web.storage.packs import PACKS
from web.storage.players import ROSTER
from web.storage.records import RESULTS
from web.storage.restoring.games import GameMerger
from web.storage.restoring.outfits import merge_outfits
from web.storage.restoring.packs import PackMerger
from web.storage.restoring.players import merge_players
from web.storage.restoring.report import Report
from web.storage.restoring.stars import merge_best, merge_stars
from web.storage.scratch import scratch_store
from web.storage.settings import SETTINGS
from web.storage.stars import BESTS, STARS
from web.storage.texts import PREFIX
from web.storage.upgrade import upgrade

_Merge = Callable[[DocumentStore, Report, str, Any], None]


def restore(
    store: DocumentStore, data: bytes, summarise: Summarise, report: Report
) -> Iterator[int]:
    """Yields the percentage done. A file that is no backup raises `BadSave` at the first step."""
    theirs = scratch_store({f"{PREFIX}{e.kind}:{e.name}": e.text for e in read_backup(data)})
    for _ in upgrade(theirs):
        yield 0
    store.flush()
    games = GameMerger(store, summarise)
    merges: dict[str, _Merge] = {
        ROSTER.kind: merge_players,
        PACKS.kind: PackMerger(store).merge,
        STARS.kind: merge_stars,
        BESTS.kind: merge_best,
        LOOKBOOK.kind: merge_outfits,
        SAVED_GAMES.kind: games.merge_game,
        RESULTS.kind: games.merge_results,
    }
    if all(kind == SETTINGS.kind for kind, _ in store.places()):
        merges = {each.kind: partial(_add_if_missing, each) for each in PERSONAL} | merges
    order = list(merges)
    places = sorted(
        (each for each in theirs.places() if each[0] in merges or each[0] not in DOCUMENT_TYPES),
        key=lambda each: (
            order.index(each[0]) if each[0] in order else len(order),
            each[1] != FRONT,
        ),
    )
    sizes = [len(theirs.text(*each) or "") for each in places]
    whole = sum(sizes) or 1
    try:
        for (kind, name), done in zip(places, accumulate(sizes, initial=0), strict=False):
            yield 90 * done // whole
            with store.giving_nothing_up():
                _merge(store, report, merges.get(kind), theirs, kind, name)
        with suppress(NoRoom):
            for result, saved in sorted(games.finished, key=lambda each: -each[0].at):
                yield 95
                with store.giving_nothing_up():
                    games.keep_whole(store, report, result, saved)
        games.close_ended_games(store)
    except NoRoom:
        report.is_out_of_room = True


def _merge(
    store: DocumentStore,
    report: Report,
    merge: _Merge | None,
    theirs: DocumentStore,
    kind: str,
    name: str,
) -> None:
    try:
        if merge is None:
            raise BadSave("set_aside" if kind == UNREADABLE else "foreign")
        merge(store, report, name, theirs.get(DOCUMENT_TYPES[kind], name))
    except BadSave as error:
        report.refused.append(error)
        store.set_aside(theirs.text(kind, name) or "")


def _add_if_missing(
    of: DocumentType[Any], store: DocumentStore, report: Report, name: str, theirs: object
) -> None:
    if not store.has(of.kind, name):
        store.put(of, theirs, name)
        report.added[SETTINGS.kind] += of is SETTINGS
