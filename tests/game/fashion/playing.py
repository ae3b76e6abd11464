"""Short ways to bring a game to the position that a test is about."""

from contextlib import contextmanager
from random import Random

import pytest

from game import GAMES, IllegalMove
from game.fashion.moves import Design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
ADA, BO, CY, DI, ED, FLO = range(6)
TABLES = [
    (key, seats)
    for key, fewest in [("dress_for_the_occasion", 3), ("editors_request", 3), ("design_team", 2)]
    for seats in range(fewest, 7)
]
DEALT_SHAPES = {"scissors": True, "dealt_shapes": True}
HOUSE_RULES = [
    ("dress_for_the_occasion", 3, {"rounds": 1}),
    ("dress_for_the_occasion", 6, {"rounds": 5, "dealt_templates": True}),
    ("dress_for_the_occasion", 4, {"dealt_templates": True}),
    ("editors_request", 6, {"dealt_templates": True}),
    ("editors_request", 3, {"duel": True}),
    ("editors_request", 3, {"duel": True, "dealt_templates": True, "first": 0}),
    ("design_team", 2, {"rounds": 3}),
    ("dress_for_the_occasion", 6, {"rounds": 2, **DEALT_SHAPES}),
    ("editors_request", 3, DEALT_SHAPES),
    ("design_team", 2, {"rounds": 3, **DEALT_SHAPES}),
    ("design_team", 4, {"rounds": 3, **DEALT_SHAPES}),
]
TABLES_AND_RULES = [(key, seats, {}) for key, seats in TABLES] + HOUSE_RULES


def game_of(state):
    return GAMES[type(state).__module__.split(".")[2]]


def step(state, rng):
    game = game_of(state)
    seat = rng.choice(sorted(game.awaiting(state)))
    return game.apply(state, seat, game.random_move(game.view(state, {seat}), seat, rng))


def until(state, phase, rounds_played=0):
    """Play at random up to this phase."""
    rng = Random(0)
    while state.phase is not phase or len(state.history) < rounds_played:
        state = step(state, rng)
    return state


def whole_game(key, seats, seed, names=NAMES, **options):
    """Every state of a random game."""
    rng = Random(seed)
    states = [GAMES[key].start(names[:seats], seed=seed, **options)]
    while GAMES[key].awaiting(states[-1]):
        states.append(step(states[-1], rng))
    return states


def outfit(cards, templates):
    return Outfit(tuple(map(PlacedCard, cards)), tuple(map(PlacedTemplate, templates)))


def design_with(state, cards):
    """In a mode with a draft, every designer uses the first so many cards of their hand."""
    game = game_of(state)
    for seat in state.designers:
        made = outfit(state.deck.hands[seat][:cards], state.draft.templates(seat))
        state = game.apply(state, seat, Design((made,)))
    return state


@contextmanager
def refused(code, error=IllegalMove):
    with pytest.raises(error) as refusal:
        yield
    assert refusal.value.code == code
