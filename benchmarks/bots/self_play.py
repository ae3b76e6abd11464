"""Many rounds of Trendy at once, as arrays, for training. The last axis is the round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.trendy.bots.features import Holding, Position, Prospect, Tells, features
from game.trendy.cards import DECK, DESIGNERS, HAND_SIZE, Card

Array = NDArray[Any]
CARDS = list(Card)  # Ordinary, Supermodel and Out for each designer in turn.
NUMBERS = np.array(DESIGNERS, np.float32)[:, None]
WEIGHTS = np.array([card.weight for card in CARDS], np.float32)
DECK_INDICES = np.array([CARDS.index(card) for card in DECK])


def one_hot(indices: Array, size: int) -> Array:
    return np.asarray(np.arange(size)[:, None] == indices, np.float32)


def win_share(totals: Array) -> Array:
    """Seat 0's part of the win, if these totals were final."""
    on_top = totals == totals.max(0)
    return np.asarray(on_top[0] / on_top.sum(0), np.float32)


class Rounds:
    """Rounds that move in step. The seats turn with the play, so that seat 0 is always to move."""

    def __init__(self, totals: Array, rng: np.random.Generator) -> None:
        self.seats, size = totals.shape
        self.totals = totals
        self.deck = rng.permuted(np.tile(DECK_INDICES[:, None], size), axis=0)
        self.drawn = HAND_SIZE * self.seats
        self.hands: Array = np.zeros((self.seats, len(CARDS), size), np.float32)
        for place in range(self.drawn):
            self.hands[place % self.seats] += one_hot(self.deck[place], len(CARDS))
        self.unplayed = np.tile(np.array([[card.copies] for card in CARDS], np.float32), size)
        self.reached = np.zeros((len(DESIGNERS), size), np.float32)
        self.laid: Array = np.zeros((self.seats, len(DESIGNERS), size), np.float32)
        self.tells: Array = np.zeros((self.seats, len(Tells()), len(DESIGNERS), size), np.float32)
        self.over = np.zeros(size, bool)

    def choices(self) -> tuple[Array, Array]:
        """Every legal play of every round that is still going, as (cards, rounds)."""
        cards, rounds = np.nonzero((self.hands[0] > 0) & ~self.over)
        return cards, rounds

    def foresee(self, cards: Array, rounds: Array) -> tuple[Array, Array, Array]:
        """For each play: the network's inputs, the totals, and whether it ends the round."""
        reached, laid, totals, ends = self._resolve(cards, rounds)
        held = self.hands[0].take(rounds, -1) - one_hot(cards, len(CARDS))
        unseen = (self.unplayed - self.hands[0]).take(rounds, -1)
        tells = self.tells[1:].take(rounds, -1)
        prospects = [
            Prospect(
                number,
                reached[index],
                list(laid[:, index]),
                Holding(*held[3 * index : 3 * index + 3]),
                Holding(*unseen[3 * index : 3 * index + 3]),
                [Tells(*rival[:, index]) for rival in tells],
            )
            for index, number in enumerate(DESIGNERS)
        ]
        pile = max(0, len(DECK) - self.drawn)
        columns = features(Position(prospects, list(totals), pile, int(unseen[:, 0].sum())))
        inputs = np.empty((len(columns), len(cards)), np.float32)
        for row, column in enumerate(columns):
            inputs[row] = column
        return inputs, totals, ends

    def play(self, cards: Array) -> None:
        """One turn in every round. Rounds that are over go on meaninglessly."""
        seen: dict[str, Any] = {
            "backed": one_hot(cards // 3, len(DESIGNERS)) * (WEIGHTS[cards] > 0),
            "progress": self.reached / NUMBERS,
            "could_score": (self.reached == NUMBERS - 1) & (self.laid[0] > 0),
        }
        self.tells[0] = Tells(*self.tells[0]).after(**seen)
        self.reached, laid, totals, ends = self._resolve(cards, np.arange(len(cards)))
        self.over |= ends
        played = one_hot(cards, len(CARDS))
        self.unplayed -= played
        self.hands[0] -= played
        if self.drawn < len(DECK):
            self.hands[0] += one_hot(self.deck[self.drawn], len(CARDS))
        self.drawn += 1
        self.hands, self.tells, self.laid, self.totals = (
            np.roll(by_seat, -1, 0) for by_seat in (self.hands, self.tells, laid, totals)
        )

    def _resolve(self, cards: Array, rounds: Array) -> tuple[Array, Array, Array, Array]:
        designer, weight = one_hot(cards // 3, len(DESIGNERS)), WEIGHTS[cards]
        reached = self.reached.take(rounds, -1) + designer * weight
        laid = self.laid.take(rounds, -1)
        laid[0] += designer
        through = reached >= NUMBERS
        totals = self.totals.take(rounds, -1) + (laid * (through * NUMBERS)).sum(1)
        broke = through.any(0)
        stays = (1 - designer * (weight == 0)) * ~broke
        last_card = self.drawn - HAND_SIZE * self.seats == len(DECK) - 1
        return reached * stays, laid * stays, totals, broke & (self.drawn >= len(DECK)) | last_card
