"""The result of every finished game, and which of those games are still kept whole.

Results lie in drawers, chosen by the game's id, so adding one rewrites little and a game can't be
counted twice. Home reads only `Latest`, so it starts as quickly after thousands of games.
"""

from dataclasses import dataclass, field, replace
from zlib import crc32

from game import GAMES
from game.errors import require_possible
from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType

KEPT_WHOLE = 50
# The year 3000: any later, and some devices can't name the day.
LAST_MOMENT = 32_503_680_000_000
_DRAWERS = 32
_GAME = "game"


@dataclass(frozen=True, slots=True)
class Result:
    """There are thousands, so it is stored as rows and not as named fields."""

    id: str
    game: str
    at: int  # milliseconds since 1970
    rounds: int
    # By seat: the name as played; a player's id, GUEST or a computer's level; the score.
    names: tuple[str, ...]
    who: tuple[str, ...]
    scores: tuple[int | None, ...]  # None for an Editor who never designed
    winners: tuple[int, ...]  # none in a game that is played together
    # A guesser's seat, a designer's seat, how many themes were guessed, and of how many.
    readings: tuple[tuple[int, int, int, int], ...] = field(default=(), metadata=OPTIONAL)
    # In Trendy, once it has been studied: a person's seat, their costly turns, and all their turns.
    costly: tuple[tuple[int, int, int], ...] | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class Results:
    results: tuple[Result, ...] = ()


@dataclass(frozen=True, slots=True)
class Latest:
    last: Result | None = None
    # When each whole game ended, and its id, the oldest first.
    whole: tuple[tuple[int, str], ...] = ()


def _check_result(result: Result) -> None:
    seats = range(len(result.names))
    require_possible(result.game in GAMES and result.rounds > 0, "game")
    require_possible(0 <= result.at < LAST_MOMENT, "time")
    require_possible(2 <= len(seats) == len(result.who) == len(result.scores) <= 6, "players")
    is_scored = all(score is None or 0 <= score < 10_000 for score in result.scores)
    require_possible(is_scored and all(seat in seats for seat in result.winners), "results")
    for *sitters, part, whole in (*result.readings, *(result.costly or ())):
        is_share = 0 <= part <= whole and 0 < whole < 10_000
        require_possible(is_share and all(seat in seats for seat in sitters), "results")


def _check_drawer(drawer: Results) -> None:
    require_possible(len({each.id for each in drawer.results}) == len(drawer.results), "game")
    for result in drawer.results:
        _check_result(result)


RESULTS = DocumentType("results", Results, _check_drawer)
LATEST = DocumentType(
    "latest", Latest, lambda kept: _check_result(kept.last) if kept.last else None
)


def latest_in(store: DocumentStore) -> Latest:
    return store.find(LATEST) or Latest()


def last_result(store: DocumentStore) -> Result | None:
    return latest_in(store).last


def is_whole(store: DocumentStore, game_id: str) -> bool:
    """Whether a recorded game can be opened again."""
    return store.text(_GAME, game_id) is not None


def whole_games(store: DocumentStore) -> list[str]:
    """Their ids, the oldest first."""
    return [game_id for _, game_id in latest_in(store).whole if store.text(_GAME, game_id)]


def dispensable(store: DocumentStore) -> list[tuple[str, str]]:
    """For `DocumentStore`: a whole game gives way to anything else, since its result stays."""
    return [(_GAME, game_id) for _, game_id in latest_in(store).whole]


def all_results(store: DocumentStore) -> list[Result]:
    """The newest first."""
    results = (each for name in store.names(RESULTS.kind) for each in _drawer(store, name).values())
    return sorted(results, key=lambda each: (each.at, each.id), reverse=True)


def find_result(store: DocumentStore, game_id: str) -> Result | None:
    return _drawer(store, _drawer_for(game_id)).get(game_id)


def add_results(store: DocumentStore, results: tuple[Result, ...]) -> int:
    """Store and count those that are new. One that is here may gain its costly turns."""
    added = 0
    for name in sorted({_drawer_for(each.id) for each in results}):
        before = _drawer(store, name)
        drawer = dict(before)
        for theirs in (each for each in results if _drawer_for(each.id) == name):
            ours = drawer.setdefault(theirs.id, theirs)
            if ours.costly is None and ours.scores == theirs.scores:
                drawer[ours.id] = replace(ours, costly=theirs.costly)
        if drawer != before:
            store.put(RESULTS, Results(tuple(drawer.values())), name)
        added += len(drawer) - len(before)
    newest, latest = max(results, key=lambda each: each.at, default=None), latest_in(store)
    if added and newest and (latest.last is None or latest.last.at <= newest.at):
        store.put(LATEST, replace(latest, last=newest))
    return added


def keep_whole(store: DocumentStore, result: Result) -> None:
    """Record a stored game that is over. Past `KEPT_WHOLE`, the oldest shrink to their results."""
    add_results(store, (result,))
    # A game mustn't become dispensable while it is the only lasting copy of its result.
    if not store.is_stored(RESULTS.kind, _drawer_for(result.id)):
        return
    latest, here = latest_in(store), set(whole_games(store)) - {result.id}
    whole = [each for each in latest.whole if each[1] in here]
    # Never the game in hand, whatever the clock said.
    for _, game_id in whole[: max(0, len(whole) + 1 - KEPT_WHOLE)]:
        store.remove(_GAME, game_id)
    whole = sorted([*whole[1 - KEPT_WHOLE :], (result.at, result.id)], key=lambda each: each[0])
    store.put(LATEST, Latest(latest.last or result, tuple(whole)))


def has_room_for(store: DocumentStore, ended_at: int) -> bool:
    """Whether a game that ended then would be among those that are kept whole."""
    whole = latest_in(store).whole
    return len(whole) < KEPT_WHOLE or ended_at > whole[0][0]


def _drawer_for(game_id: str) -> str:
    return str(crc32(game_id.encode()) % _DRAWERS)


def _drawer(store: DocumentStore, name: str) -> dict[str, Result]:
    return {each.id: each for each in (store.find(RESULTS, name) or Results()).results}
