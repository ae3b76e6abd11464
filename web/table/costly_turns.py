"""Counts people's costly turns in finished games of Trendy, whenever a page has time to spare."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace
from typing import Any

from game import BadSave
from game.saves.codec import decode
from web.storage.documents import DocumentStore
from web.storage.games import SavedGame, read_game
from web.storage.records import add_results, find_result, whole_games


def count_costly_turns(store: DocumentStore) -> Generator[Any, None, None]:
    """In slices, the newest game first. Each count is stored as soon as it is known."""
    for game_id in reversed(whole_games(store)):
        yield
        result = find_result(store, game_id)
        if not result or result.game != "trendy" or result.costly is not None:
            continue
        try:
            if saved := read_game(store, game_id):
                costly = yield from _count_costly_turns(saved)
                add_results(store, (replace(result, costly=costly),))
        except BadSave:
            continue  # Opening that game says what is wrong with it.


def _count_costly_turns(saved: SavedGame) -> Generator[Any, None, tuple[tuple[int, int, int], ...]]:
    from game import trendy
    from game.trendy.review import costly_turns

    state = decode(saved.state, trendy.State, "state")
    trendy.check(state)
    turns = Counter(turn.seat for each in trendy.view(state, ()).history for turn in each.turns)
    people = [seat for seat, player in enumerate(saved.players) if not player.bot and turns[seat]]
    flagged = yield from costly_turns(state, people, most=turns.total())
    costly = Counter(each.seat for each in flagged)
    return tuple((seat, costly[seat], turns[seat]) for seat in people)
