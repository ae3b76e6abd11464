"""A picture is painted once, and a drag moves ready sheets that look like the outfit itself."""

import json
from io import BytesIO

from PIL import Image, ImageChops

from e2e.fingers import Fingers, Stage
from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.saves import document
from web.pages.studio.draft import WORKPIECE, StudioDraft

HAND = ("tartan", "denim", "sunset", "zebra", "lemons")
OUTFIT = stick_out(dressed_in(("blazer", "ball-skirt"), "tartan", "denim"), "zebra", "wings")
WITHOUT_MARKS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".editor-selection, .editor-corners, .editor-notes { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""
NOTE_BLOB_TYPES = """() => {
  const make = URL.createObjectURL;
  window.types = {};
  URL.createObjectURL = blob => { const at = make(blob); types[at] = blob.type; return at; };
}"""
COUNT_CHANGES = """sheets => {
  window.changes = new Set();
  const note = all => all.forEach(each => changes.add(each.attributeName ?? each.type));
  const everything = {subtree: true, childList: true, attributes: true};
  new MutationObserver(note).observe(sheets.closest("main"), everything);
}"""


def studio(open_page, host, **options):
    draft = json.dumps(document.write(WORKPIECE.kind, StudioDraft("sleepover", HAND, OUTFIT)))
    return open_page(
        url=f"{host.url}#studio",
        init_scripts=[f"if (location.hash) localStorage['haute-seat:studio:'] ??= {draft}"],
        reduced_motion="reduce",
        **options,
    )


def share_that_differs(one, other):
    apart = ImageChops.difference(*(Image.open(BytesIO(png)).convert("L") for png in (one, other)))
    return sum(apart.histogram()[70:]) / (apart.width * apart.height)


def test_a_finished_outfit_becomes_a_bitmap_with_as_many_pixels_as_the_screen_shows(
    open_page, host
):
    page = studio(open_page, host, device_scale_factor=2)
    page.evaluate(NOTE_BLOB_TYPES)
    page.get_by_role("button", name="Done").tap()
    page.wait_for_function("() => types[document.querySelector('img.plate').src] == 'image/png'")
    shown, painted = page.locator("img.plate").evaluate("it => [it.height, it.naturalHeight]")
    assert painted >= 2 * shown > 600


def test_each_kind_of_drag_looks_as_its_drop_will_and_only_moves_sheets(open_page, host):
    page = studio(open_page, host)
    stage, fingers = Stage(page.locator(".editor")), Fingers(page)
    page.evaluate(WITHOUT_MARKS)
    for tab, grabbed in (("Cards", (0, 200)), ("Cards", (-180, -300)), ("Templates", (60, -120))):
        stage.button(tab).click()
        before = stage.picture.screenshot()
        x, y = stage.on_screen(*grabbed)
        fingers.press(1, (x, y))
        fingers.move({1: (x + 30, y + 20)})
        stage.carried.evaluate(COUNT_CHANGES)
        fingers.move({1: (x + 70, y + 40)})
        # A picture may get its bitmap at any moment.
        assert set(page.evaluate("[...changes]")) - {"src", "href"} == {"style"}
        carried = stage.picture.screenshot()
        fingers.lift(1)
        assert share_that_differs(carried, stage.picture.screenshot()) < 0.004, grabbed
        assert share_that_differs(carried, before) > 0.012, grabbed
