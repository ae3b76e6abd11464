from dataclasses import replace

import pytest
from hypothesis import given

from game.fashion.outfit import PlacedCard
from tests.plate.outfits import dressed, outfits, quick
from web.plate.describe import describe_outfit
from web.plate.placements import place
from web.plate.sight import hidden_cards
from web.plate.words import card_description

SUIT = dressed("tartan", "denim")


def with_fur(*pose):
    return replace(SUIT, cards=(SUIT.cards[0], PlacedCard("fur", *pose), SUIT.cards[1]))


def test_a_plain_outfit():
    assert describe_outfit(SUIT) == "Blazer: tartan all over. Wide trousers: denim all over."


def test_an_empty_hole_is_calico():
    assert describe_outfit(dressed()).startswith("Blazer: plain calico all over.")


def test_a_sleeve_is_named_as_the_viewer_sees_it_even_when_mirrored():
    outfit = with_fur(-255, -114)
    mirrored = replace(outfit, templates=tuple(replace(p, mirrored=True) for p in SUIT.templates))
    for each in (outfit, mirrored):
        assert "Blazer: mostly tartan, with fur on the left sleeve." in describe_outfit(each)


@pytest.mark.parametrize(
    ("placement", "words"),
    [
        ("hat", "Hat: fur."),
        ("bag", "Bag: fur."),
        ("belt", "Blazer: mostly tartan, with fur at the waist."),
        ("hem", "Wide trousers: mostly denim, with fur at the hem."),
        ("half", "denim on the right leg and fur on the left leg."),
    ],
)
def test_a_placement_is_described_as_what_it_looks_like(placement, words):
    assert words in describe_outfit(place(SUIT, "fur", placement, "lower"))


def test_a_turned_garment_says_so():
    top, bottom = SUIT.templates
    outfit = replace(SUIT, templates=(replace(top, angle=180), bottom))
    assert describe_outfit(outfit).startswith("Blazer, upside down:")


@quick
@given(outfits)
def test_a_pattern_is_spelled_out_only_if_it_can_be_seen(outfit):
    words, hidden = describe_outfit(outfit, detailed=True), hidden_cards(outfit)
    for placed in outfit.cards:
        assert (card_description(placed.card) in words) == (placed.card not in hidden)


def test_a_buried_card_changes_nothing():
    buried = replace(SUIT, cards=(PlacedCard("fur"), *SUIT.cards))
    assert describe_outfit(buried, detailed=True) == describe_outfit(SUIT, detailed=True)
