"""What the lookbook and the records keep of a game."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.saves.fingerprint import fingerprint
from web.storage.filling_in import GameSummary
from web.storage.games import SavedGame
from web.storage.looks import Look, OutfitGroup, played_outfit
from web.storage.records import LAST_MOMENT, Result
from web.storage.seats import Player
from web.storage.versions import origin_of
from web.table.any_game import AnyClient, AnyTable, AnyView, kind_of
from web.table.seating import who_is
from web.table.table import Table


def summarise(game_id: str, saved: SavedGame) -> GameSummary:
    """Raises `BadSave` unless real play could have led to all of this game."""
    table = Table(kind_of(saved.game), saved, lambda then: None)
    return summary_of(game_id, saved, table, AnyClient(partial(table.join, ())).now.public)


def summary_of(game_id: str, saved: SavedGame, table: AnyTable, public: AnyView) -> GameSummary:
    looks = table.kind.revealed_looks(public, saved.show)
    return GameSummary(
        table.kind.rounds_played(public),
        outfits_of(game_id, saved.game, saved.players, looks, saved.played_at),
        result_of(game_id, saved, table) if saved.finished else None,
    )


def outfits_of(
    game_id: str, game: str, players: Sequence[Player], rounds: Sequence[Sequence[Look]], at: int
) -> OutfitGroup:
    outfits = tuple(played_outfit(look, n) for n, looks in enumerate(rounds) for look in looks)
    at, who = min(at, LAST_MOMENT - 1), tuple(map(who_is, players))
    return OutfitGroup(origin_of(game_id), game, at, outfits, who)


def result_of(game_id: str, saved: SavedGame, table: AnyTable) -> Result:
    kind, state = table.kind, table.finished_state()
    view = kind.rules.view(state, ())
    ending = kind.ending(view)
    tried = Counter((guesser, designer) for guesser, designer, _ in ending.guesses)
    right = Counter((guesser, designer) for guesser, designer, hit in ending.guesses if hit)
    scores = enumerate(kind.rules.scores(state))
    return Result(
        game_id,
        saved.game,
        min(saved.played_at, LAST_MOMENT - 1),
        kind.rounds_played(view),
        tuple(each.name for each in saved.players),
        tuple(map(who_is, saved.players)),
        tuple(None if seat in ending.onlookers else score for seat, score in scores),
        tuple(sorted(ending.winners)),
        tuple((*pair, right[pair], count) for pair, count in sorted(tried.items())),
        version=saved.version,
        play=fingerprint(saved.state_without_names),
    )
