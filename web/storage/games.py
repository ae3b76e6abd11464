"""Saved games. The home screen lists them without importing any game's rules."""

from dataclasses import dataclass, field, replace

from game import GAMES
from game.errors import require_possible
from game.saves.codec import OPTIONAL, Json
from web.storage.deletions import delete
from web.storage.documents import DocumentStore, DocumentType
from web.storage.records import latest_in
from web.storage.seats import Player
from web.storage.versions import Version, joined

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
    version: Version = field(default=(), metadata=OPTIONAL)
    # If the clock has been put back: the time that the game played before this one claims.
    played_after: int = field(default=0, metadata=OPTIONAL)

    @property
    def recency(self) -> int:
        return max(self.played_at, self.played_after + 1)

    @property
    def state_without_names(self) -> object:
        """For telling whether two copies have had the same play, since a name can be changed."""
        return self.state | {"players": None} if isinstance(self.state, dict) else None


def _check_heading(saved: SavedGame) -> None:
    require_possible(saved.game in GAMES, "game")
    require_possible(2 <= len(saved.players) <= 6, "players")
    require_possible(saved.revision >= 0 and 0 <= saved.played_at < 2**47, "time")
    require_possible(0 <= saved.show.rounds_closed < 10_000, "rounds")


SAVED_GAMES = DocumentType("game", SavedGame, _check_heading, may_make_room=True)


def unrecorded_games(store: DocumentStore) -> dict[str, SavedGame | None]:
    """Those that aren't in the records, by id, the last played first. None is unreadable."""
    recorded = {game_id for _, game_id in latest_in(store).whole}
    names = (name for name in store.names(SAVED_GAMES.kind) if name not in recorded)
    found = [(name, store.find(SAVED_GAMES, name)) for name in names]
    return dict(sorted(found, key=lambda entry: -entry[1].recency if entry[1] else 0))


def read_game(store: DocumentStore, game_id: str) -> SavedGame | None:
    """Raises `BadSave` if it is stored but unreadable."""
    return store.get(SAVED_GAMES, game_id)


def find_game(store: DocumentStore, game_id: str) -> SavedGame | None:
    return store.find(SAVED_GAMES, game_id)


def delete_game(store: DocumentStore, game_id: str) -> None:
    saved = find_game(store, game_id)
    delete(store, SAVED_GAMES.kind, game_id, saved.version if saved else None)


def add_game(store: DocumentStore, game_id: str, saved: SavedGame) -> None:
    store.put(SAVED_GAMES, _at_time(saved, saved.played_at, _most_recent(store, game_id)), game_id)


class GameWriter:
    """Saves one game for as long as it is open."""

    def __init__(self, store: DocumentStore, game_id: str, saved: SavedGame, run: str) -> None:
        """`run` is a fresh name for this run of play, in the game's version."""
        self._store, self._id, self._run, self.saved = store, game_id, run, saved
        self._others_until = _most_recent(store, game_id)

    def save(self, then: SavedGame, now: int) -> None:
        was = self.saved
        has_moved, step = then.state is not was.state, ((self._run, then.revision),)
        # Watching a reveal or a review makes no copy of the game differ from another.
        is_play = has_moved or then.work != was.work
        then = replace(then, version=joined(was.version, step) if is_play else was.version)
        at = was.played_at if was.finished else now
        self.saved = _at_time(then, at, 0 if then.finished else self._others_until)
        # A move or a step of the show may reveal something, which no reload must take back.
        if has_moved or then.show != was.show:
            self._store.put(SAVED_GAMES, self.saved, self._id)
        else:
            self._store.write_later(SAVED_GAMES, self.saved, self._id)


def _most_recent(store: DocumentStore, but: str) -> int:
    others = (each for key, each in unrecorded_games(store).items() if each and key != but)
    return max((each.recency for each in others), default=0)


def _at_time(saved: SavedGame, now: int, others_until: int) -> SavedGame:
    return replace(saved, played_at=now, played_after=others_until if others_until > now else 0)
