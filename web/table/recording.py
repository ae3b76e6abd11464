"""A finished game, boiled down for the records."""

from collections import Counter

from web.storage.games import SavedGame
from web.storage.records import LAST_MOMENT, Result
from web.table.any_game import AnyTable
from web.table.seating import who_is


def result_of(game_id: str, saved: SavedGame, table: AnyTable) -> Result:
    kind, state = table.kind, table.in_hindsight()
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
    )
