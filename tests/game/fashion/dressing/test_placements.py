import random
from dataclasses import replace
from itertools import combinations, permutations, product
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion import dressed_in, seen
from game.fashion.dressing.arrangements import arrangements, rearranged, upper_and_lower
from game.fashion.dressing.placements import all_over, dress, place, stick_out
from game.fashion.dressing.recipes import Placement
from game.fashion.dressing.sight import garment_area, hidden_cards, patch_at, patches, seen_areas
from game.fashion.outfit import check_outfit
from game.fashion.wardrobe import ACCESSORIES, BOTTOMS, CARDS, HATS, TEMPLATES, TOPS, UNCUT
from tests.game.fashion.dressing.outfits import dressed, outfits, quick

PAIRS = list(combinations(TEMPLATES, 2))
PLACEMENTS = get_args(Placement)
SUIT = dressed("tartan", "denim")


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_two_cards_dress_any_pair_and_both_show_in_every_arrangement(pair):
    start = outfit = dressed("tartan", "denim", wearing=pair)
    upper, lower = (garment_area(start, placed.template) for placed in upper_and_lower(start))
    assert seen_areas(start) == {"tartan": upper, "denim": lower}
    assert start == dressed("tartan", "denim", wearing=pair[::-1])
    assert patch_at(start, (35, -140)), "the chest is covered"
    ways = arrangements(*pair)
    assert len(set(ways)) == len(ways) > 1
    for way in ways:
        assert outfit.templates == way
        check_outfit(outfit, CARDS, pair)
        assert {patch.card for patch in patches(outfit)} == {"tartan", "denim"}
        assert min(seen(outfit).values()) > 0.03
        outfit = rearranged(outfit)
    assert outfit == start


def test_rearranging_puts_back_templates_that_were_moved_and_restacked():
    top, bottom = SUIT.templates
    assert rearranged(replace(SUIT, templates=(bottom, replace(top, angle=30)))) == SUIT


@pytest.mark.parametrize("scissors", [False, True])
def test_a_whole_hand_can_be_seen_on_any_two_templates(scissors):
    rng = random.Random(1)
    for pair in permutations(TEMPLATES, 2):
        outfit = dressed_in(pair, *rng.sample(CARDS, 5), scissors=scissors)
        check_outfit(outfit, CARDS, pair, scissors)
        assert len(seen(outfit)) == 5, outfit


@pytest.mark.parametrize("placement", PLACEMENTS)
def test_a_placement_shows_on_its_garment_alone(placement):
    for pair in product(TOPS, BOTTOMS):
        before = dressed("tartan", "denim", wearing=pair)
        for template in pair:
            meant = garment_area(before, template)
            shown = seen_areas(place(before, "fur", placement, template))["fur"]
            assert not shown & ~meant, pair
            assert (shown == meant) == (placement == "fill"), pair


@pytest.mark.parametrize("template", ["blazer", "wide-trousers"])
@pytest.mark.parametrize("larger", ["fill", "half", "diagonal"])
def test_a_waistband_stays_whole_whichever_comes_first(template, larger):
    banded = place(SUIT, "fur", "waistband", template)
    after = place(banded, "roses", larger, template)
    before = place(place(SUIT, "roses", larger, template), "fur", "waistband", template)
    for outfit in (after, before):
        assert seen_areas(outfit)["fur"] == seen_areas(banded)["fur"]
        assert "roses" in seen(outfit)


def test_a_second_half_takes_the_other_side():
    halved = place(SUIT, "fur", "half", "blazer")
    assert seen_areas(place(halved, "roses", "half", "blazer"))["fur"] == seen_areas(halved)["fur"]


def test_a_cape_goes_behind_the_wings():
    winged = stick_out(SUIT, "fur", "wings")
    assert seen_areas(stick_out(winged, "roses", "whole"))["fur"] == seen_areas(winged)["fur"]


def test_all_over_dresses_both_garments_and_leaves_the_trimmings():
    for pair in PAIRS:
        before = dressed("tartan", "denim", wearing=pair)
        assert seen(all_over(before, "roses")) == {"roses": 1}
        assert all(patch.card for patch in patches(all_over(dressed(wearing=pair), "roses")))
    trimmed = place(place(SUIT, "fur", "hem", "wide-trousers"), "zebra", "fill", "blazer")
    assert seen(all_over(trimmed, "roses")).keys() == {"roses", "fur"}


@pytest.mark.parametrize("shape", UNCUT + ACCESSORIES)
def test_every_shape_shows_on_any_pair(shape):
    for pair in PAIRS:
        assert not hidden_cards(stick_out(dressed("tartan", "denim", wearing=pair), "fur", shape))


def test_a_garment_whose_card_was_taken_off_is_dressed_next():
    outfit = dress(replace(SUIT, cards=SUIT.cards[1:]), "fur")
    assert [patch_at(outfit, (30, y)).card for y in (-100, 40)] == ["fur", "denim"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((("cape", "cape"),), "two different templates"),
        ((("cape", "kilt"),), "kilt"),
        ((("cape", "shorts"), "velvet"), "velvet"),
        ((("cape", "shorts"), *CARDS[:6]), "at most 5"),
    ],
)
def test_dressed_in_names_what_is_wrong(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        dressed_in(*arguments)


@quick
@given(outfits(), st.sampled_from(CARDS), st.sampled_from(PLACEMENTS), st.sampled_from(UNCUT))
def test_placing_is_legal_and_moves_nothing_else_however_things_lie(outfit, card, placement, shape):
    others = {placed for placed in outfit.cards if placed.card != card}
    for after in (
        place(outfit, card, placement, outfit.templates[0].template),
        stick_out(outfit, card, shape),
        all_over(outfit, card),
        dress(outfit, card),
    ):
        check_outfit(after, CARDS, TEMPLATES)
        assert {placed for placed in after.cards if placed.card != card} == others
        assert len(after.cards) == len(others) + 1
        assert replace(after, cards=outfit.cards) == outfit


@pytest.mark.parametrize("card", CARDS[2:22])
def test_a_tap_adds_no_second_hat(card):
    crowned = stick_out(dressed(*CARDS[:2]), "zip", "crown")
    assert {placed.shape for placed in dress(crowned, card, scissors=True).cards}.isdisjoint(HATS)
