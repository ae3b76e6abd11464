"""Who sat down to each game last, and with which options."""

from dataclasses import dataclass

from game.errors import require_possible
from game.saves.codec import Json
from web.storage.documents import DocumentStore, DocumentType
from web.storage.seats import Player

# In place of a game's key, for the last table of all.
ANY_GAME = ""


@dataclass(frozen=True, slots=True)
class FilledIn:
    """A set-up form. Its options have each game's own type."""

    players: tuple[Player, ...]
    options: Json


LAST_TABLES = DocumentType(
    "table", FilledIn, lambda kept: require_possible(len(kept.players) <= 6, "players")
)


def last_table(store: DocumentStore, game: str = ANY_GAME) -> FilledIn | None:
    return store.find(LAST_TABLES, game)


def keep_last_table(store: DocumentStore, game: str, table: FilledIn) -> None:
    store.put(LAST_TABLES, table, game)


def adopt(store: DocumentStore, game: str, text: str) -> int:
    """Only for a game that hasn't been played here. It is not worth counting."""
    theirs = LAST_TABLES.read(text)
    if store.find(LAST_TABLES, game) is None:
        store.put(LAST_TABLES, theirs, game)
    return 0
