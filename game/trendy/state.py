"""A whole game, with nothing hidden. This is what gets saved."""

from dataclasses import dataclass

from game.trendy.cards import Card
from game.trendy.round import Round

FEWEST_PLAYERS, MOST_PLAYERS = 2, 5
TARGET = 100


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    seed: int
    rounds: int | None  # None plays until a total passes the target.
    open_hands: bool
    dealt: tuple[Round, ...]  # Every round so far. The last has ended only if the game has.


@dataclass(frozen=True)
class Play:
    """The only move."""

    card: Card


def scores(state: State) -> tuple[int, ...]:
    """The running totals by seat, this round's breakthroughs included."""
    return tuple(map(sum, zip(*(round_.points for round_ in state.dealt), strict=True)))


def awaiting(state: State) -> frozenset[int]:
    """The seat whose turn it is, or nobody once the game is over."""
    current = state.dealt[-1]
    return frozenset() if current.ending else frozenset({current.turn})


def winners(state: State) -> frozenset[int]:
    """The seats that share the highest total, or nobody while the game goes on."""
    if awaiting(state):
        return frozenset()
    totals = scores(state)
    return frozenset(seat for seat, total in enumerate(totals) if total == max(totals))
