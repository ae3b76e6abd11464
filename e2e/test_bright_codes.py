"""A phone at full brightness bleeds white into its code's dark modules."""

from base64 import b64encode
from io import BytesIO
from random import Random

from PIL import Image, ImageFilter

from e2e.phones_driver import PHONE, photographs
from game.fashion.model import cast_for
from game.fashion.moves import Design
from game.fashion.outfit import Outfit, PlacedCard, PlacedTemplate
from game.fashion.wardrobe import ACCESSORIES, CARDS, TEMPLATES
from web.link.codes import write_outfit
from web.link.protocol import SeatRequest
from web.table.any_game import kind_of
from web.table.messages import Submit
from web.table.wire import Wire

_SHOW = """async code => {
  await import(new URL("qr-code.js", location));
  document.querySelector("main").innerHTML = `<qr-code in-parts code="${code}"></qr-code>`;
  const { style } = document.querySelector("qr-code");
  style.cssText = "position: fixed; top: 0; left: 0; width: 330px";
}"""
# What the site's reader makes of these frames, one after another.
_READ = """async frames => {
  const reader = new (await import(new URL("qr-reader.js", location))).Reader();
  let code = "";
  for (const png of frames) {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const frame = await createImageBitmap(new Blob([bytes]));
    const size = { videoWidth: frame.width, videoHeight: frame.height };
    code = reader.look(Object.assign(frame, size));
  }
  return code;
}"""
_THIN = """code => {
  for (const each of code.shadowRoot.querySelectorAll("path")) each.style.stroke = "none";
}"""


def largest_outfit_code():
    """Design Team's lone designer makes five outfits. Here every piece is cut, moved and turned."""
    rng = Random(0)
    cards, templates = rng.sample(list(CARDS), 5), rng.sample(list(TEMPLATES), 10)

    def pose():
        return -rng.randrange(100, 260), -rng.randrange(100, 260), rng.randrange(100, 360)

    outfits = tuple(
        Outfit(
            (PlacedCard(card, *pose(), None, shape, True, pose()),),
            tuple(PlacedTemplate(templates.pop(), *pose(), True) for _ in range(2)),
            cast_for(1),
        )
        for card, shape in zip(cards, rng.sample(ACCESSORIES, 5), strict=True)
    )
    request = Wire(kind_of("design_team")).write_request(Submit(5, 0, Design(outfits)))
    return write_outfit(SeatRequest(2**32 - 1, 999, request))


def filmed(code, side, angle, gain):
    """Out of focus and over-exposed: the blur's greys burn out to white."""
    frame = Image.new("L", (640, 480), 10)
    frame.paste(code.resize((side, side)).rotate(angle, Image.BICUBIC, expand=True), (180, 90))
    frame = frame.filter(ImageFilter.GaussianBlur(1.6)).point(lambda grey: min(255, grey * gain))
    frame.save(png := BytesIO(), "PNG")
    return b64encode(png.getvalue()).decode()


def parts_on(page):
    return [each.crop((0, 0, 330, 330)).convert("L") for each in photographs(page).values()]


def poses_read(page, parts, code, gain):
    """In how many of 15 ways of holding the phone every part is read at the first look."""
    poses = [(side, angle) for side in (170, 200, 230) for angle in (0, 7, 14, 25, 40)]
    films = ([filmed(part, *pose, gain) for part in parts] for pose in poses)
    return sum(page.evaluate(_READ, film) == code for film in films)


def test_the_sites_reader_reads_the_largest_outfit_from_a_phone_that_is_too_bright(open_page):
    page, code = open_page(size=PHONE), largest_outfit_code()
    page.evaluate(_SHOW, code)
    parts = parts_on(page)
    assert poses_read(page, parts, code, gain=1) == 15
    assert poses_read(page, parts, code, gain=3) >= 13
    page.locator("qr-code").evaluate(_THIN)
    thin = parts_on(page)
    assert poses_read(page, thin, code, gain=3) <= 7, "these frames no longer need thick modules"
