"""What holds for every game at every size of table, over seeded random play."""

from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest

from game import GAMES, BadSetup, IllegalMove
from game.fashion.wardrobe import CARDS
from game.trendy.cards import DECK
from game.trendy.table import Breakthrough, Out
from tests.game.random_play import NAMES, SEATS, every_table, random_move, turns

NONSENSE = (None, 1.5, "?", [], ([],), (None,) * 9)


def fashion_cards(state):
    deck = state.deck
    return [*deck.pile, *deck.turned, *deck.discards, *(c for hand in deck.hands for c in hand)]


def trendy_cards(state):
    current = state.dealt[-1]
    cards = [*current.pile, *(card for hand in current.hands for card in hand)]
    cards += [face_up.card for face_up in current.table]
    for turn in GAMES["trendy"].view(state, ()).history[-1].turns:
        if isinstance(turn.outcome, Breakthrough):
            cards += [face_up.card for face_up in turn.outcome.banked + turn.outcome.discarded]
        elif isinstance(turn.outcome, Out):
            cards += [turn.card, *(face_up.card for face_up in turn.outcome.removed)]
    return cards


def spoilt(value):
    """Copies of a move, each with nonsense in one place."""
    yield from (nonsense for nonsense in NONSENSE if nonsense != value)
    if is_dataclass(value):
        for field in fields(value):
            for part in spoilt(getattr(value, field.name)):
                if (field.name, part) != ("shape", None):  # A card with no shape lies loose.
                    yield replace(value, **{field.name: part})
    elif isinstance(value, tuple) and value:
        yield from ((*value[:-1], part) for part in spoilt(value[-1]))


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_a_game_ends_with_every_state_possible_and_no_card_lost_or_doubled(
    key, seats, options, seed
):
    game = GAMES[key]
    cards, box = (trendy_cards, DECK) if key == "trendy" else (fashion_cards, CARDS)
    for before, _, _, state in turns(key, seats, options, seed):
        game.check(state)
        assert sorted(cards(state)) == sorted(box)
        assert len(game.scores(state)) == seats
        assert all(map(int.__le__, game.scores(before), game.scores(state)))
    assert game.awaiting(state) == frozenset()


@every_table
def test_the_same_seed_gives_the_same_game_and_everything_in_it_is_immutable(key, seats, options):
    played = list(turns(key, seats, options, seed=4))
    assert played == list(turns(key, seats, options, seed=4))
    assert played[0][0] != next(turns(key, seats, options, seed=5))[0]
    for state, seat, move, _ in played[::5]:
        hash((state, move, GAMES[key].view(state, {seat})))


@every_table
def test_a_move_out_of_turn_repeated_or_after_the_end_is_refused(key, seats, options):
    game = GAMES[key]
    for before, seat, move, state in turns(key, seats, options, seed=6):
        for other in [*set(range(-1, seats + 1)) - game.awaiting(before), None, "0", 0.0, True]:
            with pytest.raises(IllegalMove):
                game.apply(before, other, move)
        # In Trendy, the player who ends a round may begin the next with the same kind of card.
        if key != "trendy" or len(state.dealt) == len(before.dealt):
            with pytest.raises(IllegalMove):
                game.apply(state, seat, move)
    with pytest.raises(IllegalMove, match="game_over"):
        game.apply(state, seat, move)


@every_table
def test_a_move_of_another_kind_or_with_nonsense_in_it_is_refused(key, seats, options):
    game = GAMES[key]
    kinds = {
        type(move): (state, seat, move)
        for state, seat, move, _ in turns(key, seats, options, seed=7)
    }
    others = [next(turns(other, 3, {}, seed=7))[2] for other in GAMES if other != key]
    for state, seat, move in kinds.values():
        strangers = [other for other in others if type(other) not in kinds]
        strangers += [
            other
            for at, _, other in kinds.values()
            if at is not state and at.phase is not state.phase
        ]
        # A claim may have no theme yet.
        nonsense = [bad for bad in spoilt(move) if "letter=None" not in repr(bad)]
        for bad in strangers + nonsense:
            with pytest.raises(IllegalMove):
                game.apply(state, seat, bad)


@every_table
def test_the_order_of_simultaneous_moves_does_not_matter(key, seats, options):
    game, rng = GAMES[key], Random(8)
    for state, *_ in turns(key, seats, options, seed=8):
        moves = [
            (seat, random_move(game, state, seat, rng)) for seat in sorted(game.awaiting(state))
        ]
        outcomes = set()
        for order in (moves, moves[::-1], rng.sample(moves, len(moves))):
            after = state
            for seat, move in order:
                after = game.apply(after, seat, move)
            outcomes.add(after)
        assert len(outcomes) == 1


@pytest.mark.parametrize("key", GAMES)
def test_a_table_of_the_wrong_size_or_an_unknown_option_is_refused(key):
    for seats in (SEATS[key].start - 1, SEATS[key].stop):
        with pytest.raises(BadSetup, match="player_count"):
            GAMES[key].start(NAMES[:seats], seed=1)
    with pytest.raises(BadSetup, match="unknown_option"):
        GAMES[key].start(NAMES[:3], seed=1, colour="red")
