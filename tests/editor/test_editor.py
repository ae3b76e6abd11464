import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from game.fashion.outfit import REACH_X, REACH_Y, Outfit, PlacedCard, check_draft
from web.editor import Editor
from web.editor.frame import Frame
from web.editor.gestures import Touch
from web.editor.poses import Point
from web.editor.shortcuts import SHORTCUTS
from web.editor.stage import handle_spot
from web.page import Key
from web.plate.sight import hidden_cards, visible_at
from web.plate.stage import HEIGHT, LEFT, TOP, WIDTH, starting_templates, to_stage, upper_and_lower

HAND = ("tartan", "denim", "sunset", "zebra", "lemons")
CHEST, HIP, CROWN = Point(0, -120), Point(-30, 90), Point(-28, -380)


class Table:
    def __init__(self, *cards, templates=("t-shirt", "ball-skirt")):
        self.saved, self.said = [], []
        self.start = Outfit(cards, starting_templates(*templates))
        self.editor = Editor(
            "editor", HAND, self.start, on_change=self.saved.append, announce=self.said.append
        )
        self.touches = self.editor.touches

    @property
    def outfit(self):
        return self.editor.outfit

    @property
    def markup(self):
        return self.editor.draw("", "")

    def at(self, point):
        return visible_at(self.outfit, point).piece

    def keys(self, *names):
        for name in names:
            assert self.editor.key(Key(name))

    def drag(self, start, x, y):
        self.touches.press(Touch(1, start))
        self.touches.move(Touch(1, Point(start.x + x, start.y + y)))
        self.touches.lift(1)


def test_one_tap_dresses_the_top_and_the_next_the_bottom():
    table = Table()
    table.editor.pick("sunset")
    table.editor.pick("denim")
    assert (table.at(CHEST), table.at(HIP)) == ("sunset", "denim")
    assert table.saved[-1] == table.outfit
    assert table.said[-1].startswith("Denim is on.")


def test_every_further_card_lands_where_it_can_be_seen():
    table = Table()
    table.keys("1", "2", "3", "4", "5")
    assert len(table.outfit.cards) == 5
    assert not hidden_cards(table.outfit)


def test_a_touch_takes_the_topmost_card_unless_the_selected_one_is_under_it():
    table = Table(PlacedCard("tartan"), PlacedCard("denim"))
    table.drag(CHEST, 10, 0)
    table.editor.pick("tartan")
    table.drag(CHEST, 0, 20)
    assert table.outfit.cards == (PlacedCard("tartan", 0, 20), PlacedCard("denim", 10, 0))


def test_selecting_changes_nothing():
    table = Table(PlacedCard("tartan"), PlacedCard("denim", 300))
    table.editor.pick("denim")
    table.drag(Point(-100, 0), 0, 0)
    assert (table.outfit, table.saved) == (table.start, [])


def test_a_cancelled_drag_leaves_no_trace_not_even_a_selection():
    table = Table(PlacedCard("tartan"))
    before = table.markup
    table.touches.press(Touch(1, CHEST))
    table.touches.move(Touch(1, HIP))
    assert table.markup != before
    table.touches.cancel(1)
    table.touches.lift(1)
    assert (table.markup, table.saved, table.said) == (before, [], [])


def test_a_cancelled_bystander_does_not_end_the_drag():
    table = Table(PlacedCard("tartan"))
    table.touches.press(Touch(1, Point(0, 0)))
    table.touches.press(Touch(2, HIP, is_palm=True))
    table.touches.cancel(2)
    table.touches.move(Touch(1, Point(30, 0)))
    table.touches.lift(1)
    assert table.outfit.cards == (PlacedCard("tartan", 30),)


def test_escape_is_the_only_key_that_works_in_a_drag():
    table = Table(PlacedCard("tartan"))
    table.touches.press(Touch(1, CHEST))
    table.touches.move(Touch(1, HIP))
    table.keys("Delete", "Escape")
    table.touches.lift(1)
    assert table.outfit == table.start


def test_a_buried_card_is_warned_of_and_one_tap_brings_it_out():
    table = Table()
    table.keys("1", "2", "q")
    assert "Tartan can’t be seen." in table.said[-1]
    assert "Tartan can’t be seen." in table.markup
    table.editor.bring_out("tartan")
    assert not hidden_cards(table.outfit)
    assert "can’t be seen" not in table.markup


def test_a_second_tap_on_a_placement_takes_the_card_to_the_other_garment():
    table = Table()
    table.keys("1", "2", "3", "q")
    table.editor.place("half")
    assert table.at(Point(-30, -120)) == "sunset"
    table.editor.place("half")
    assert (table.at(Point(-30, -120)), table.at(HIP)) == ("tartan", "sunset")


def test_a_hat_sticks_out_past_the_board():
    table = Table()
    table.keys("1", "2", "3", "q")
    assert table.at(CROWN) is None
    table.editor.place("hat")
    assert (table.at(CROWN), table.at(CHEST)) == ("sunset", "tartan")


def test_two_bottoms_have_no_room_for_a_hat():
    table = Table(templates=("shorts", "mini-skirt"))
    table.keys("1", "u")
    assert len(table.saved) == 1
    assert table.said[-1] == "There is no room for Tartan there."


def test_restacking_moves_one_layer_and_stops_at_the_ends():
    table = Table(*map(PlacedCard, HAND[:3]))
    table.keys("1", "b", "f")
    assert [placed.card for placed in table.outfit.cards] == ["denim", "tartan", "sunset"]
    table.keys("f", "f")
    assert [placed.card for placed in table.outfit.cards] == ["denim", "sunset", "tartan"]
    assert len(table.saved) == 2


def test_templates_move_only_in_their_own_mode_and_leave_the_cards_alone():
    table = Table(PlacedCard("tartan", 0, -114))
    table.drag(Point(-300, 300), 20, 0)
    table.keys("m", "s")
    assert table.outfit == table.start
    table.keys("c")
    table.drag(CHEST, 20, 0)
    table.keys("m", "]")
    shirt = table.outfit.templates[0]
    assert (shirt.x, shirt.angle, shirt.mirrored) == (20, 15, True)
    assert table.outfit.cards == table.start.cards
    table.keys("0")
    assert table.outfit == table.start


def test_swapped_templates_still_meet_and_a_second_swap_puts_them_back():
    table = Table()
    table.keys("c", "s")
    skirt, shirt = upper_and_lower(table.outfit)
    assert (skirt.template, skirt.y + 270) == ("ball-skirt", shirt.y - 175)
    table.keys("s")
    assert table.outfit == table.start


def test_keys_that_belong_to_the_browser_are_left_to_it():
    editor = Table().editor
    keys = (Key("Tab"), Key("Enter"), Key(" "), Key("r", command=True), Key("1", command=True))
    assert not any(editor.key(key) for key in keys)


def test_a_stage_that_is_upside_down_reads_a_touch_the_other_way():
    frame = Frame(100, 50, 340, 510)
    assert frame.to_stage(100, 50) == (LEFT, TOP)
    assert frame._replace(upside_down=True).to_stage(100, 50) == (LEFT + WIDTH, TOP + HEIGHT)


@settings(derandomize=True, max_examples=200)
@given(st.integers(-REACH_X, REACH_X), st.integers(-REACH_Y, REACH_Y), st.integers(0, 359))
def test_the_handle_is_on_the_stage_wherever_the_card_is(x, y, angle):
    card = PlacedCard("tartan", x, y, angle)
    x, y = to_stage(card, handle_spot(card))
    assert LEFT < x < LEFT + WIDTH
    assert TOP < y < TOP + HEIGHT


touches = st.builds(
    Touch,
    st.integers(1, 3),
    st.builds(Point, st.integers(-500, 500), st.integers(-700, 700)),
    st.sampled_from([False, False, False, True]),
)
KEYS = [*"12345[]fbcms0", "ArrowUp", "Delete", "Escape", *(each.key for each in SHORTCUTS.values())]
steps = st.one_of(
    st.tuples(st.sampled_from(["press", "move", "move", "lift", "cancel", "carry"]), touches),
    st.tuples(st.just("key"), st.sampled_from(KEYS)),
    st.tuples(st.just("button"), st.integers(0, 99)),
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(steps, min_size=15, max_size=40))
def test_whatever_is_done_the_draft_is_legal_and_saved_and_undo_reaches_the_start(script):
    table = Table(PlacedCard("tartan"))
    for kind, value in script:
        if kind == "key":
            table.keys(value)
        elif kind == "button":
            buttons = re.findall(r'data-do="(.*?)"', table.markup)
            name, *arguments = json.loads(buttons[value % len(buttons)].replace("&quot;", '"'))
            table.editor.find_intent(name)(*arguments)
        elif kind == "carry":
            table.touches.carry_in(HAND[value.finger], value)
        else:
            getattr(table.touches, kind)(value.finger if kind in ("lift", "cancel") else value)
        check_draft(table.outfit, HAND, ("t-shirt", "ball-skirt"))
        assert [table.start, *table.saved][-1] == table.outfit
    for _ in script:
        table.editor.undo()
    assert table.outfit == table.start
