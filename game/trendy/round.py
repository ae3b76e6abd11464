"""One round, from the deal to the last breakthrough, with nothing hidden."""

from dataclasses import dataclass
from enum import Enum

from game.errors import IllegalMove
from game.trendy.cards import DECK, HAND_SIZE, Card
from game.trendy.table import Breakthrough, FaceUp, Table, resolve


class Ending(Enum):
    BREAKTHROUGH = "breakthrough"  # The first one after the pile's last card was drawn.
    EMPTY_HANDS = "empty_hands"  # Every card was played first, so the table scored nothing.


@dataclass(frozen=True)
class Round:
    """A snapshot of a round. The deck, top first, and the plays are kept for the review."""

    dealer: int
    deck: tuple[Card, ...]
    plays: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    table: Table
    points: tuple[int, ...]
    ending: Ending | None

    @property
    def turn(self) -> int:
        return (self.dealer + 1 + len(self.plays)) % len(self.hands)

    @property
    def pile(self) -> tuple[Card, ...]:
        return self.deck[HAND_SIZE * len(self.hands) + len(self.plays) :]


def deal(deck: tuple[Card, ...], dealer: int, seats: int) -> Round:
    """Six cards each, one at a time, starting left of the dealer."""
    dealt = deck[: HAND_SIZE * seats]
    hands = tuple(dealt[(seat - dealer - 1) % seats :: seats] for seat in range(seats))
    return Round(dealer, deck, plays=(), hands=hands, table=(), points=(0,) * seats, ending=None)


def play(round_: Round, card: Card) -> Round:
    """A turn: play one card, resolve it, then draw one if the pile has any."""
    seat, pile, hand = round_.turn, round_.pile, round_.hands[round_.turn]
    if card not in hand:
        raise IllegalMove("not_in_hand", card=str(card))
    outcome, table = resolve(round_.table, FaceUp(seat, card), len(round_.hands))

    place = hand.index(card)
    hand = hand[:place] + hand[place + 1 :] + pile[:1]
    hands = (*round_.hands[:seat], hand, *round_.hands[seat + 1 :])
    plays = (*round_.plays, card)

    points = round_.points
    if isinstance(outcome, Breakthrough):
        points = tuple(map(sum, zip(points, outcome.points, strict=True)))

    ending = None
    if isinstance(outcome, Breakthrough) and not pile:
        ending = Ending.BREAKTHROUGH
    elif len(plays) == len(DECK):
        ending = Ending.EMPTY_HANDS
    return Round(round_.dealer, round_.deck, plays, hands, table, points, ending)
