"""What everyone at the table saw happen. It is built from the cards played, never from the deck."""

from dataclasses import dataclass
from functools import lru_cache

from game.trendy.cards import DECK, HAND_SIZE, Card
from game.trendy.round import Ending, Round
from game.trendy.table import FaceUp, Outcome, Table, resolve


@dataclass(frozen=True)
class Turn:
    seat: int
    card: Card
    outcome: Outcome
    table: Table  # As the turn left it.
    drew: bool


@dataclass(frozen=True)
class RoundHistory:
    dealer: int
    turns: tuple[Turn, ...]
    points: tuple[int, ...]
    ending: Ending | None


def history(round_: Round) -> RoundHistory:
    turns = _turns(round_.plays, round_.dealer, len(round_.hands))
    return RoundHistory(round_.dealer, turns, round_.points, round_.ending)


# With the cache, a view works out only the latest turn, however long the game has been.
@lru_cache(maxsize=1024)
def _turns(plays: tuple[Card, ...], dealer: int, seats: int) -> tuple[Turn, ...]:
    if not plays:
        return ()
    earlier = _turns(plays[:-1], dealer, seats)
    seat, card = (dealer + len(plays)) % seats, plays[-1]
    outcome, table = resolve(earlier[-1].table if earlier else (), FaceUp(seat, card), seats)
    drew = HAND_SIZE * seats + len(plays) <= len(DECK)
    return (*earlier, Turn(seat, card, outcome, table, drew))
