"""A quick, mutable round with guessed hands, for the opponents that search."""

from collections import Counter
from random import Random

from game import trendy
from game.trendy import DECK, Card


class Playout:
    def __init__(self, view: trendy.View, rng: Random, unseen: list[Card]) -> None:
        """The view's round, with the unseen cards dealt at random."""
        assert view.turn is not None
        self.turn = view.turn
        self.pile = sorted(unseen, key=lambda _: rng.random())
        self.hands = [
            list(view.hand) if seat == view.turn else [self.pile.pop() for _ in range(size)]
            for seat, size in enumerate(view.hand_sizes)
        ]
        self.totals = list(view.scores)
        self.over = False
        self._clear()
        for up in view.table:
            self.counts[up.card.designer] += up.card.weight
            self.laid[up.seat][up.card.designer] += 1

    def play(self, card: Card) -> None:
        hand, number = self.hands[self.turn], card.designer
        hand.remove(card)
        self.counts[number] += card.weight
        self.laid[self.turn][number] += 1
        if card.is_out:
            self.counts[number] = 0
            for laid in self.laid:
                laid[number] = 0
        elif self.counts[number] >= number:
            for seat, laid in enumerate(self.laid):
                self.totals[seat] += number * laid[number]
            self._clear()
            self.over = not self.pile
        if self.pile:
            hand.append(self.pile.pop())
        self.turn = (self.turn + 1) % len(self.hands)
        self.over = self.over or not self.hands[self.turn]

    def _clear(self) -> None:
        self.counts = [0] * 8  # By designer's number.
        self.laid = [[0] * 8 for _ in self.hands]


def unseen_cards(view: trendy.View) -> list[Card]:
    seen = Counter(view.hand) + Counter(turn.card for turn in view.history[-1].turns)
    return list((Counter(DECK) - seen).elements())
