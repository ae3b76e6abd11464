"""What can be made by dragging alone, and that the stage shows it before the finger lifts."""

import re
from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from e2e.fingers import Fingers, Stage, middle_of
from e2e.studio_driver import open_studio
from game.fashion import dressed_in
from game.fashion.dressing.placements import all_over, stick_out
from game.fashion.model import Model

CAPED = stick_out(
    dressed_in(("t-shirt", "slim-trousers"), "tartan", "denim"), "lightning", "hero-cape"
)
GOWN = all_over(dressed_in(("blazer", "ball-skirt")), "tartan")
CROWNED = stick_out(stick_out(GOWN, "zebra", "boots"), "lemons", "crown")
WITHOUT_MARKS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.editor-selection, .editor-outline, .editor-corners, .editor-notes
    { display: none } .editor-sheer, .editor-faint { opacity: 1 }`);
  document.adoptedStyleSheets = [sheet];
}"""
COUNT_CHANGES = """sheets => {
  window.changes = new Set();
  const note = all => all.forEach(each => changes.add(each.attributeName ?? each.type));
  const everything = {subtree: true, childList: true, attributes: true};
  new MutationObserver(note).observe(sheets.closest("main"), everything);
}"""


def drag(fingers, start, end):
    fingers.press(1, start)
    fingers.move({1: end}, steps=5)
    fingers.lift(1)


def share_that_differs(one, other):
    apart = ImageChops.difference(*(Image.open(BytesIO(png)).convert("L") for png in (one, other)))
    return sum(apart.histogram()[70:]) / (apart.width * apart.height)


def yellow_share(stage):
    pixels = Image.open(BytesIO(stage.picture.screenshot())).convert("RGB")
    colours = pixels.getcolors(pixels.width * pixels.height)
    yellow = sum(n for n, (red, green, blue) in colours if red > 215 and green > 190 > blue)
    return yellow / (pixels.width * pixels.height)


def test_a_bolt_in_a_cape_a_hat_a_bag_and_a_turned_template_need_only_drags(open_page, host):
    page = open_studio(open_page, host, CAPED, size=(390, 844))
    stage, fingers = Stage(page.locator(".editor")), Fingers(page)
    box, before = stage.picture.bounding_box(), yellow_share(stage)

    drag(fingers, stage.on_screen(130, 150), stage.on_screen(265, 230))
    assert yellow_share(stage) > 1.5 * before > 0
    assert stage.pose("hero-cape") == (0, 0, 0)

    drag(fingers, middle_of(stage.card(3)), stage.on_screen(0, -350))
    expect(stage.picture).to_have_attribute("aria-label", re.compile("(hat|Cap): zebra", re.I))
    drag(fingers, middle_of(stage.card(4)), stage.on_screen(235, 10))
    expect(stage.picture).to_have_attribute("aria-label", re.compile("bag: lemons", re.I))

    drag(fingers, stage.on_screen(-100, -215), stage.on_screen(-100, -175))
    assert stage.pose("t-shirt") == (0, 40, 0)
    knob = stage.picture.locator("[data-handle=turn] circle")
    drag(fingers, middle_of(knob), stage.on_screen(0, -300))
    assert stage.pose("t-shirt")[2] == 90
    assert stage.picture.bounding_box() == box


def test_each_kind_of_drag_looks_as_its_drop_will_and_only_moves_sheets(open_page, host):
    page = open_studio(open_page, host, replace(CROWNED, model=Model(hair="afro", build="broad")))
    stage, fingers = Stage(page.locator(".editor")), Fingers(page)
    page.evaluate(WITHOUT_MARKS)
    for what, start, end in (
        ("an all-over card", (0, 200), (90, 260)),
        ("boots, up a long skirt", (-25, 522), (-25, 250)),
        ("a crown, off tall hair", (0, -380), (-220, -330)),
        ("a garment, over an all-over card", (-232, 400), (-120, 330)),
        ("a card from the hand", None, (-10, 250)),
    ):
        before = stage.picture.screenshot()
        x, y = stage.on_screen(*end)
        fingers.press(1, stage.on_screen(*start) if start else middle_of(stage.card(2)))
        fingers.move({1: (x - 6, y + 4)})
        stage.preview.evaluate(COUNT_CHANGES)
        fingers.move({1: (x, y)}, steps=2)
        # A picture may get its bitmap at any moment.
        assert set(page.evaluate("[...changes]")) - {"src", "href"} <= {"style"}, what
        shown = stage.picture.screenshot()
        fingers.lift(1)
        assert share_that_differs(shown, stage.picture.screenshot()) < 0.003, what
        assert share_that_differs(shown, before) > 0.006, what
