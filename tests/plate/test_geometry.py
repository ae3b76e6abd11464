import random
from dataclasses import replace

import pytest
from hypothesis import given

from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import BOTTOMS, TOPS
from tests.plate.outfits import cards, dressed, outfits, points, quick, templates
from web.plate.shapes import CELL, area_of, contains, flattened
from web.plate.sight import Seen, hidden_cards, in_card, seen_areas, visible_at
from web.plate.stage import (
    CARD_HEIGHT,
    CARD_WIDTH,
    HEIGHT,
    LEFT,
    TOP,
    WIDTH,
    outline_of,
    starting_templates,
    to_piece,
    to_stage,
)


@quick
@given(cards | templates, points)
def test_to_piece_undoes_to_stage(piece, point):
    assert to_piece(piece, to_stage(piece, point)) == pytest.approx(point, abs=1e-6)


def test_a_template_is_mirrored_first_and_then_turned_clockwise():
    placed = PlacedTemplate("cape", 10, 20, 90, mirrored=True)
    assert to_stage(placed, (100, 0)) == pytest.approx((10, -80))


@quick
@given(cards, points)
def test_a_card_holds_what_its_outline_holds(placed, point):
    off_any_edge = (point[0] + 0.137, point[1] + 0.291)
    assert in_card(placed, off_any_edge) == contains([outline_of(placed)], off_any_edge)


@quick
@given(outfits)
def test_the_grid_agrees_with_the_exact_test(outfit):
    seen, rng, disagreements = seen_areas(outfit), random.Random(1), 0
    for _ in range(40):
        x = LEFT + CELL * rng.randrange(WIDTH // CELL)
        y = TOP + CELL * rng.randrange(HEIGHT // CELL)
        cell = area_of([((x, y), (x + CELL, y), (x + CELL, y + CELL), (x, y + CELL))])
        exact = visible_at(outfit, (x + CELL / 2, y + CELL / 2))
        on_grid = [card for card, area in seen.items() if area & cell]
        disagreements += on_grid != ([exact.piece] if exact.kind == "card" else [])
    # A cell's centre can lie exactly on an edge.
    assert disagreements <= 1


@quick
@given(outfits)
def test_the_order_of_the_boards_changes_nothing_about_which_cards_show(outfit):
    assert seen_areas(replace(outfit, templates=outfit.templates[::-1])) == seen_areas(outfit)


@pytest.mark.parametrize(("top", "bottom"), list(zip(TOPS, BOTTOMS, strict=True)))
def test_a_top_meets_a_bottom_at_the_waist_in_either_order(top, bottom):
    bare = Outfit((), starting_templates(bottom, top))
    assert visible_at(bare, (40, -3)) == Seen("calico", top)
    assert visible_at(bare, (40, 3)) == Seen("calico", bottom)
    assert visible_at(bare, (-300, -1)) == Seen("board", top)
    assert visible_at(bare, (-300, 1)) == Seen("board", bottom)
    assert visible_at(bare, (0, -420)) == Seen("backdrop")


def test_two_of_a_kind_keep_their_order():
    upper, lower = starting_templates("shorts", "ball-skirt")
    assert (upper.template, lower.template) == ("shorts", "ball-skirt")
    assert upper.y < lower.y


def test_one_card_shows_through_both_garments():
    outfit = replace(dressed(), cards=(PlacedCard("tartan"),))
    assert visible_at(outfit, (30, -100)) == visible_at(outfit, (30, 100)) == Seen("card", "tartan")


def test_a_card_under_another_or_under_solid_board_is_hidden():
    stack = (PlacedCard("fur"), PlacedCard("denim"), PlacedCard("zebra", -340, 300))
    assert hidden_cards(replace(dressed(), cards=stack)) == {"fur", "zebra"}


def test_a_card_clear_of_the_boards_is_wholly_seen():
    away = (PlacedTemplate("cape", 0, 520), PlacedTemplate("blazer", 0, 520))
    seen = seen_areas(Outfit((PlacedCard("fur", 0, -100),), away))
    assert seen["fur"].bit_count() == CARD_WIDTH * CARD_HEIGHT / CELL**2


def test_a_hole_with_other_path_commands_is_refused_by_name():
    with pytest.raises(ValueError, match="not q5 5 10 0"):
        flattened("M0 0q5 5 10 0Z")
