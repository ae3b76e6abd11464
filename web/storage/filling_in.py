"""Keeps what follows from a game: its players, its outfits and its result.

The game is stored first, and all of this can be worked out from it again, so a crash or a full
store between two writes loses nothing.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from game import BadSave
from web.runtime.badges import USUAL_BADGES
from web.storage.documents import DocumentStore
from web.storage.games import SavedGame, find_game, unrecorded_games
from web.storage.lookbook.adding import add_outfits
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import LOOKBOOK
from web.storage.looks import OutfitGroup
from web.storage.players import ROSTER, Person, Roster, keep_roster, roster_in
from web.storage.records import RESULTS, Result, add_results, keep_whole, latest_in
from web.storage.seats import Player


class GameSummary(NamedTuple):
    """What it takes a game's rules to tell."""

    rounds_played: int
    # Those that everyone has seen.
    outfits: OutfitGroup
    result: Result | None


# From a game and its id. It raises `BadSave` unless real play could have led to all of the game.
Summarise: TypeAlias = Callable[[str, SavedGame], GameSummary]


def fill_in(store: DocumentStore, saved: SavedGame, summary: GameSummary) -> None:
    has_all_outfits = keep_players_and_outfits(store, saved, summary)
    if summary.result:
        add_results(store, [summary.result])
        is_safe = not store.has_unsaved(ROSTER.kind, LOOKBOOK.kind, RESULTS.kind)
        is_complete = is_safe and has_all_outfits
        keep_whole(store, summary.result, is_complete=is_complete, may_shrink=is_safe)


def fill_in_all(store: DocumentStore, summarise: Summarise) -> None:
    """For every game that may lack something. One that won't open stays as it is."""
    latest = latest_in(store)
    incomplete = [game_id for _, game_id in latest.whole if game_id in latest.incomplete]
    # While the lookbook is full, nothing that they wait for can have changed.
    is_worth_trying = bool(incomplete) and Lookbook(store).room() > 0
    for game_id in (*incomplete * is_worth_trying, *reversed(unrecorded_games(store))):
        if saved := find_game(store, game_id):
            with suppress(BadSave):
                fill_in(store, saved, summarise(game_id, saved))


def keep_players_and_outfits(store: DocumentStore, saved: SavedGame, summary: GameSummary) -> bool:
    """Says whether the lookbook had room. Nobody becomes a player until a round has been played."""
    if summary.rounds_played:
        keep_roster(store, with_newcomers(roster_in(store), saved.players))
    return add_outfits(Lookbook(store), summary.outfits)


def with_newcomers(roster: Roster, players: Sequence[Player]) -> Roster:
    ids = [each.person for each in players]
    for each, usual in zip(players, USUAL_BADGES, strict=False):
        if each.person and not each.is_guest:
            person = Person(each.person, each.name, each.badge or usual, each.model, each.language)
            roster = roster.with_newcomer(person, beside=ids)
    return roster
