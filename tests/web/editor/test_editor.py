import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fashion.dressing.arrangements import arrangements
from game.fashion.dressing.sight import hidden_cards, patches, seen_areas
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.outfit import PlacedCard, check_draft
from game.fashion.wardrobe import ACCESSORIES, UNCUT
from tests.web.editor.bench import CHEST, CROWN, DEALT, HAND, HIP, Bench
from web.editor.frame import Frame
from web.editor.gestures import Touch
from web.editor.pieces import pose_of
from web.editor.shortcuts import SHORTCUT_KEYS
from web.plate.model import breadth
from web.runtime.intents import Key


def test_one_tap_dresses_the_top_and_the_next_the_bottom():
    bench = Bench()
    bench.editor.pick("sunset")
    bench.editor.pick("denim")
    assert (bench.at(CHEST), bench.at(HIP)) == ("sunset", "denim")
    assert bench.saved[-1] == bench.outfit
    assert bench.said[-1].startswith("Denim is on.")


def test_every_further_card_lands_where_it_can_be_seen():
    bench = Bench()
    bench.keys("1", "2", "3", "4", "5")
    assert len(bench.outfit.cards) == 5
    assert not hidden_cards(bench.outfit)


@pytest.mark.parametrize("build", ["slim", "broad"])
@pytest.mark.parametrize("keys", ["", "m", "]]]]]]", "m]]"])
def test_a_card_follows_the_finger_and_the_arrows_however_its_garment_lies(keys, build):
    bench = Bench(build=build)
    bench.keys("1", "c", *keys, "c", "Escape")
    before = pose_of(bench.outfit, bench.card("tartan"))
    bench.drag((0, -130), 32, 0)
    bench.keys("ArrowDown", "]")
    after = pose_of(bench.outfit, bench.card("tartan"))
    moved = ((after.x - before.x) * breadth(bench.outfit.model), after.y - before.y)
    assert moved == pytest.approx((32, 10), abs=1.5)
    assert (after.angle - before.angle) % 360 == 15


def test_dragging_a_card_back_to_the_hand_takes_it_off_in_one_step():
    bench = Bench()
    bench.keys("1")
    dressed = bench.outfit
    bench.drag(CHEST, -500, 0, is_over_hand=True)
    assert not bench.outfit.cards
    assert bench.said[-1].startswith("Tartan is back in your hand.")
    bench.editor.undo()
    assert bench.outfit == dressed


def test_selecting_changes_nothing():
    bench = Bench(PlacedCard("tartan"), PlacedCard("denim", 300))
    bench.editor.pick("denim")
    bench.drag((-100, 0), 0, 0)
    assert (bench.outfit, bench.saved) == (bench.start, [])


def test_a_cancelled_drag_leaves_no_trace_not_even_a_selection():
    bench = Bench(PlacedCard("tartan"))
    before = bench.markup
    bench.touches.press(Touch(1, CHEST))
    bench.touches.move(Touch(1, HIP))
    assert bench.markup != before
    bench.touches.cancel(1)
    bench.touches.lift(1)
    assert (bench.markup, bench.saved, bench.said) == (before, [], [])


def test_a_cancelled_bystander_does_not_end_the_drag():
    bench = Bench(PlacedCard("tartan"))
    bench.touches.press(Touch(1, (0, 90)))
    bench.touches.press(Touch(2, HIP, is_palm=True))
    bench.touches.cancel(2)
    bench.touches.move(Touch(1, (30, 90)))
    bench.touches.lift(1)
    assert bench.outfit.cards == (PlacedCard("tartan", 30),)


def test_escape_is_the_only_key_that_works_in_a_drag():
    bench = Bench(PlacedCard("tartan"))
    bench.touches.press(Touch(1, CHEST))
    bench.touches.move(Touch(1, HIP))
    bench.keys("Delete", "Escape")
    bench.touches.lift(1)
    assert bench.outfit == bench.start


def test_a_buried_card_is_warned_of_and_one_tap_brings_it_out():
    bench = Bench()
    bench.keys("1", "2", "q")
    assert "Tartan can’t be seen." in bench.said[-1]
    assert "Tartan can’t be seen." in bench.markup
    bench.editor.uncover_card("tartan")
    assert not hidden_cards(bench.outfit)
    assert "can’t be seen" not in bench.markup
    assert bench.focused[-1] == "#editor-hand-tartan"
    assert 'id="editor-hand-tartan"' in bench.markup


def test_each_tap_on_a_placement_takes_its_next_spot():
    bench = Bench()
    bench.keys("1", "2", "3", "q")
    quarters, found = ((-30, -120), (30, -120), (-30, 90), (30, 90)), []
    for _ in range(5):
        bench.editor.place("half")
        found += [point for point in quarters if bench.at(point) == "sunset"]
    assert found == [*quarters, quarters[0]]


def test_all_over_leaves_no_bare_cloth():
    bench = Bench()
    bench.keys("1", "a")
    assert {patch.card for patch in patches(bench.outfit)} == {"tartan"}


def test_a_half_top_leaves_the_belt_whole():
    bench = Bench()
    bench.keys("1", "2", "3", "q", "t")
    belt = seen_areas(bench.outfit)["sunset"]
    bench.keys("4", "q", "e")
    assert seen_areas(bench.outfit)["sunset"] == belt


def test_without_scissors_a_card_sticks_out_uncut_on_any_side_in_front_or_behind():
    bench = Bench(scissors=False)
    bench.keys("1", "2", "3")
    bench.editor.show_tab("shapes")
    offered = {each.arguments[0] for each in bench.intents if "stick_out" in each}
    assert offered == set(UNCUT)
    sides = set()
    for _ in range(6):
        bench.editor.stick_out("corner")
        sides.add(re.search(r"corner (.*): sunset", bench.said[-1])[1])
    assert sides >= {"on the head", "behind, on the left", "behind, on the right"}
    was_behind = bench.card("sunset").behind
    bench.keys("h")
    assert bench.card("sunset").behind is not was_behind


def test_one_key_steps_through_every_shape_on_two_bottoms_too():
    bench = Bench(templates=("shorts", "mini-skirt"))
    bench.keys("1", "2", "3", "q")
    shapes = []
    for _ in ACCESSORIES + UNCUT:
        bench.keys("x")
        shapes.append(bench.card("sunset").shape)
    assert tuple(shapes) == ACCESSORIES + UNCUT
    bench.editor.stick_out("crown")
    assert bench.at(CROWN) == "sunset"


def test_the_keys_panel_says_which_key_is_which_placement():
    bench = Bench()
    bench.keys("1")
    assert ">E</kbd> Half" in bench.markup


def test_restacking_passes_the_next_card_of_the_same_garment():
    cards = zip(HAND, ("t-shirt", "ball-skirt", "t-shirt"), strict=False)
    bench = Bench(*(PlacedCard(card, under=under) for card, under in cards))
    bench.keys("1", "f")
    assert bench.at(CHEST) == "tartan"


def test_restacking_moves_one_layer_and_stops_at_the_ends():
    bench = Bench(*map(PlacedCard, HAND[:3]))
    bench.keys("1", "b", "f")
    assert [placed.card for placed in bench.outfit.cards] == ["denim", "tartan", "sunset"]
    bench.keys("f", "f")
    assert [placed.card for placed in bench.outfit.cards] == ["denim", "sunset", "tartan"]
    assert len(bench.saved) == 2


def test_a_garment_turns_about_its_own_middle():
    bench = Bench(templates=("t-shirt", "mini-skirt"))
    bench.keys("c", "2")
    before, *_ = (pose_of(bench.outfit, t) for t in bench.outfit.templates[1:])
    bench.keys(*"]" * 12)
    after = pose_of(bench.outfit, bench.outfit.templates[1])
    assert after == pytest.approx(before._replace(angle=180), abs=3)


@pytest.mark.parametrize("keys", ["m]", "n", "f", "b"])
def test_reset_undoes_anything_that_was_done_to_the_templates(keys):
    bench = Bench()
    bench.keys("c", "2", "f", "]", *keys, "0")
    assert bench.outfit == bench.start


def test_restyle_steps_through_every_arrangement_and_back():
    bench = Bench(templates=("blazer", "t-shirt"))
    ways = arrangements("blazer", "t-shirt")
    bench.keys(*"n" * len(ways))
    assert [outfit.templates for outfit in bench.saved] == [*ways[1:], ways[0]]


def test_nothing_is_offered_for_a_piece_until_it_is_selected():
    bench = Bench()
    assert bench.offered == {"pick", "rearrange", "switch_templates"}
    bench.keys("1")
    assert {"place", "take_off", "undo"} <= bench.offered
    bench.keys("Escape")
    assert bench.offered == {"pick", "rearrange", "switch_templates", "undo", "redo"}


@pytest.mark.parametrize("keys", ["1", "1x", "c"])
def test_every_key_has_a_button_at_most_one_tab_away(keys):
    bench, found = Bench(), set()
    bench.keys(*keys)
    for tab in [each for each in bench.intents if each.function == bench.editor.show_tab]:
        tab.function(*tab.arguments)
        found |= bench.offered
    for_cards = {"place", "stick_out", "take_off"}
    special = {"1": for_cards, "1x": for_cards | {"switch_side", "switch_cloth"}}
    assert found >= {"nudge", "turn", "restack"} | special.get(keys, {"mirror", "straighten"})


def test_a_shape_opens_on_the_other_shapes_and_only_the_dealt_ones_are_offered():
    bench = Bench(scissors=DEALT)
    bench.keys("1", "x")
    offered = [each.arguments[0] for each in bench.intents if "stick_out" in each]
    assert offered == [*DEALT, *UNCUT]


def test_a_tapped_card_dresses_the_bare_garment_that_was_tapped_before_it():
    bench = Bench()
    bench.drag(HIP, 0, 0)
    bench.editor.pick("zebra")
    assert (bench.at(CHEST), bench.at(HIP)) == (None, "zebra")


def test_the_cloth_in_a_shape_has_keys_too():
    bench = Bench()
    bench.keys("1", "x", "v", "ArrowRight", "]")
    hat = bench.card("tartan")
    assert (hat.angle, hat.cloth) == (0, (10, 0, 15))
    bench.keys("v", "ArrowRight")
    assert (bench.card("tartan").x, bench.card("tartan").cloth) == (hat.x + 10, hat.cloth)


def test_each_kind_of_edit_has_its_sound_and_nudges_and_undo_have_none():
    bench = Bench()
    bench.keys("1", "ArrowUp", "x", "h", "Delete", "c", "m")
    bench.editor.undo()
    assert bench.sounds == ["cloth", "scissors", "lay", "lift", "turn_over"]


def test_keys_that_belong_to_the_browser_are_left_to_it():
    editor = Bench().editor
    keys = (Key("Tab"), Key("Enter"), Key(" "), Key("r", command=True), Key("1", command=True))
    assert not any(editor.key(key) for key in keys)


def test_a_stage_that_is_upside_down_reads_a_touch_the_other_way():
    frame = Frame(100, 50, 340, 510)
    assert frame.to_stage(100, 50) == (LEFT, TOP)
    assert frame._replace(upside_down=True).to_stage(100, 50) == (LEFT + WIDTH, TOP + HEIGHT)


touches = st.builds(
    Touch,
    st.integers(1, 3),
    st.tuples(st.integers(-500, 500), st.integers(-700, 700)),
    st.sampled_from([False, False, False, True]),
    st.sampled_from([False, False, False, True]),
)
KEYS = [*"12345[]fbcmv0xhn", "ArrowUp", "Delete", "Escape", *SHORTCUT_KEYS.values()]
steps = st.one_of(
    st.tuples(st.sampled_from(["press", "move", "move", "lift", "cancel", "carry"]), touches),
    st.tuples(st.just("key"), st.sampled_from(KEYS)),
    st.tuples(st.just("button"), st.integers(0, 99)),
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(steps, min_size=15, max_size=40), st.sampled_from([(), DEALT, True]))
def test_whatever_is_done_the_draft_is_legal_and_saved_and_undo_reaches_the_start(script, cuts):
    bench = Bench(PlacedCard("tartan"), scissors=cuts)
    for kind, value in script:
        if kind == "key":
            bench.keys(value)
        elif kind == "button":
            buttons = bench.intents
            button = buttons[value % len(buttons)]
            button.function(*button.arguments)
        elif kind == "press":
            bench.touches.press(value, (None, None, "turn", "other")[value.at[0] % 4])
        elif kind == "carry":
            bench.touches.carry_in(HAND[value.finger], value)
        else:
            getattr(bench.touches, kind)(value.finger if kind in ("lift", "cancel") else value)
        check_draft(bench.outfit, HAND, ("t-shirt", "ball-skirt"), cuts)
        assert bench.markup.count("data-moves") == len(bench.transforms)
        assert [bench.start, *bench.saved][-1] == bench.outfit
    for _ in script:
        bench.editor.undo()
    assert bench.outfit == bench.start
