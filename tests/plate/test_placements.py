import random
from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion.outfit import check_outfit
from game.fashion.wardrobe import BOTTOMS, CARDS, TEMPLATES, TOPS
from tests.plate.outfits import dressed, outfits, quick
from web.plate.placements import PLACEMENTS, can_place, dress, place
from web.plate.sight import beyond_boards, garment_area, hidden_cards, seen_areas, visible_at


def test_two_cards_dress_any_top_and_any_bottom_exactly():
    for pair in product(TOPS, BOTTOMS):
        outfit = dressed("tartan", "denim", wearing=pair)
        top, bottom = (garment_area(outfit, placed) for placed in outfit.templates)
        assert seen_areas(outfit) == {"tartan": top, "denim": bottom}, pair


def test_a_whole_hand_can_be_seen_on_any_two_templates():
    rng = random.Random(1)
    for pair in permutations(TEMPLATES, 2):
        outfit = dressed(*rng.sample(CARDS, 5), wearing=pair)
        assert len(outfit.cards) == 5
        assert not hidden_cards(outfit), pair


@pytest.mark.parametrize("placement", PLACEMENTS)
@pytest.mark.parametrize("garment", ["upper", "lower"])
def test_a_placement_shows_in_one_place_and_spoils_no_other(placement, garment):
    for pair in product(TOPS, BOTTOMS):
        before = dressed("tartan", "denim", wearing=pair)
        top, bottom = (garment_area(before, placed) for placed in before.templates)
        outside = beyond_boards(before)
        own = top if garment == "upper" else bottom
        meant = {"hat": outside, "bag": outside, "belt": top}.get(placement, own)
        seen = seen_areas(place(before, "fur", placement, garment))["fur"]
        assert can_place(before, "fur", placement, garment), pair
        assert seen & meant, pair
        assert not seen & ~meant, pair
        assert (seen == meant) == (placement == "fill"), pair


def test_a_placement_follows_a_mirrored_board():
    outfit = dressed("tartan", "denim")
    outfit = replace(outfit, templates=tuple(replace(p, mirrored=True) for p in outfit.templates))
    assert visible_at(place(outfit, "fur", "bag"), (-244, 50)).piece == "fur"


def test_a_garment_whose_card_was_taken_off_is_dressed_next():
    outfit = dressed("tartan", "denim")
    outfit = dress(replace(outfit, cards=outfit.cards[1:]), "fur")
    assert visible_at(outfit, (30, -100)).piece == "fur"
    assert visible_at(outfit, (30, 40)).piece == "denim"


def test_a_bag_needs_a_bottom_and_a_hat_needs_a_top():
    assert not can_place(dressed(wearing=("cape", "blazer")), "fur", "bag")
    assert not can_place(dressed(wearing=("shorts", "mini-skirt")), "fur", "hat")


@quick
@given(outfits, st.sampled_from(CARDS), st.sampled_from(PLACEMENTS))
def test_placing_is_legal_and_moves_nothing_else_however_the_boards_lie(outfit, card, placement):
    others = [placed for placed in outfit.cards if placed.card != card]
    for after in (place(outfit, card, placement, "lower"), dress(outfit, card)):
        check_outfit(after, CARDS, TEMPLATES)
        assert [placed for placed in after.cards if placed.card != card] == others
        assert len(after.cards) == len(others) + 1
        assert after.templates == outfit.templates
