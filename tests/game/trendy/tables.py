"""Positions written as text, and whole games, for Trendy's tests."""

from collections import Counter
from dataclasses import replace
from random import Random

from game import trendy
from game.trendy import DECK, Card, FaceUp, Play

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def cards(codes):
    return tuple(Card.parse(code) for code in codes.split())


def codes(cards):
    return " ".join(sorted(cards))


def stacked(top):
    """A whole deck that starts with these cards."""
    return cards(top) + tuple((Counter(DECK) - Counter(cards(top))).elements())


def position(*, turn, hand, ada="", bo="", cy=None, pile=20, points=None, **options):
    """A round in progress: each player's face-up cards, whose turn it is, and their hand.

    Only the rules should read it: the cards that it doesn't name are filler.
    """
    laid = [ada, bo] if cy is None else [ada, bo, cy]
    seats, seat = len(laid), NAMES.index(turn.title())
    turns = len(DECK) - 6 * seats - pile
    state = trendy.start(NAMES[:seats], seed=1, dealer=(seat - 1 - turns) % seats, **options)
    (fresh,) = state.dealt
    current = replace(
        fresh,
        plays=fresh.deck[:turns],
        hands=(*fresh.hands[:seat], cards(hand), *fresh.hands[seat + 1 :]),
        table=tuple(FaceUp(owner, card) for owner in range(seats) for card in cards(laid[owner])),
        points=points or fresh.points,
    )
    return replace(state, dealt=(current,))


def play(state, codes):
    """Each of these cards, by whoever is to move."""
    for card in cards(codes):
        (seat,) = trendy.awaiting(state)
        state = trendy.apply(state, seat, Play(card))
    return state


def scripted(plays, hand="", seats=2, **options):
    """A real game in which Ada led, these cards were played, and the next player holds `hand`."""
    script = list(cards(plays))
    later = dict(zip(range(len(script), 99, seats), cards(hand), strict=False))
    rest = list((Counter(DECK) - Counter(script) - Counter(later.values())).elements())
    Random(0).shuffle(rest)
    deck = script + [later.get(place) or rest.pop() for place in range(len(script), len(DECK))]
    return play(trendy.start(NAMES[:seats], seed=1, dealer=seats - 1, deck=deck, **options), plays)


def face_up(state):
    """Each seat's cards on the table."""
    table = trendy.view(state, ()).table
    return tuple(codes(up.card for up in table if up.seat == s) for s in range(len(state.players)))


def mover_view(state):
    return trendy.view(state, trendy.awaiting(state))


def at_random(view, rng):
    return trendy.random_move(view, view.turn, rng)


def playthrough(seats, seed, bot=at_random, **options):
    """Every state of a game, from the first to the last."""
    states, rng = [trendy.start(NAMES[:seats], seed=seed, **options)], Random(seed)
    while trendy.awaiting(states[-1]):
        view = mover_view(states[-1])
        states.append(trendy.apply(states[-1], view.turn, bot(view, rng)))
    return states
