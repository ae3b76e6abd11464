from dataclasses import replace

import pytest

from game.fashion.moves import Design, check_design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from tests.fashion.playing import outfit, refused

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
