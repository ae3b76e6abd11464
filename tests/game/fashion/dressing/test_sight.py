from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion import dressed_in, seen
from game.fashion.dressing.outlines import CARD, shape_of
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.plane import Pose, bounds, flattened
from game.fashion.dressing.sight import (
    garment_area,
    hidden_cards,
    patch_at,
    patches,
    seen_areas,
    window_area,
)
from game.fashion.dressing.stage import share
from game.fashion.dressing.windows import windows
from game.fashion.outfit import ALL_OVER, Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import ACCESSORIES, UNCUT
from tests.game.fashion.dressing.outfits import dressed, outfits, poses, quick

SUIT = dressed("tartan", "denim")
CHEST, HIP, HAT, BAG = (30, -100), (30, 40), (0, -375), (244, 50)


def at(outfit, point):
    patch = patch_at(outfit, point)
    return patch and (patch.card, patch.on)


def wearing(*cards, base=SUIT):
    return replace(base, cards=(*base.cards, *cards))


@quick
@given(poses, poses, st.booleans(), st.booleans())
def test_poses_combine_and_undo(first, second, flip, flop):
    outer, inner, point = Pose(*first, flip, 1.5), Pose(*second, flop), (17, -40)
    assert outer.carrying(inner).at(point) == pytest.approx(outer.at(inner.at(point)), abs=1e-6)
    assert outer.inverse().at(outer.at(point)) == pytest.approx(point)


def test_a_thing_is_mirrored_first_and_then_turned_clockwise():
    assert Pose(10, 20, 90, mirrored=True).at((100, 0)) == pytest.approx((10, -80))


def test_a_hole_with_other_path_commands_is_refused_by_name():
    with pytest.raises(ValueError, match="not q5 5 10 0"):
        flattened("M0 0q5 5 10 0Z")


@pytest.mark.parametrize("name", UNCUT + ACCESSORIES)
def test_every_shape_comes_out_of_one_card(name):
    outline, card = shape_of(name)
    left, top, right, bottom = bounds(map(card.inverse().lay, outline))
    assert max(-left, right) <= CARD.right + 1
    assert max(-top, bottom) <= CARD.bottom + 1


@quick
@given(outfits())
def test_cloth_shows_only_in_windows_and_no_two_patches_overlap(outfit):
    for patch in patches(outfit):
        assert not patch.area & ~window_area(patch.window)
    assert not any(a.area & b.area for a, b in combinations(patches(outfit), 2))
    assert sum(seen(outfit).values()) == pytest.approx(1 if seen_areas(outfit) else 0)
    assert seen(outfit).keys() | hidden_cards(outfit) == {p.card for p in outfit.cards}


@quick
@given(poses, st.booleans())
def test_cloth_goes_with_its_template(pose, mirrored):
    moved = replace(SUIT, templates=(PlacedTemplate("blazer", *pose, mirrored), SUIT.templates[1]))
    assert {(p.card, p.on) for p in patches(moved)} <= {
        ("tartan", "blazer"),
        ("denim", "wide-trousers"),
    }


@quick
@given(outfits(), poses)
def test_a_card_that_is_all_over_leaves_no_bare_cloth_wherever_anything_lies(outfit, pose):
    outfit = replace(outfit, cards=(PlacedCard("fur", *pose, under=ALL_OVER),))
    assert {patch.card for patch in patches(outfit)} <= {"fur"}


@quick
@given(poses)
def test_a_card_under_a_template_never_sticks_out(pose):
    outfit = wearing(PlacedCard("fur", *pose, under="wide-trousers"))
    assert not seen_areas(outfit).get("fur", 0) & ~garment_area(SUIT, "wide-trousers")


def test_the_outer_garment_hides_the_inner():
    layered = dressed("denim", "roses", wearing=("t-shirt", "blazer"))
    assert at(layered, CHEST) == ("denim", "blazer")
    assert at(layered, (0, -190)) == ("roses", "t-shirt")
    assert at(replace(layered, templates=layered.templates[::-1]), CHEST) == ("roses", "t-shirt")


def test_the_model_and_the_clothes_hide_what_is_behind_them():
    sheet = PlacedCard("fur", 0, -150, shape="whole")
    assert at(wearing(sheet), (0, -320)) == at(wearing(sheet), CHEST) == ("fur", "whole")
    behind = wearing(replace(sheet, behind=True))
    assert at(behind, (0, -320)) is None
    assert at(behind, CHEST) == ("tartan", "blazer")
    assert at(behind, (-150, -320)) == ("fur", "whole")


def test_a_loose_card_shows_in_both_garments():
    outfit = replace(SUIT, cards=(PlacedCard("fur"), PlacedCard("tartan")))
    assert (at(outfit, CHEST), at(outfit, HIP)) == (
        ("tartan", "blazer"),
        ("tartan", "wide-trousers"),
    )
    assert hidden_cards(outfit) == {"fur"}


@pytest.mark.parametrize(
    ("templates", "card", "point"),
    [
        ((("blazer", 0, -175), ("shorts", 0, 270)), (-28, -135, 45), HAT),
        ((("blazer", 0, -175), ("shorts", 0, 270)), (105, -114), BAG),
        ((("blazer", 0, -175), ("shorts", 0, 270, 0, True)), (-105, -114), BAG),
        ((("blazer", 0, -115), ("cape", 0, 235)), (8, -74, 30), HAT),
        ((("shorts", 0, -210), ("mini-skirt", 0, 330)), (105, -54), BAG),
    ],
)
def test_a_loose_card_is_a_hat_on_the_head_or_a_bag_in_the_hand(templates, card, point):
    boards = tuple(PlacedTemplate(*each) for each in templates)
    assert patch_at(Outfit((PlacedCard("fur", *card),), boards), point).card == "fur"


def test_a_loose_card_leaves_no_sliver_or_wedge():
    top, bottom = SUIT.templates
    cards = (PlacedCard("tartan", 0, -134), PlacedCard("denim", 20, 230))
    for templates in ((top, bottom), (replace(top, angle=15), replace(bottom, angle=345))):
        assert {window.depth for window in windows(Outfit(cards, templates))} == {"garment"}


@pytest.mark.parametrize(
    ("bottom", "least", "most"),
    [
        ("slim-trousers", 1, 1),
        ("shorts", 1, 1),
        ("ball-skirt", 0.2, 0.4),
        ("wide-trousers", 0.2, 0.4),
    ],
)
def test_boots_go_under_a_long_hem_and_over_slim_trousers(bottom, least, most):
    outfit = stick_out(dressed_in(("t-shirt", bottom), "tartan", "denim"), "fur", "boots")
    boots = next(patch for patch in patches(outfit) if patch.card == "fur")
    assert least <= share(boots.area, window_area(boots.window)) <= most
