from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from game import GAMES
from game.awards import Award, awards
from game.awards.award import KINDS
from game.awards.sharing_out import share_out
from game.fashion.moves import Design
from game.fashion.outfit import ALL_OVER
from game.fashion.table import Phase
from game.listings import LISTINGS, Listing
from game.trendy.bots import BOTS
from tests.game.awards.recount import recount
from tests.game.fashion.playing import HOUSE_RULES, design_with, until
from tests.game.random_play import NAMES, SEATS, random_move

TABLES = [
    *((key, seats, {}) for key in GAMES for seats in SEATS[key]),
    *HOUSE_RULES,
    ("trendy", 3, {"rounds": None}),
    ("dress_for_the_occasion", 6, {"rounds": 1}),
    ("design_team", 6, {"rounds": 3}),
]
WITH_COMPUTERS = [
    ("trendy", 2, {}),
    ("trendy", 5, {}),
    ("dress_for_the_occasion", 3, {"rounds": 1, "scissors": True}),
    ("editors_request", 3, {"duel": True}),
    ("design_team", 2, {"rounds": 3}),
]


def at_random(game, state, seat, rng):
    move = random_move(game, state, seat, rng)
    if isinstance(move, Design) and rng.random() < 0.2:
        first, *others = move.outfits
        card = replace(first.cards[0], under=ALL_OVER, shape=None, behind=False)
        return Design((replace(first, cards=(card, *first.cards[1:])), *others))
    return move


def as_a_computer(game, state, seat, rng):
    view = game.view(state, {seat})
    if game is GAMES["trendy"]:
        return BOTS["steady"](view, rng)
    return game.BOTS["steady"](view, seat, rng)


def finished(key, seats, options, seed, choose=at_random):
    game, rng = GAMES[key], Random(seed)
    state = game.start(NAMES[:seats], seed=seed, **options)
    while waiting := game.awaiting(state):
        seat = min(waiting)
        state = game.apply(state, seat, choose(game, state, seat, rng))
    return state


@cache
def games():
    states = [(each[0], finished(*each, seed)) for each in TABLES for seed in range(8)]
    states += [(each[0], finished(*each, 0, as_a_computer)) for each in WITH_COMPUTERS]
    return [(key, state, awards(key, GAMES[key].view(state, ()))) for key, state in states]


def test_every_player_gets_one_award_that_is_true_and_not_empty():
    for key, state, given in games():
        counts = recount(key, state)
        assert [each.seat for each in given] == list(range(len(state.players)))
        for each in given:
            counted = counts[each.seat][(each.id, each.subject) if each.subject else each.id]
            assert each.number == counted > 0, (key, state.seed, each)


def test_those_games_give_out_every_kind_and_never_the_same_award_twice():
    assert {each.id for _, _, given in games() for each in given} == set(KINDS)
    for _, _, given in games():
        assert len({(each.id, each.subject) for each in given}) == len(given)


def test_every_screen_works_out_the_same_awards():
    for key, state, given in games():
        assert awards(key, GAMES[key].view(state, {1})) == given


def test_six_players_who_all_did_the_same_still_get_different_awards():
    game = GAMES["dress_for_the_occasion"]
    state = design_with(until(game.start(NAMES[:6], seed=1, rounds=1), Phase.DESIGN), cards=2)
    for seat, own in enumerate(state.letters):
        wrong = [next(x for x in "ABC" if x not in (own, letter)) for letter in state.letters]
        state = game.apply(state, seat, game.Guess((*wrong[:seat], None, *wrong[seat + 1 :])))
    given = awards("dress_for_the_occasion", game.view(state, ()))
    assert len({(each.id, each.subject) for each in given}) == 6


def test_an_award_goes_to_its_leader_or_if_they_tie_to_whoever_lost():
    plain = [Award("talent_scout", seat, 1) for seat in (0, 1)]
    for numbers, winner, star in [((2, 1), 0, 0), ((1, 1), 0, 1), ((1, 1), 1, 0)]:
        stars = [Award("cover_star", seat, number) for seat, number in enumerate(numbers)]
        assert share_out(plain + stars, {winner})[star] == stars[star]


def test_a_seat_gives_up_its_best_award_if_another_has_no_other():
    earned = [Award("mind_reader", 0, 9), Award("hat_maker", 0, 1), Award("mind_reader", 1, 2)]
    assert share_out(earned, ()) == tuple(earned[1:])


@pytest.mark.parametrize(("module", "seats"), [("game.fashion.new", [0, 1, 2]), ("game.new", [])])
def test_a_new_mode_gets_the_awards_for_outfits_and_another_game_none(monkeypatch, module, seats):
    monkeypatch.setitem(LISTINGS, "new", Listing(module, 3, 3))
    state = finished("editors_request", 3, {}, seed=0)
    history = [SimpleNamespace(looks=past.looks) for past in state.history]
    given = awards("new", SimpleNamespace(players=state.players, history=history))
    assert [each.seat for each in given] == seats
