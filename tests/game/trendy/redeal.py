"""Deals again everything that an audience can't see, for secrecy tests."""

from dataclasses import replace

from game import trendy
from game.trendy.cards import HAND_SIZE
from game.trendy.round import deal, play


def redealt(state, seats, rng):
    """A possible state that these seats can't tell from this one, with the secrets shuffled.

    The pile, the hidden hands, the unplayed cards of earlier rounds and the seed all change.
    """
    everyone = range(len(state.players))
    seen = set(everyone) if state.open_hands else set(seats) if len(set(seats)) == 1 else set()
    dealt = tuple(_redealt_round(round_, seen, rng) for round_ in state.dealt)
    other = replace(state, seed=rng.getrandbits(32), dealt=dealt)
    trendy.check(other)
    return other


def _redealt_round(round_, seen, rng):
    seats = len(round_.hands)
    # The cards of the deck go to the seats in turn, both in the deal and in the draws.
    hands = [[] for _ in range(seats)]
    for place in range(min(len(round_.deck), HAND_SIZE * seats + len(round_.plays))):
        hands[(round_.dealer + 1 + place) % seats].append(place)
    for turn, card in enumerate(round_.plays):
        hand = hands[(round_.dealer + 1 + turn) % seats]
        hand.remove(next(place for place in hand if round_.deck[place] == card))

    hidden = [place for seat in range(seats) if seat not in seen for place in hands[seat]]
    hidden += range(HAND_SIZE * seats + len(round_.plays), len(round_.deck))
    deck = list(round_.deck)
    for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        deck[place] = round_.deck[source]

    other = deal(tuple(deck), round_.dealer, seats)
    for card in round_.plays:
        other = play(other, card)
    return other
