"""Who is playing on a phone, since a reload of the tablet ends every link."""

from dataclasses import dataclass

from game.saves.migrations.format_2 import id_of_old_name
from web.storage.documents import DocumentStore, DocumentType
from web.storage.drafts import UNFINISHED
from web.storage.players import roster_in

_AN_EVENING_MS = 12 * 60 * 60 * 1000


@dataclass(frozen=True, slots=True)
class LinkedPlayers:
    ids: frozenset[str]
    at: int


_LINKED, _NAME = DocumentType(UNFINISHED, LinkedPlayers), "phones"


def linked_players(store: DocumentStore, now: int) -> frozenset[str]:
    """Yesterday's don't count."""
    kept = store.find(_LINKED, _NAME)
    return kept.ids if kept and now - kept.at < _AN_EVENING_MS else frozenset()


def keep_linked_players(store: DocumentStore, ids: frozenset[str], now: int) -> None:
    if ids:
        store.put(_LINKED, LinkedPlayers(ids, now), _NAME)
    else:
        store.remove(UNFINISHED, _NAME)


def find_old_linked_players(store: DocumentStore) -> None:
    """For the upgrade. Format 2 stored their names, and the roster has the ids of those."""
    if kept := store.find(_LINKED, _NAME):
        ids = {id_of_old_name(each.name): each.id for each in roster_in(store).people}
        keep_linked_players(store, frozenset(ids.get(each, each) for each in kept.ids), kept.at)
