"""A small picture is painted once, and pictures that have left the screen are let go."""

import json
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from e2e.studio_driver import open_studio
from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP
from tests.web.pages.lookbook.filling import stored_lookbook

OUTFIT = stick_out(dressed_in(("blazer", "ball-skirt"), "tartan", "denim"), "zebra", "wings")
NOTE_PICTURES = """{
  const { createObjectURL: make, revokeObjectURL: release } = URL;
  Object.assign(window, {types: {}, released: new Set(), images: []});
  URL.revokeObjectURL = at => { released.add(at); release(at); };
  URL.createObjectURL = blob => { const at = make(blob); types[at] = blob.type; return at; };
  window.Image = class extends Image { constructor() { super(); images.push(new WeakRef(this)); } };
}"""
THUMBNAIL_IS_PAINTED = "() => types[document.querySelector('.look img')?.src] == 'image/png'"
LAYERS_HAVE_LOADED = """() => [...document.querySelectorAll(".plate-layers img")]
  .filter(each => each.complete).length == 3"""
# Returns the properties that the element's animation changes.
HOLD_AT = """(element, share) => {
  const [animation] = element.getAnimations();
  animation.pause();
  animation.currentTime = share * animation.effect.getTiming().duration;
  const named = new Set(animation.effect.getKeyframes().flatMap(Object.keys));
  return [...named].filter(name => !/offset|easing|composite/i.test(name));
}"""


def open_lookbook(open_page, host, outfits, **options):
    stored = json.dumps(stored_lookbook(outfits))
    fill = f"if (location.hash) Object.assign(localStorage, {stored})"
    return open_page(url=f"{host.url}#lookbook", init_scripts=[fill, NOTE_PICTURES], **options)


def test_a_small_picture_has_as_many_pixels_as_the_screen_shows_even_after_it_is_turned(
    open_page, host
):
    page = open_lookbook(open_page, host, 1, size=(320, 568), device_scale_factor=2)
    page.wait_for_function(THUMBNAIL_IS_PAINTED)
    thumbnail = page.locator(".look img")
    shown, painted = thumbnail.evaluate("it => [it.height, it.naturalHeight]")
    assert 200 < 2 * shown - 2 <= painted <= 2 * shown + 2

    page.set_viewport_size({"width": 1180, "height": 820})
    wanted = 2 * thumbnail.evaluate("it => it.height") - 2
    assert wanted > painted
    page.wait_for_function(f"() => document.querySelector('.look img').naturalHeight >= {wanted}")


def test_close_ups_are_never_bitmaps_and_only_the_latest_are_kept(open_page, host):
    page = open_lookbook(open_page, host, 40)
    page.locator(".look button").first.tap()
    close_up, shown = page.locator("img.plate"), []
    for _ in range(39):
        shown.append(close_up.get_attribute("src"))
        page.keyboard.press("ArrowRight")
        expect(close_up).not_to_have_attribute("src", shown[-1])
    page.wait_for_function("first => released.has(first)", arg=shown[0])
    types, released = page.evaluate("[types, [...released]]")
    assert {types[each] for each in shown} == {"image/svg+xml"}
    assert shown[-1] not in released

    page.request_gc()
    emptied = "images.filter(each => each.deref() && !each.deref().getAttribute('src')).length"
    assert page.evaluate(emptied) == 0


def test_a_blink_changes_only_the_eyes_by_opacity_and_stops_with_reduced_motion(open_page, host):
    page = open_studio(
        open_page, host, OUTFIT, reduced_motion="no-preference", device_scale_factor=2
    )
    page.get_by_role("button", name="Done").tap()
    page.wait_for_function(LAYERS_HAVE_LOADED)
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
