"""Saved games. The home screen lists them without importing any game's rules."""

from dataclasses import dataclass, field

from game import GAMES
from game.errors import require_possible
from game.saves.codec import OPTIONAL, Json
from web.storage.documents import DocumentStore, DocumentType
from web.storage.records import latest_in
from web.storage.seats import Player

MOST_BEATS = 8


@dataclass(frozen=True, slots=True)
class Show:
    """How far everyone has watched. The rules deal again at once, while the reveal goes on."""

    rounds_closed: int = 0
    # Within a reveal, a runway, or what follows the results.
    step: int = 0
    # The round and turn on show, while Trendy's review steps through the game.
    replaying: tuple[int, int] | None = None
    # Within the step: see `web.play.show`.
    beat: int = field(default=0, metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class SavedGame:
    game: str
    players: tuple[Player, ...]
    revision: int
    played_at: int  # milliseconds since 1970
    finished: bool
    show: Show
    # These have each game's own types: see `web.table.kind`.
    options: Json
    state: Json
    work: tuple[Json, ...]  # by seat
    # By seat, how much of the timer it has used on its present task.
    seconds_used: tuple[int, ...] = field(default=(), metadata=OPTIONAL)


def _check_heading(saved: SavedGame) -> None:
    require_possible(saved.game in GAMES, "game")
    require_possible(2 <= len(saved.players) <= 6, "players")
    require_possible(saved.revision >= 0 and 0 <= saved.played_at < 2**47, "time")


SAVED_GAMES = DocumentType("game", SavedGame, _check_heading)


def unrecorded_games(store: DocumentStore) -> dict[str, SavedGame | None]:
    """Those that aren't in the records, by id, the last played first. None is unreadable."""
    recorded = {game_id for _, game_id in latest_in(store).whole}
    names = (name for name in store.names(SAVED_GAMES.kind) if name not in recorded)
    found = [(name, store.find(SAVED_GAMES, name)) for name in names]
    return dict(sorted(found, key=lambda entry: -entry[1].played_at if entry[1] else 0))


def read_game(store: DocumentStore, game_id: str) -> SavedGame | None:
    """Raises `BadSave` if it is stored but unreadable."""
    return store.get(SAVED_GAMES, game_id)


def find_game(store: DocumentStore, game_id: str) -> SavedGame | None:
    return store.find(SAVED_GAMES, game_id)


def delete_game(store: DocumentStore, game_id: str) -> None:
    store.remove(SAVED_GAMES.kind, game_id)
