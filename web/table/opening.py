"""Dealing a new game into the store, and opening a stored one."""

from contextlib import suppress
from dataclasses import replace

from game import BadSave
from game.saves.codec import encode
from web.runtime.device import Device
from web.storage.autosave import Autosave
from web.storage.documents import DocumentStore
from web.storage.games import SAVED_GAMES, SavedGame, Show, unrecorded_games
from web.storage.players import keep_roster, roster_in
from web.storage.records import Result, keep_whole
from web.storage.seats import Player
from web.table.any_game import (
    AnyTable,
    kind_of,
)
from web.table.recording import result_of
from web.table.seating import as_dealt, as_now_known, with_newcomers
from web.table.table import Table


def deal(
    store: DocumentStore,
    device: Device,
    game: str,
    players: tuple[Player, ...],
    options: object,
    **for_the_rules: object,
) -> str:
    """Store a new game and give its id, or raise `BadSetup`."""
    kind, names = kind_of(game), [player.name for player in players]
    state = kind.rules.start(names, seed=device.chance.random_number(), **for_the_rules)
    tidied = zip(players, kind.names(kind.rules.view(state, ())), strict=True)
    players = as_dealt(roster_in(store), [replace(player, name=name) for player, name in tidied])
    keep_roster(store, with_newcomers(roster_in(store), players))
    parts = encode(options), encode(state), (encode(kind.no_work()),) * len(players)
    game_id = device.chance.new_id()
    store.put(
        SAVED_GAMES, SavedGame(game, players, 1, device.clock.now(), False, Show(), *parts), game_id
    )
    return game_id


def open_table(store: DocumentStore, device: Device, game_id: str, saved: SavedGame) -> AnyTable:
    stored = Autosave(store, SAVED_GAMES, saved, game_id)

    def save(then: SavedGame) -> None:
        was = stored.value
        stored.change(
            replace(then, played_at=was.played_at if was.finished else device.clock.now())
        )
        # A move or a step of the show may reveal something, which no reload must take back.
        if then.state is not was.state or then.show != was.show:
            store.flush()
        if then.finished and not was.finished:
            record(store, game_id, stored.value)

    return Table(kind_of(saved.game), as_now_known(roster_in(store), saved), save)


def record(store: DocumentStore, game_id: str, saved: SavedGame) -> None:
    """Put a stored, finished game in the records, or raise `BadSave`."""
    keep_whole(store, checked_result(game_id, saved))


def checked_result(game_id: str, saved: SavedGame) -> Result:
    return result_of(game_id, saved, Table(kind_of(saved.game), saved, lambda then: None))


def record_any_missed(store: DocumentStore) -> None:
    """Such as one that ended before there were records. One that won't open stays as it is."""
    for game_id, saved in reversed(unrecorded_games(store).items()):
        if saved and saved.finished:
            with suppress(BadSave):
                record(store, game_id, saved)


def check_saved(saved: SavedGame) -> None:
    """Raise `BadSave` unless real play could have led to all of this."""
    Table(kind_of(saved.game), saved, lambda then: None)
