"""Who sat down to each game last, and with which options."""

from collections.abc import Callable
from dataclasses import dataclass

from game import BadSave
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
    "table",
    FilledIn,
    lambda kept: require_possible(len(kept.players) <= 6, "players"),
    may_make_room=True,
)


def last_table(
    store: DocumentStore,
    game: str = ANY_GAME,
    check: Callable[[FilledIn], None] = lambda table: None,
) -> FilledIn | None:
    """`check` raises `BadSave` for one that doesn't suit the game, and then there is none."""
    try:
        if table := store.get(LAST_TABLES, game):
            check(table)
    except BadSave:
        return None
    return table


def keep_last_table(store: DocumentStore, game: str, table: FilledIn) -> None:
    store.put(LAST_TABLES, table, game)
