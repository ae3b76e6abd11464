from dataclasses import replace
from random import Random

import pytest

from game import GAMES, BadSave, BadSetup, saves
from game.fashion import design_team
from game.fashion.dressing.placements import stick_out
from game.fashion.moves import Design
from game.fashion.shapes import shapes_cut
from game.fashion.table import Phase
from game.fashion.wardrobe import ACCESSORIES, HATS
from tests.game.fashion.playing import (
    ADA,
    BO,
    DEALT_SHAPES,
    NAMES,
    TABLES,
    refused,
    until,
    whole_game,
)

MODES = ("dress_for_the_occasion", "editors_request", "design_team")


def designing(key, **options):
    """A designer's view, and what comes of their cutting a card to a shape."""
    game = GAMES[key]
    state = until(game.start(NAMES[:3], seed=1, **options), Phase.DESIGN)
    seat = state.designers[0]
    view = game.view(state, {seat})
    (outfit,) = game.random_move(view, seat, Random(0)).outfits
    outfit = replace(outfit, cards=outfit.cards[:1])

    def cutting(shape):
        return game.apply(state, seat, Design((stick_out(outfit, outfit.cards[0].card, shape),)))

    return view.shapes[seat], cutting


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_each_round_each_designer_is_dealt_three_shapes_with_one_hat_at_most(key, seats):
    states = whole_game(key, seats, seed=seats, **DEALT_SHAPES)
    for state in states:
        view = GAMES[key].view(state, state.designers[:1])
        for seat, shapes in enumerate(view.shapes):
            assert len(set(shapes) & set(ACCESSORIES)) == 3 * (seat in state.designers)
            assert len(set(shapes) & {*HATS, "crown"}) <= 1
    assert len({state.shapes for state in states} - {()}) == len(states[-1].history)
    assert saves.loads(saves.dumps(states[9])) == states[9]


def test_two_designers_are_never_dealt_the_same_shape():
    for seed in range(50):
        state = design_team.start(NAMES[:3], seed=seed, **DEALT_SHAPES)
        assert len({shape for shapes in state.shapes for shape in shapes}) == 6


@pytest.mark.parametrize("key", MODES)
def test_the_cards_are_dealt_as_they_would_be_without_shapes(key):
    printed, dealt = (GAMES[key].start(NAMES[:4], seed=9, **rules) for rules in ({}, DEALT_SHAPES))
    assert replace(dealt, scissors=False, dealt_shapes=False, shapes=()) == printed
    assert "shapes" not in saves.dumps(printed)


@pytest.mark.parametrize("key", MODES)
def test_scissors_alone_give_every_shape_and_the_printed_rules_none(key):
    assert designing(key, scissors=True)[0] == ACCESSORIES
    assert designing(key)[0] == ()
    with refused("bad_option", BadSetup):
        GAMES[key].start(NAMES[:3], seed=1, dealt_shapes=True)


@pytest.mark.parametrize("key", MODES)
def test_only_a_dealt_shape_may_be_cut(key):
    dealt, cutting = designing(key, **DEALT_SHAPES)
    for shape in (*dealt, "corner"):
        GAMES[key].check(cutting(shape))
    for shape in set(ACCESSORIES) - set(dealt):
        with refused("no_scissors"):
            cutting(shape)


@pytest.mark.parametrize("key", MODES)
def test_a_save_with_shapes_that_were_never_dealt_is_refused(key):
    dealt, cutting = designing(key, **DEALT_SHAPES)
    state = cutting(dealt[0])
    others = tuple(shape for shape in ("belt", "bag", "tail", "boots") if shape != dealt[0])[:3]
    for shapes in (others, (*dealt, "tail")[1:3], (dealt[0], "cap", "crown"), (dealt[0],) * 3):
        with refused("impossible", BadSave):
            GAMES[key].check(replace(state, shapes=tuple(s and shapes for s in state.shapes)))
    for changes in ({"shapes": ()}, {"dealt_shapes": False}, {"scissors": False}):
        with refused("impossible", BadSave):
            GAMES[key].check(replace(state, **changes))


def test_a_save_whose_past_outfit_has_two_hats_is_refused():
    end = whole_game(MODES[0], 3, seed=1, rounds=1, **DEALT_SHAPES)[-1]
    outfit, *others = end.history[0].outfits
    for placed, hat in zip(outfit.cards[:2], HATS, strict=False):
        outfit = stick_out(outfit, placed.card, hat)
    end = replace(end, history=(replace(end.history[0], outfits=(outfit, *others)),))
    GAMES[MODES[0]].check(replace(end, dealt_shapes=False))
    with refused("impossible", BadSave):
        GAMES[MODES[0]].check(end)


def test_the_police_and_the_public_see_no_shapes():
    state = design_team.start(NAMES[:3], seed=1, first=ADA, **DEALT_SHAPES)
    assert [design_team.view(state, seats).shapes for seats in ((), {ADA}, {ADA, BO})] == [()] * 3


@pytest.mark.parametrize("key", MODES)
def test_computers_and_random_play_cut_what_they_were_dealt(key):
    game = GAMES[key]
    for choose in (game.random_move, game.BOTS["expert"]):
        cut = set()
        for seed in range(30):
            state = until(game.start(NAMES[:3], seed=seed, **DEALT_SHAPES), Phase.DESIGN)
            seat = state.designers[0]
            worn = shapes_cut(choose(game.view(state, {seat}), seat, Random(seed)).outfits)
            assert worn <= set(state.shapes[seat])
            cut |= worn
        assert len(cut) > 2
