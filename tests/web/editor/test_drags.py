"""What a touch takes, where a dragged card is worn, and what the stage shows meanwhile."""

from itertools import product

import pytest
from hypothesis import given

from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.sight import garment_area, hidden_cards, patches, seen_areas, window_area
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH, box_of_area, rows_between
from game.fashion.dressing.windows import windows
from game.fashion.model import Model
from game.fashion.outfit import PlacedCard
from game.fashion.wardrobe import BOTTOMS, HATS, TEMPLATES, TOPS
from tests.game.fashion.dressing.outfits import outfits, quick
from tests.web.editor.bench import CHEST, CROWN, DEALT, HIP, Bench
from web.editor.drops import beside
from web.editor.gestures import Touch
from web.editor.hit_test import garment_at, piece_at
from web.editor.pieces import find, id_of
from web.editor.selection import handle_spots
from web.plate.drawing import ModelLayer, layers_of

FREE_HAND, SKIRT_EDGE, CAPE_FLANK = (230, 30), (-150, 200), (150, 150)


def bare(bench):
    return {patch.on for patch in patches(bench.outfit) if patch.card is None}


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_card_from_the_hand_dresses_all_of_the_garment_that_it_is_dropped_on(template):
    is_top = template in TOPS
    bench = Bench(templates=(template, "shorts" if is_top else "vest-top"))
    bench.bring("zebra", CROWN, (40, -60) if is_top else (40, 60))
    assert [placed.under for placed in bench.outfit.cards] == [template]
    assert template not in bare(bench)


@pytest.mark.parametrize(
    ("templates", "finger", "meant"),
    [
        (("blazer", "shorts"), (0, -150), "blazer"),
        (("vest-top", "shorts"), (-72, -100), "vest-top"),
        (("vest-top", "shorts"), (0, -275), "vest-top"),
        (("vest-top", "slim-trousers"), (20, 400), "slim-trousers"),
        (("vest-top", "mini-skirt"), (-30, 380), "mini-skirt"),
    ],
)
def test_a_drop_in_a_gap_on_skin_or_just_wide_dresses_the_nearest_garment(templates, finger, meant):
    bench = Bench(templates=templates, scissors=False)
    assert garment_at(bench.outfit, finger) is None
    bench.bring("zebra", finger)
    assert [placed.under for placed in bench.outfit.cards] == [meant]


@pytest.mark.parametrize(("finger", "shape"), [((0, -285), "scarf"), ((-20, 515), "boots")])
def test_a_card_is_a_scarf_on_the_neck_and_boots_on_the_feet_if_they_were_dealt(finger, shape):
    bench, without_them = Bench(scissors=("cap", "scarf", "boots")), Bench(scissors=DEALT)
    for card in ("lemons", "zebra"):
        bench.bring(card, finger)
        without_them.bring(card, finger)
    assert [(placed.card, placed.shape) for placed in bench.outfit.cards] == [("zebra", shape)]
    assert [placed.shape for placed in without_them.outfit.cards] == [None]


@pytest.mark.parametrize(
    ("middle", "card"), [((20, -120), "tartan"), ((0, -60), "tartan"), ((10, 200), "denim")]
)
def test_a_drag_from_an_open_front_or_between_the_legs_slides_the_cloth(middle, card):
    bench = Bench(templates=("blazer", "slim-trousers"))
    bench.keys("1", "2", "Escape")
    before = bench.card(card)
    bench.drag(middle, 20, 0)
    assert (bench.outfit.templates, bench.card(card).x) == (bench.start.templates, before.x + 20)

    bench.editor.pick(before.under)
    bench.drag(middle, 0, 30)
    assert find(bench.outfit, before.under).y == find(bench.start, before.under).y + 30


@pytest.mark.parametrize("template", TEMPLATES)
def test_every_garment_is_taken_by_its_outer_edges(template):
    bench = Bench(templates=(template, "shorts" if template in TOPS else "vest-top"))
    bench.keys("1", "2")
    area = garment_area(bench.outfit, template)
    y = box_of_area(area).middle[1]
    left, _, right, _ = box_of_area(area & rows_between(y, y))
    for x in (left - 15, left + 4, right - 4, right + 15):
        assert id_of(piece_at(bench.outfit, (x, y), None)) == template


def test_a_card_that_a_drop_would_bury_goes_back_to_the_hand():
    bench = Bench()
    bench.keys("1")
    bench.bring("zebra", CHEST)
    assert [placed.card for placed in bench.outfit.cards] == ["zebra"]
    assert "Tartan is back in your hand." in bench.said[-1]


@pytest.mark.parametrize(
    ("scissors", "hats", "bag"),
    [(False, ["corner"], "square"), (DEALT, ["cap"], "bag"), (True, HATS, "bag")],
)
def test_a_card_is_a_hat_on_the_head_and_a_bag_in_the_hand(scissors, hats, bag):
    bench = Bench(scissors=scissors)
    bench.bring("lemons", CROWN)
    bench.bring("zebra", CHEST, CROWN)
    bench.keys("1")
    bench.drag(CHEST, FREE_HAND[0] - CHEST[0], FREE_HAND[1] - CHEST[1])
    hat, held = bench.outfit.cards
    assert (hat.card, hat.shape in hats, held.shape) == ("zebra", True, bag)
    assert (bench.at(CROWN), bench.at((222, 60))) == ("zebra", "tartan")


@pytest.mark.parametrize("finger", [(-300, -150), (-250, 100), (280, 300), (200, -400), (200, 530)])
def test_beside_the_body_a_card_sticks_out_on_that_side(finger):
    bench = Bench()
    bench.bring("zebra", finger)
    (corner,) = bench.outfit.cards
    assert (corner.shape, corner.x > 0) == ("corner", finger[0] > 0)
    assert not hidden_cards(bench.outfit)


@pytest.mark.parametrize("pair", list(zip(TOPS, BOTTOMS, strict=True)))
def test_no_elbow_or_hem_hides_a_card_that_is_dropped_beside_the_body(pair):
    for finger in product((-300, 300), range(-200, 460, 20)):
        outfit = beside(undressed(*pair), "zebra", finger)
        (corner,) = (window for window in windows(outfit) if window.name == "corner")
        shown = seen_areas(outfit).get("zebra", 0)
        assert shown.bit_count() >= window_area(corner).bit_count() / 4, finger


def test_a_card_that_is_carried_off_the_stage_again_changes_nothing():
    bench = Bench()
    bench.touches.carry_in("zebra", Touch(1, CHEST))
    bench.touches.move(Touch(1, (-400, 0), is_off_stage=True))
    bench.touches.lift(1)
    assert bench.saved == []


def test_a_card_slides_half_out_of_its_garment_and_stays_there():
    bench = Bench()
    bench.keys("1")
    bench.drag(CHEST, 190, 0)
    assert (bench.at((-30, -120)), bench.at((30, -120))) == (None, "tartan")


def test_a_card_changes_garments_only_when_it_is_dragged_well_into_the_other():
    bench = Bench()
    bench.keys("1", "2")
    bench.drag((0, -20), 0, 50)
    assert bench.card("tartan").under == "t-shirt"
    bench.drag(CHEST, 0, 300)
    assert (bench.card("tartan").under, bench.at((0, 200))) == ("ball-skirt", "tartan")


def test_a_touch_takes_the_card_that_is_seen_even_where_the_selected_one_lies_hidden():
    bench = Bench()
    bench.keys("1", "2", "3", "q", "t")
    belt, skirt = bench.card("sunset"), bench.card("denim")
    bench.drag(HIP, 20, 0)
    assert (bench.card("sunset"), bench.card("denim").x) == (belt, skirt.x + 20)


def test_a_buried_card_is_dragged_by_its_margin_and_a_tap_there_lets_it_go():
    bench = Bench()
    bench.keys("1", "2", "q", "1")
    bench.drag((170, -300), 0, 20)
    assert bench.card("tartan").y == bench.card("denim").y + 20
    bench.drag((170, -300), 0, 0)
    assert "take_off" not in bench.offered


def test_a_garment_is_taken_by_its_edge_and_then_from_anywhere_until_its_card_is_tapped():
    bench = Bench()
    bench.keys("1", "2")
    cards, skirt = bench.outfit.cards, bench.outfit.templates[1]
    bench.drag(SKIRT_EDGE, 20, 0)
    bench.drag(HIP, 0, 10)
    moved = bench.outfit.templates[1]
    assert (moved.x, moved.y, bench.outfit.cards) == (skirt.x + 20, skirt.y + 10, cards)
    bench.drag(HIP, 0, 0)
    bench.drag(HIP, 15, 0)
    assert (bench.outfit.templates[1], bench.card("denim").x) == (moved, 15)


def test_a_capes_cloth_slides_and_leaves_no_hole_and_its_other_handle_moves_the_cape():
    bench = Bench(templates=("t-shirt", "slim-trousers"))
    bench.keys("1")
    bench.editor.stick_out("hero-cape")
    cape, areas = bench.card("tartan"), [patch.area for patch in patches(bench.outfit)]
    bench.drag(CAPE_FLANK, 120, 30)
    assert bench.card("tartan").cloth == (120, 30, 0)
    assert [patch.area for patch in patches(bench.outfit)] == areas
    bench.drag((-280, 0), -10, 0, handle="other")
    assert (bench.card("tartan").x, bench.card("tartan").cloth) == (cape.x - 10, (120, 30, 0))


def drawn_like(outfit):
    """The model's art, and the order of everything."""
    return [
        layer if isinstance(layer, ModelLayer) else layer.window.name for layer in layers_of(outfit)
    ]


@pytest.mark.parametrize(
    ("shape", "start", "end"),
    [
        ("boots", (-20, 520), (-20, 150)),
        ("crown", CROWN, (200, -380)),
        (None, (-125, -165), (0, -400)),
    ],
)
def test_the_sheets_are_drawn_again_when_the_layers_change_and_only_then(shape, start, end):
    bench = Bench()
    bench.editor.change_model(Model(hair="bun" if shape else "long"))
    bench.keys("1", "2", "3")
    bench.editor.stick_out(shape or "belt")
    bench.touches.press(Touch(1, start))
    previews = set()
    for step in range(1, 31):
        at = tuple(a + (b - a) * step / 30 for a, b in zip(start, end, strict=True))
        bench.touches.move(Touch(1, at))
        previews.add(preview := bench.touches.preview)
        assert drawn_like(preview.outfit) == drawn_like(bench.touches.result)
    assert 2 <= len(previews) <= 4
    shown = bench.touches.result
    bench.touches.lift(1)
    assert bench.outfit == shown


def test_boots_are_in_sight_all_the_way_up_a_long_skirt():
    for y in range(418, 0, -10):
        bench = Bench(PlacedCard("zebra", 26, y, shape="boots"))
        assert not hidden_cards(bench.outfit), y
    assert windows(bench.outfit)[-1].name == "boots"


def test_a_selected_card_is_outlined_only_inside_the_window_that_shows_it():
    bench = Bench()
    bench.keys("1", "2", "1")
    shirt, _, skirt = bench.markup.partition('data-window="ball-skirt"')
    assert ("editor-seen" in shirt, "editor-seen" in skirt) == (True, False)


@quick
@given(outfits())
def test_the_handles_are_on_the_stage_and_apart_wherever_the_piece_is(outfit):
    for piece in outfit.cards + outfit.templates:
        (x1, y1), (x2, y2) = spots = handle_spots(outfit, piece)
        assert all(LEFT < x < LEFT + WIDTH and TOP < y < TOP + HEIGHT for x, y in spots)
        assert abs(x1 - x2) + abs(y1 - y2) > 120
