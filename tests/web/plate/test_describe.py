from dataclasses import replace

import pytest
from hypothesis import given

from game.fashion.dressing.arrangements import rearranged
from game.fashion.dressing.placements import place, stick_out
from game.fashion.dressing.sight import hidden_cards
from game.fashion.outfit import PlacedCard
from tests.conventions import english
from tests.game.fashion.dressing.outfits import dressed, outfits, quick
from web.plate.describe import describe_outfit
from web.plate.words import card_description

SUIT = dressed("tartan", "denim")


def with_fur(*pose):
    return replace(SUIT, cards=(*SUIT.cards, PlacedCard("fur", *pose, under="blazer")))


def test_a_plain_outfit():
    assert (
        english(describe_outfit(SUIT)) == "Blazer: tartan all over. Wide trousers: denim all over."
    )


def test_an_empty_hole_is_calico():
    assert english(describe_outfit(dressed())).startswith("Blazer: plain calico all over.")


def test_a_sleeve_is_named_as_the_viewer_sees_it_even_when_mirrored():
    outfit = with_fur(-255, -114)
    mirrored = replace(outfit, templates=tuple(replace(p, mirrored=True) for p in SUIT.templates))
    assert "Blazer: mostly tartan, with fur on the left sleeve." in english(describe_outfit(outfit))
    assert "Blazer: mostly tartan, with fur on the right sleeve." in english(
        describe_outfit(mirrored)
    )


@pytest.mark.parametrize(
    ("placement", "words"),
    [
        ("waistband", "Wide trousers: mostly denim, with fur at the waist."),
        ("hem", "Wide trousers: mostly denim, with fur at the hem."),
        ("half", "denim on the right leg and fur on the left leg."),
    ],
)
def test_a_placement_is_described_as_what_it_looks_like(placement, words):
    assert words in english(describe_outfit(place(SUIT, "fur", placement, "wide-trousers")))


@pytest.mark.parametrize(
    ("placed", "words"),
    [
        (stick_out(SUIT, "fur", "crown").cards[-1], "Crown: fur."),
        (stick_out(SUIT, "fur", "wings").cards[-1], "Wings, worn behind: fur."),
        (PlacedCard("fur", -200, 0, shape="crown"), "Crown on the left: fur."),
        (PlacedCard("fur", 0, -392, shape="corner"), "A card’s corner on the head: fur."),
        (PlacedCard("fur", 150, 0, 90, None, "edge", True), "edge behind, on the right: fur."),
        (PlacedCard("fur", -28, -310, 45), "Hat: fur."),
    ],
)
def test_what_sticks_out_is_named_with_where_it_is(placed, words):
    assert english(describe_outfit(replace(SUIT, cards=(*SUIT.cards, placed)))).endswith(words)


@pytest.mark.parametrize(
    ("pair", "steps", "words"),
    [
        (("t-shirt", "blazer"), 0, "Blazer over T-shirt. Blazer: tartan all over. T-shirt: denim"),
        (("mini-skirt", "slim-trousers"), 1, "Mini skirt over Slim trousers."),
        (("mini-skirt", "slim-trousers"), 0, "Mini skirt, pulled up to the chest."),
        (("cape", "t-shirt"), 0, "Cape, worn below the waist."),
    ],
)
def test_layers_and_garments_out_of_their_place_are_said_first(pair, steps, words):
    outfit = dressed("tartan", "denim", wearing=pair)
    assert english(describe_outfit(rearranged(outfit) if steps else outfit)).startswith(words)


def test_a_turned_garment_says_so():
    top, bottom = SUIT.templates
    outfit = replace(SUIT, templates=(replace(top, angle=180), bottom))
    assert english(describe_outfit(outfit)).startswith("Blazer, worn upside down.")


@quick
@given(outfits())
def test_a_pattern_is_spelled_out_only_if_it_can_be_seen(outfit):
    words, hidden = english(describe_outfit(outfit, detailed=True)), hidden_cards(outfit)
    for placed in outfit.cards:
        assert (english(card_description(placed.card)) in words) == (placed.card not in hidden)


def test_a_buried_card_changes_nothing():
    buried = replace(SUIT, cards=(PlacedCard("fur"), *SUIT.cards))
    assert english(describe_outfit(buried, detailed=True)) == english(
        describe_outfit(SUIT, detailed=True)
    )
