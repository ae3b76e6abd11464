"""The result of every finished game, and which of those games are still kept whole.

Results are split into chunks by the game's id, so adding one rewrites little and a game can't be
counted twice. Home reads only `Latest`, so it starts as quickly after thousands of games.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import get_args
from zlib import crc32

from game import GAMES
from game.errors import require_possible
from game.saves.codec import OPTIONAL
from web.storage.documents import DocumentStore, DocumentType
from web.storage.seats import BotLevel
from web.storage.versions import Version, free_key, includes, joined, origin_of

KEPT_WHOLE = 50
# The year 3000: any later, and some devices can't name the day.
LAST_MOMENT = 32_503_680_000_000
_CHUNKS = 32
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
    # The game's, as it ended. It is unknown for a game that shrank before there were versions.
    version: Version = field(default=(), metadata=OPTIONAL)
    # A fingerprint of all its moves, since two devices may finish a game in the very same way.
    play: str = field(default="", metadata=OPTIONAL)

    def is_computer(self, seat: int) -> bool:
        return self.who[seat] in get_args(BotLevel)

    def is_same_ending(self, other: "Result") -> bool:
        """For two results whose games began as one."""
        ours, theirs = ((r.game, r.rounds, r.scores, r.winners, r.readings) for r in (self, other))
        # An unknown version is included in any.
        is_one_run = includes(self.version, other.version) or includes(other.version, self.version)
        return ours == theirs and (is_one_run or self.play == other.play != "")


@dataclass(frozen=True, slots=True)
class Results:
    results: tuple[Result, ...] = ()


@dataclass(frozen=True, slots=True)
class Latest:
    last: Result | None = None
    # When each whole game ended, and its id, in the order in which they will shrink.
    whole: tuple[tuple[int, str], ...] = ()
    # Whole games of which something is yet to be kept, such as outfits for a full lookbook.
    incomplete: frozenset[str] = field(default=frozenset(), metadata=OPTIONAL)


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


def _check_chunk(chunk: Results) -> None:
    require_possible(len({each.id for each in chunk.results}) == len(chunk.results), "game")
    for result in chunk.results:
        _check_result(result)


def _check_latest(latest: Latest) -> None:
    if latest.last:
        _check_result(latest.last)


# Neither may say that a game is over while the stored game could still be played on.
RESULTS = DocumentType("results", Results, _check_chunk, may_make_room=True, waits_for=(_GAME,))
LATEST = DocumentType("latest", Latest, _check_latest, may_make_room=True, waits_for=(_GAME,))


def latest_in(store: DocumentStore) -> Latest:
    return store.find(LATEST) or Latest()


def last_result(store: DocumentStore) -> Result | None:
    return latest_in(store).last


def is_whole(store: DocumentStore, game_id: str) -> bool:
    """Whether a recorded game can be opened again."""
    return any(game_id == key for _, key in latest_in(store).whole) and store.has(_GAME, game_id)


def whole_games(store: DocumentStore) -> list[str]:
    """Their ids, the oldest first."""
    stored = set(store.names(_GAME))
    return [game_id for _, game_id in latest_in(store).whole if game_id in stored]


def dispensable(store: DocumentStore) -> list[tuple[str, str]]:
    """For `DocumentStore`: the whole games of which all else is safely kept."""
    return [(_GAME, game_id) for game_id in shrinkable_games(store)]


def shrinkable_games(store: DocumentStore) -> list[str]:
    incomplete = latest_in(store).incomplete
    return [game_id for game_id in whole_games(store) if game_id not in incomplete]


def shrink_whole_games(store: DocumentStore) -> None:
    for game_id in shrinkable_games(store):
        store.remove(_GAME, game_id)


def all_results(store: DocumentStore) -> list[Result]:
    """The newest first."""
    results = (each for name in store.names(RESULTS.kind) for each in _chunk(store, name).values())
    return sorted(results, key=lambda each: (each.at, each.id), reverse=True)


def find_result(store: DocumentStore, game_id: str) -> Result | None:
    return _chunk(store, _chunk_for(game_id)).get(game_id)


def endings_of(store: DocumentStore, origin: str) -> list[Result]:
    """There are several if copies of one game were finished on several devices."""
    results = _chunk(store, _chunk_for(origin)).values()
    return [each for each in results if origin_of(each.id) == origin]


def are_records_damaged(store: DocumentStore) -> bool:
    return None in (store.find(RESULTS, name) for name in store.names(RESULTS.kind))


def add_results(store: DocumentStore, results: Iterable[Result]) -> None:
    """Each under its own id. Another ending that has that id moves aside, and still counts."""
    changed: dict[str, dict[str, Result]] = {}
    for result in results:
        name = _chunk_for(result.id)
        chunk = changed[name] = changed.get(name) or _chunk(store, name)
        ours = chunk.get(result.id)
        if ours and ours.is_same_ending(result):
            first = ours if ours.at <= result.at else result
            costly = result.costly if ours.costly is None else ours.costly
            version, play = joined(ours.version, result.version), max(ours.play, result.play)
            result = replace(first, costly=costly, version=version, play=play)
        elif ours:
            aside = free_result_id(store, ours.id, chunk)
            chunk[aside] = replace(ours, id=aside)
        chunk[result.id] = result
    for name, chunk in changed.items():
        if chunk != _chunk(store, name):
            store.put(RESULTS, Results(tuple(chunk.values())), name)


def free_result_id(store: DocumentStore, game_id: str, taken: Container[str]) -> str:
    """For another copy of this game: an id that no result and no stored game has."""
    return free_key(
        origin_of(game_id),
        lambda key: key in taken or store.has(_GAME, key) or find_result(store, key),
    )


def keep_whole(
    store: DocumentStore, result: Result, *, is_complete: bool, may_shrink: bool
) -> None:
    """List a game that has just ended here as the last, whatever the clock says.

    Past `KEPT_WHOLE`, the oldest shrinks to its result, but never one whose outfits are waiting.
    A game that is listed keeps its place.
    """
    latest, stored = latest_in(store), set(store.names(_GAME))
    whole, last = [each for each in latest.whole if each[1] in stored], latest.last
    if all(game_id != result.id for _, game_id in whole):
        if may_shrink and len(shrinkable := shrinkable_games(store)) >= KEPT_WHOLE:
            store.remove(_GAME, shrinkable[0])
            whole = [each for each in whole if each[1] != shrinkable[0]]
        whole, last = [*whole, (result.at, result.id)], result
    elif last is None or (last.id == result.id and not last.is_same_ending(result)):
        last = result
    incomplete = latest.incomplete - {result.id} if is_complete else latest.incomplete | {result.id}
    listed = frozenset(game_id for _, game_id in whole)
    store.put(LATEST, Latest(last, tuple(whole), incomplete & listed))


def list_as_whole(store: DocumentStore, result: Result) -> None:
    """For a game that ended elsewhere, which goes among the others by its date."""
    latest = latest_in(store)
    others = [each for each in latest.whole if each[1] != result.id]
    place = next((n for n, (at, _) in enumerate(others) if at > result.at), len(others))
    whole = (*others[:place], (result.at, result.id), *others[place:])
    store.put(LATEST, replace(latest, whole=whole))


def note_last(store: DocumentStore, result: Result) -> None:
    """For a game that ended elsewhere, which is the last if it is later than the last here."""
    latest = latest_in(store)
    if latest.last is None or latest.last.at < result.at:
        store.put(LATEST, replace(latest, last=result))


def _chunk_for(game_id: str) -> str:
    return str(crc32(origin_of(game_id).encode()) % _CHUNKS)


def _chunk(store: DocumentStore, name: str) -> dict[str, Result]:
    return {each.id: each for each in (store.find(RESULTS, name) or Results()).results}
