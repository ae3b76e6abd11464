"""Dealing a new game into the store, and opening a stored one."""

from dataclasses import replace
from functools import partial

from game.saves.codec import encode
from web.runtime.device import Device
from web.storage.documents import DocumentStore
from web.storage.filling_in import fill_in
from web.storage.games import GameWriter, SavedGame, Show, add_game
from web.storage.players import roster_in
from web.storage.seats import Player
from web.storage.seen_themes import note_themes
from web.table.any_game import (
    AnyReply,
    AnyTable,
    kind_of,
)
from web.table.messages import Update
from web.table.recording import summary_of
from web.table.seating import as_dealt, as_now_known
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
    parts = encode(options), encode(state), (encode(kind.no_work()),) * len(players)
    game_id = device.chance.new_id()
    add_game(store, game_id, SavedGame(game, players, 1, device.clock.now(), False, Show(), *parts))
    return game_id


def open_table(store: DocumentStore, device: Device, game_id: str, saved: SavedGame) -> AnyTable:
    """The table saves each change, and then keeps all that follows from it."""
    known = as_now_known(roster_in(store), saved)
    writer = GameWriter(store, game_id, known, run=device.chance.new_id()[:8])
    table = Table(kind_of(saved.game), known, lambda then: writer.save(then, device.clock.now()))
    kept_until: tuple[int, int, int] | None = None

    def follow(reply: AnyReply) -> None:
        nonlocal kept_until
        assert isinstance(reply, Update)
        rounds = table.kind.rounds_played(reply.public)
        if kept_until and rounds > kept_until[0]:
            note_themes(store, table.kind.themes_of_last_round(reply.public))
        if kept_until != (now := (rounds, reply.show.rounds_closed, reply.show.step)):
            kept_until, summary = now, summary_of(game_id, writer.saved, table, reply.public)
            store.do_later(partial(fill_in, store, writer.saved, summary))
            # Rewriting the lookbook would hold up a reveal, so only then does it wait.
            if not table.kind.holds_play(reply.public, reply.show):
                store.flush()

    # The first to join is the first to be told, so a result is kept before a screen shows it.
    table.join((), follow)
    return table
