"""The editor under real fingers, a mouse and keys. The studio is its host."""

import math
import re

import pytest
from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload
from e2e.fingers import FLAT_FINGER, PALM, Fingers, Stage, middle_of
from e2e.studio_driver import open_studio
from game.fashion.dressing.arrangements import undressed

BARE = undressed("t-shirt", "ball-skirt")
SIZES = [(1180, 820), (820, 1180), (390, 844), (844, 390), (1440, 900), (590, 820), (820, 590)]
# Measured from the centre of a card that dresses the top: a spot on the chest.
GRIP = (-30, -60)


@pytest.fixture
def page(open_page, host):
    return open_studio(open_page, host, BARE, real_time=True)


@pytest.fixture
def stage(page):
    return Stage(page.locator(".editor"))


@pytest.fixture
def fingers(page):
    return Fingers(page)


def shifted(point, x, y):
    return point[0] + x, point[1] + y


def around(pivot, radius, degrees):
    turn = math.radians(degrees)
    return shifted(pivot, radius * math.cos(turn), radius * math.sin(turn))


def test_the_grabbed_point_follows_a_drag_and_a_twist_in_one_undo_step(page, stage, fingers):
    card = stage.wear(0)
    before = stage.pose(card)
    start = stage.on_screen(*GRIP, card)
    fingers.press(1, start)
    fingers.move({1: (held := shifted(start, 43, 91))})
    assert stage.slip(card, GRIP, held) <= 2
    expect(stage.preview).to_be_visible()

    fingers.press(2, around(held, 110, 0))
    held = shifted(held, -20, 10)
    fingers.move({1: held, 2: around(held, 110, 42)})
    assert stage.pose(card)[2] == before[2] + 45
    assert stage.slip(card, GRIP, held) <= 2

    twisted = stage.pose(card)
    fingers.lift(1, 2)
    assert stage.pose(card) == twisted
    expect(stage.preview).to_have_count(0)
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    stage.button("Undo").tap()
    assert stage.pose(card) == before
    stage.button("Redo").tap()
    reload(page)
    assert stage.pose(card) == twisted
    stage.button("Undo").tap()
    assert stage.pose(card) == before


def test_a_cancelled_touch_and_a_turned_tablet_leave_no_trace(page, stage, fingers):
    card = stage.wear(0)
    before = stage.pose(card)
    start = stage.on_screen(0, 0, card)
    fingers.press(1, start)
    fingers.move({1: shifted(start, 60, 60)})
    assert stage.pose(card) != before
    fingers.cancel()
    assert stage.pose(card) == before

    fingers.press(1, start)
    fingers.move({1: shifted(start, 60, 60)})
    page.set_viewport_size({"width": 820, "height": 1180})
    expect(stage.preview).to_have_count(0)
    fingers.move({1: (300, 600)})
    fingers.lift(1)
    assert stage.pose(card) == before

    fingers.press(1, start := stage.on_screen(*GRIP, card))
    fingers.move({1: shifted(start, 30, 30)})
    fingers.lift(1)
    assert stage.slip(card, GRIP, shifted(start, 30, 30)) <= 2
    stage.button("Undo").tap()
    stage.button("Undo").tap()
    assert stage.worn() == []


def test_a_drag_that_outlasts_its_editor_changes_nothing(page, stage, fingers):
    card = stage.wear(0)
    before = stage.pose(card)
    fingers.press(1, start := stage.on_screen(0, 0, card))
    fingers.move({1: shifted(start, 60, 60)})
    stage.button("Done").press("Enter")
    fingers.lift(1)
    page.get_by_role("button", name="Keep designing").click()
    assert stage.pose(card) == before


def test_a_palm_and_a_third_finger_move_nothing(stage, fingers):
    card = stage.wear(0)
    before = stage.pose(card)
    rest = stage.on_screen(20, 60, card)
    fingers.press(9, rest, PALM)
    fingers.move({9: shifted(rest, 30, 30)}, radius=PALM)
    assert stage.pose(card) == before

    fingers.press(1, start := stage.on_screen(*GRIP, card))
    fingers.press(2, shifted(start, 100, 0))
    fingers.move({2: around(start, 100, 30)})
    twisted = stage.pose(card)
    assert twisted[2] == before[2] + 30
    fingers.press(3, shifted(start, 0, 120))
    fingers.move({3: shifted(start, 80, 200)})
    fingers.lift(3)
    fingers.tap(3, stage.button("Take off"))
    fingers.lift(2, 1)
    assert stage.pose(card) == twisted

    fingers.tap(1, stage.button("Undo"))
    assert stage.pose(card) == before, "one tap, beside a resting palm, is one undo"


def test_a_finger_that_flattens_in_mid_drag_keeps_its_card(stage, fingers):
    card = stage.wear(0)
    fingers.press(1, start := stage.on_screen(*GRIP, card), FLAT_FINGER)
    fingers.move({1: shifted(start, 0, 50)}, radius=FLAT_FINGER)
    fingers.move({1: shifted(start, 0, 55)}, steps=1, radius=PALM)
    fingers.move({1: (end := shifted(start, 0, 70))})
    fingers.lift(1)
    assert stage.slip(card, GRIP, end) < 2


def test_a_card_can_be_dragged_from_the_hand_to_the_stage(stage, fingers):
    fingers.press(1, start := middle_of(stage.card(2)))
    fingers.move({1: shifted(start, 40, 0)})
    fingers.lift(1)
    assert stage.worn() == []

    fingers.press(1, start)
    fingers.move({1: stage.on_screen(40, -100)}, steps=6)
    fingers.lift(1)
    (card,) = stage.worn()
    assert card == stage.card(2).get_attribute("data-card")
    assert stage.pose(card) == (40, -100, 0)


def test_a_card_is_dragged_to_the_other_garment_and_then_back_to_the_hand(stage, fingers):
    card = stage.wear(0)
    fingers.press(1, stage.on_screen(0, 0, card))
    fingers.move({1: stage.on_screen(0, 230)}, steps=6)
    expect(stage.preview.locator("> :first-child [data-window=ball-skirt]")).to_have_count(1)
    fingers.lift(1)
    expect(stage.picture).to_have_attribute("aria-label", re.compile("skirt: tartan all over"))

    fingers.press(1, stage.on_screen(0, 0, card))
    fingers.move({1: middle_of(stage.card(3))})
    expect(stage.editor.locator(".editor-hand")).to_contain_class("editor-taking-back")
    fingers.lift(1)
    assert stage.worn() == []
    expect(stage.editor.locator(".editor-hand")).not_to_contain_class("editor-taking-back")


def test_show_it_is_clear_of_the_keys_and_hands_the_focus_to_its_card(page, stage):
    for key in "12q":
        page.keyboard.press(key)
    stage.editor.get_by_role("application").focus()
    expect(keys := stage.editor.locator(".editor-keys")).to_be_visible()
    panel, warning = keys.bounding_box(), stage.button("Show it").bounding_box()
    assert panel["y"] + panel["height"] <= warning["y"]
    stage.button("Show it").press("Enter")
    expect(stage.card(0)).to_be_focused()


def test_a_mouse_drags_a_card_turns_it_by_its_handle_and_moves_a_template(page, stage):
    def drag(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()

    card = stage.wear(0)
    drag(stage.on_screen(0, 0, card), stage.on_screen(-30, -50))
    assert stage.pose(card) == (-30, -50, 0)
    knob, pivot = middle_of(stage.picture.locator(".editor-knob")), stage.on_screen(-30, -50)
    drag(knob, shifted(pivot, pivot[1] - knob[1], knob[0] - pivot[0]))
    assert stage.pose(card) == (-30, -50, 90)

    stage.button("Templates").click()
    bottom = "ball-skirt"
    x, y, _ = stage.pose(bottom)
    drag(stage.on_screen(0, 300), stage.on_screen(25, 340))
    assert stage.pose(bottom) == (x + 25, y + 40, 0)
    assert stage.pose(card) == (-30, -50, 90)


def test_a_held_arrow_keeps_moving_the_card_until_it_is_let_go(page, stage, fingers):
    card = stage.wear(0)
    before = stage.pose(card)
    stage.button("Move").click()
    fingers.press(1, middle_of(stage.button("Left")))
    expect(stage.drawn(card)).to_have_attribute(
        "transform", re.compile(r"^translate\(-([4-9]\d|\d{3})\.")
    )
    fingers.lift(1)
    stage.button("Undo").tap()
    assert stage.pose(card) == before


def test_an_outfit_can_be_made_with_keys_alone_and_each_step_is_spoken(page, stage):
    keys, voice = page.keyboard, page.locator("#voice")
    stage.card(0).focus()
    keys.press("Enter")
    expect(voice).to_contain_text("is on.")
    keys.press("2")
    first, second = (stage.card(place).get_attribute("data-card") for place in (0, 1))
    assert set(stage.worn()) == {first, second}

    x, y, angle = stage.pose(second)
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowUp", "]", "."):
        keys.press(key)
    assert stage.pose(second) == (x + 20, y - 1, angle + 16)
    expect(voice).to_contain_text("20 to the right")

    keys.press("q")
    expect(voice).to_contain_text("can’t be seen")
    keys.press("Delete")
    assert stage.worn() == [first]
    keys.press("Control+z")
    assert set(stage.worn()) == {first, second}
    expect(stage.card(0)).to_be_focused()


_MISFITS = """() => {
  const shown = [...document.querySelectorAll('.editor button, [data-stage]')]
    .filter(each => each.checkVisibility({visibilityProperty: true}));
  const faults = shown.filter(each => {
    each.closest('.editor-tools-shapes') && each.scrollIntoView({inline: 'nearest'});
    const box = each.getBoundingClientRect();
    const atMiddle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return Math.min(box.width, box.height) < 43.9 || !each.contains(atMiddle)
      || box.right > innerWidth || box.bottom > innerHeight;
  });
  const scrollers = [...document.querySelectorAll('main, .play, .editor-grid, .editor-tools')]
    .filter(each => each.scrollHeight > each.clientHeight + 1
      // On a phone the shapes scroll sideways.
      || each.scrollWidth > each.clientWidth + 1 && !each.matches('.editor-tools-shapes'));
  return [...faults, ...scrollers].map(each => each.outerHTML.slice(0, 90));
}"""


def each_tab(page, stage):
    """With nothing selected, then for a card, and then for a template."""
    page.keyboard.press("Escape")
    yield "nothing"
    for piece in (stage.card(2), stage.button("Templates").first):
        piece.press("Enter")
        for tab in stage.editor.locator(".editor-tab[aria-pressed]").all():
            tab.press("Enter")
            yield tab.text_content()


def test_every_control_is_big_enough_and_in_view_in_a_box_of_any_shape(page, stage):
    for place in range(5):
        stage.wear(place)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = []
        for where in each_tab(page, stage):
            assert page.evaluate(_MISFITS) == [], (width, height, where)
            boxes.append(stage.picture.bounding_box())
        assert boxes == boxes[:1] * 7, "the stage never moves"


def test_at_twice_the_text_size_every_control_can_still_be_pressed(page, stage):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for place in range(5):
        stage.wear(place)
    for width, height in SIZES[:4]:
        page.set_viewport_size({"width": width, "height": height})
        for _ in each_tab(page, stage):
            stage.editor.locator(":is(.editor-hand, .editor-tools) button:enabled").last.hover()
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert stage.picture.bounding_box()["height"] >= 200


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault(page, stage, scheme):
    page.emulate_media(color_scheme=scheme)
    assert accessibility_faults(page) == []
    stage.wear(0)
    stage.wear(1)
    stage.button("Top").click()
    expect(stage.button("Show it")).to_be_visible()
    assert accessibility_faults(page) == []
    page.set_viewport_size({"width": 390, "height": 844})
    stage.button("Templates").click()
    assert accessibility_faults(page) == []
