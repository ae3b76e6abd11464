"""A picture is painted once, and a drag moves ready sheets that look like the outfit itself."""

import json
from io import BytesIO

from PIL import Image, ImageChops

from e2e.fingers import Fingers, Stage
from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP
from game.saves import document
from web.storage.studio import STUDIO_DRAFT, StudioDraft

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
LAYERS_ARE_PAINTED = """() => [...document.querySelectorAll(".plate-layers img")]
  .filter(each => types[each.src] == "image/png" && each.complete).length == 3"""
# Returns the properties that the element's animation changes.
HOLD_AT = """(element, share) => {
  const [animation] = element.getAnimations();
  animation.pause();
  animation.currentTime = share * animation.effect.getTiming().duration;
  const named = new Set(animation.effect.getKeyframes().flatMap(Object.keys));
  return [...named].filter(name => !/offset|easing|composite/i.test(name));
}"""
COUNT_CHANGES = """sheets => {
  window.changes = new Set();
  const note = all => all.forEach(each => changes.add(each.attributeName ?? each.type));
  const everything = {subtree: true, childList: true, attributes: true};
  new MutationObserver(note).observe(sheets.closest("main"), everything);
}"""


def studio(open_page, host, **options):
    draft = json.dumps(document.write(STUDIO_DRAFT.kind, StudioDraft("sleepover", HAND, OUTFIT)))
    return open_page(
        url=f"{host.url}#studio",
        init_scripts=[f"if (location.hash) localStorage['haute-seat:studio:'] ??= {draft}"],
        **{"reduced_motion": "reduce"} | options,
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


def test_a_blink_changes_only_the_eyes_by_opacity_and_stops_with_reduced_motion(open_page, host):
    page = studio(open_page, host, reduced_motion="no-preference", device_scale_factor=2)
    page.evaluate(NOTE_BLOB_TYPES)
    page.get_by_role("button", name="Done").tap()
    page.wait_for_function(LAYERS_ARE_PAINTED)
    picture, eyelids = page.locator(".plate-layers"), page.locator(".blink")

    def photograph(share_of_cycle):
        assert eyelids.evaluate(HOLD_AT, share_of_cycle) == ["opacity"]
        return Image.open(BytesIO(picture.screenshot())).convert("L")

    awake, shut = photograph(0), photograph(0.195)
    changed = ImageChops.difference(awake, shut).point(lambda grey: 255 * (grey > 70)).getbbox()
    left, top, right, bottom = (side * HEIGHT / awake.height for side in changed)
    assert -25 < LEFT + left < -15 < 15 < LEFT + right < 25
    assert -324 < TOP + top < TOP + bottom < -308

    page.reload()
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Done").tap()
    assert eyelids.evaluate("it => [it.getAnimations(), getComputedStyle(it).opacity]") == [[], "0"]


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
