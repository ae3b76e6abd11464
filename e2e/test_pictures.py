"""A picture is painted once."""

import json
from io import BytesIO

from PIL import Image, ImageChops

from e2e.studio_driver import open_studio
from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP
from tests.web.pages.lookbook.filling import stored_lookbook

OUTFIT = stick_out(dressed_in(("blazer", "ball-skirt"), "tartan", "denim"), "zebra", "wings")
NOTE_BLOB_TYPES = """() => {
  const make = URL.createObjectURL;
  window.types = {};
  window.released = new Set();
  const release = URL.revokeObjectURL;
  URL.revokeObjectURL = at => { released.add(at); release(at); };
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


def test_a_finished_outfit_becomes_a_bitmap_with_as_many_pixels_as_the_screen_shows(
    open_page, host
):
    page = open_studio(open_page, host, OUTFIT, device_scale_factor=2)
    page.evaluate(NOTE_BLOB_TYPES)
    page.get_by_role("button", name="Done").tap()
    page.wait_for_function("() => types[document.querySelector('img.plate').src] == 'image/png'")
    shown, painted = page.locator("img.plate").evaluate("it => [it.height, it.naturalHeight]")
    assert 600 < 2 * shown - 2 <= painted <= 2 * shown + 2


def test_a_picture_is_painted_again_when_a_turned_screen_shows_it_larger(open_page, host):
    page = open_studio(open_page, host, OUTFIT, size=(844, 390))
    page.evaluate(NOTE_BLOB_TYPES)
    page.get_by_role("button", name="Done").tap()
    page.wait_for_function("() => types[document.querySelector('img.plate').src] == 'image/png'")
    plate = page.locator("img.plate")
    before = plate.evaluate("it => it.naturalHeight")
    page.set_viewport_size({"width": 820, "height": 1180})
    shown = plate.evaluate("it => it.height") - 2
    assert shown > before
    page.wait_for_function(f"() => document.querySelector('img.plate').naturalHeight >= {shown}")


def test_pictures_that_have_left_the_screen_are_kept_only_up_to_a_limit(open_page, host):
    fill = f"if (location.hash) Object.assign(localStorage, {json.dumps(stored_lookbook(24))})"
    page = open_page(url=f"{host.url}#lookbook", init_scripts=[fill], device_scale_factor=2)
    page.evaluate(NOTE_BLOB_TYPES)
    page.locator(".look button").first.tap()
    is_painted = "() => types[document.querySelector('img.plate').src] == 'image/png'"
    shown = []
    for _ in range(20):
        page.wait_for_function(is_painted)
        shown.append(page.locator("img.plate").get_attribute("src"))
        page.keyboard.press("ArrowRight")
    released = page.evaluate("[...released]")
    assert (shown[0] in released, shown[-2] in released) == (True, False)


def test_a_blink_changes_only_the_eyes_by_opacity_and_stops_with_reduced_motion(open_page, host):
    page = open_studio(
        open_page, host, OUTFIT, reduced_motion="no-preference", device_scale_factor=2
    )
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
