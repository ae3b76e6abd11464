"""Many rounds of Trendy at once, as arrays, for training. The last axis is the round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.trendy.bots.features import Holding, Position, Prospect, Tells, features
from game.trendy.cards import DECK, DESIGNERS, HAND_SIZE, Card

Array = NDArray[Any]
CARDS = list(Card)  # Ordinary, Supermodel and Out for each designer in turn.
NUMBERS = np.array(DESIGNERS, np.float32)[:, None]
WEIGHTS = np.array([card.weight for card in CARDS], np.float32)


def shuffles(cards: Sequence[Card], size: int, rng: np.random.Generator) -> Array:
    """The cards' places in `CARDS`, in a different order in each column."""
    indices = np.array([CARDS.index(card) for card in cards], int)
    return rng.permuted(np.tile(indices[:, None], size), axis=0)


def one_hot(indices: Array, size: int) -> Array:
    return np.asarray(np.arange(size)[:, None] == indices, np.float32)


class Plays(NamedTuple):
    """Every legal play of one turn in some rounds, and what each one leaves."""

    cards: Array
    rounds: Array
    reached: Array
    laid: Array
    totals: Array
    ends: Array
    held: Array
    unseen: Array

    def best(self, merits: Array) -> Array:
        """For each of the rounds, the index of the play with the most merit."""
        order = np.lexsort((-merits, self.rounds))
        return order[np.diff(self.rounds[order], prepend=-1) > 0]


class Rounds:
    """Rounds that move in step. The arrays turn with the play, so that the mover comes first."""

    def __init__(self, totals: Array, deck: Array) -> None:
        self.seats, size = len(totals), len(totals[0])
        self.turn = 0
        self.totals = totals
        self.final = totals.copy()  # By seat, not turned.
        self.deck = deck
        self.hands: Array = np.zeros((self.seats, len(CARDS), size), np.float32)
        for place in range(HAND_SIZE * self.seats):
            self.hands[place % self.seats] += one_hot(self.deck[place], len(CARDS))
        self.unplayed = np.tile(np.array([[card.copies] for card in CARDS], np.float32), size)
        self.reached = np.zeros((len(DESIGNERS), size), np.float32)
        self.laid: Array = np.zeros((self.seats, len(DESIGNERS), size), np.float32)
        self.tells: Array = np.zeros((self.seats, len(Tells()), len(DESIGNERS), size), np.float32)
        self.over = np.zeros(size, bool)

    @property
    def seat(self) -> int:
        return self.turn % self.seats

    @property
    def pile(self) -> int:
        return max(0, len(DECK) - HAND_SIZE * self.seats - self.turn)

    @property
    def unseen(self) -> int:
        left = len(DECK) - self.turn
        return left - min(HAND_SIZE, -(-left // self.seats))

    def plays(self, among: Array) -> Plays:
        """The choices in those of these rounds that are still going."""
        cards, rounds = np.nonzero((self.hands[0] > 0) & among & ~self.over)
        held = self.hands[0].take(rounds, -1) - one_hot(cards, len(CARDS))
        unseen = (self.unplayed - self.hands[0]).take(rounds, -1)
        return Plays(cards, rounds, *self._resolve(cards, rounds), held, unseen)

    def position(self, plays: Plays) -> Position:
        """What the plays leave, with an array in the place of each number."""
        tells = self.tells[1:].take(plays.rounds, -1)
        prospects = [
            Prospect(
                number,
                plays.reached[index],
                list(plays.laid[:, index]),
                Holding(*plays.held[3 * index : 3 * index + 3]),
                Holding(*plays.unseen[3 * index : 3 * index + 3]),
                [Tells(*rival[:, index]) for rival in tells],
            )
            for index, number in enumerate(DESIGNERS)
        ]
        return Position(prospects, list(plays.totals), self.pile, self.unseen)

    def inputs(self, plays: Plays) -> Array:
        """What the network reads, with a column for each play."""
        rows = features(self.position(plays))
        inputs = np.empty((len(rows), len(plays.cards)), np.float32)
        for index, row in enumerate(rows):
            inputs[index] = row
        return inputs

    def play(self, cards: Array) -> None:
        """One turn in every round. Rounds that are over go on meaninglessly."""
        seen: dict[str, Any] = {
            "backed": one_hot(cards // 3, len(DESIGNERS)) * (WEIGHTS[cards] > 0),
            "progress": self.reached / NUMBERS,
            "could_score": (self.reached == NUMBERS - 1) & (self.laid[0] > 0),
        }
        self.tells[0] = Tells(*self.tells[0]).after(**seen)
        self.reached, laid, totals, ends = self._resolve(cards, np.arange(len(cards)))
        self.final = np.where(self.over, self.final, np.roll(totals, self.seat, 0))
        self.over |= ends
        played = one_hot(cards, len(CARDS))
        self.unplayed -= played
        self.hands[0] -= played
        if self.pile:
            self.hands[0] += one_hot(self.deck[-self.pile], len(CARDS))
        self.turn += 1
        self.hands, self.tells, self.laid, self.totals = (
            np.roll(by_seat, -1, 0) for by_seat in (self.hands, self.tells, laid, totals)
        )

    def play_best(self, plays: Plays, merits: Array) -> None:
        """One turn in every round, with the play that has the most merit."""
        cards, best = np.zeros(len(self.over), int), plays.best(merits)
        cards[plays.rounds[best]] = plays.cards[best]
        self.play(cards)

    def _resolve(self, cards: Array, rounds: Array) -> tuple[Array, Array, Array, Array]:
        designer, weight = one_hot(cards // 3, len(DESIGNERS)), WEIGHTS[cards]
        reached = self.reached.take(rounds, -1) + designer * weight
        laid = self.laid.take(rounds, -1)
        laid[0] += designer
        through = reached >= NUMBERS
        totals = self.totals.take(rounds, -1) + (laid * (through * NUMBERS)).sum(1)
        broke = through.any(0)
        stays = (1 - designer * (weight == 0)) * ~broke
        ends: Any = broke & (self.pile == 0) | (self.unseen == 0)
        return reached * stays, laid * stays, totals, ends
