from dataclasses import replace
from random import Random

import pytest

from game import GAMES, BadSave, BadSetup, saves
from game.fashion.model import Model
from game.fashion.moves import Design, check_design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.table import Phase
from tests.game.fashion.playing import NAMES, outfit, refused, until

HAND = ("denim", "fur", "tartan", "roses", "zip")
PAIR = ("cape", "shorts")


def hand_in(made):
    check_design(Design((made,)), HAND, [PAIR])


def test_an_outfit_uses_one_to_five_cards():
    hand_in(outfit(HAND[:1], PAIR))
    hand_in(outfit(HAND, PAIR))
    with refused("no_cards"):
        hand_in(outfit([], PAIR))


@pytest.mark.parametrize("cards", [["denim", "denim"], ["lemons"]])
def test_a_card_is_neither_copied_nor_borrowed(cards):
    with refused("card_not_in_hand"):
        hand_in(outfit(cards, PAIR))


@pytest.mark.parametrize("templates", [["cape"], ["cape", "cape"], ["cape", "blazer"]])
def test_an_outfit_is_made_of_the_designers_own_two_templates(templates):
    with refused("wrong_templates"):
        hand_in(outfit(["denim"], templates))


def test_pieces_may_be_moved_turned_and_mirrored_but_stay_on_the_stage():
    boards = (PlacedTemplate("cape", 20, -300, 180, mirrored=True), PlacedTemplate("shorts"))
    card = PlacedCard("denim", x=-340, y=520, angle=359)
    hand_in(Outfit((card,), boards))
    for beyond in ({"x": -341}, {"y": 521}, {"angle": 360}, {"x": 0.5}):
        with refused("off_stage"):
            hand_in(Outfit((replace(card, **beyond),), boards))


@pytest.mark.parametrize(
    "way",
    [
        {"under": "blazer"},
        {"shape": "halo"},
        {"under": "cape", "shape": "corner"},
        {"under": "cape", "behind": True},
        {"shape": "corner", "behind": 1},
    ],
)
def test_a_card_is_worn_in_one_known_way(way):
    with refused("malformed_outfit"):
        hand_in(replace(outfit([], PAIR), cards=(PlacedCard("denim", **way),)))


def test_the_model_is_one_that_can_be_drawn():
    with refused("malformed_outfit"):
        hand_in(replace(outfit(["denim"], PAIR), model=Model(skin="green")))


@pytest.mark.parametrize("mode", ["dress_for_the_occasion", "editors_request", "design_team"])
def test_a_card_may_always_stick_out_but_is_cut_only_with_scissors(mode):
    game = GAMES[mode]

    def design(shape, **options):
        state = until(game.start(NAMES[:3], seed=1, **options), Phase.DESIGN, rounds_played=1)
        seat = min(game.awaiting(state))
        view = game.view(state, {seat})
        assert view.scissors == bool(options)
        (made,) = game.random_move(view, seat, Random(1)).outfits
        card = PlacedCard(made.cards[0].card, shape=shape)
        return game.apply(state, seat, Design((replace(made, cards=(card,)),)))

    design("corner")
    with refused("no_scissors"):
        design("crown")
    crowned = design("crown", scissors=True)
    assert saves.loads(saves.dumps(crowned)) == crowned
    with pytest.raises(BadSave):
        saves.loads(saves.dumps(replace(crowned, scissors=False)))
    with refused("bad_option", BadSetup):
        game.start(NAMES[:3], seed=1, scissors="yes")
