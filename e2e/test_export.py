"""Downloaded pictures match the screen, and reach the share sheet where there is one."""

import json
import re
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.plate_pixels import check_cloth, check_model, model_alone
from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.placements import stick_out
from game.fashion.model import Model
from game.fashion.outfit import PlacedCard
from game.saves import document
from tests.web.pages.lookbook.filling import seeding_script, stored_lookbook
from web.storage.studio import STUDIO_DRAFT, StudioDraft

DRAFT_KEY = "haute-seat:studio:"
HAND = ("denim", "sequins", "gold-lame", "zebra", "lemons")
# The sequins lie across the waist and over the denim, and the gold sticks out as a hat.
STACK = (PlacedCard("denim", 0, 230), PlacedCard("sequins", 0, -20))
START = stick_out(
    replace(undressed("hoodie", "ball-skirt"), cards=STACK, model=Model("chestnut")),
    "gold-lame",
    "top-hat",
)
CHANGES = {
    "reorder": ("sequins, in", "Layers", "Backward"),
    "turn": ("sequins, in", "Move", "Turn right", "Turn right", "Turn right", "Turn right"),
    "mirror": ("Templates", "Mirror", "Move", "Turn left", "Up"),
}
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
  shared.push({name: file.name, type: file.type, inTheTap: window.event?.type === "click"});
  if (window.refusal) throw new DOMException("No", window.refusal);
};"""


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()


def download(page, kind):
    tap(page, kind)
    with page.expect_download() as downloading:
        tap(page, "Save or share")
    return downloading.value.path().read_bytes()


def stages_in(svg):
    """Where each outfit is in an exported picture, as shares of the picture's size."""
    sheet = ElementTree.fromstring(svg)
    across, down = map(float, sheet.get("viewBox").split()[2:])
    for plate in sheet.findall(".//{*}svg[@class='plate']"):
        x, y, width, height = (float(plate.get(name)) for name in ("x", "y", "width", "height"))
        yield x / across, y / down, (x + width) / across, (y + height) / down


def photograph_of_plate(plate):
    """The stage alone, without any paper that fills out the element's box."""
    plate.evaluate("image => image.decode()")
    image = Image.open(BytesIO(png := plate.screenshot()))
    across = min(1, image.height * 2 / 3 / image.width)
    down = min(1, image.width * 3 / 2 / image.height)
    return png, ((1 - across) / 2, (1 - down) / 2, (1 + across) / 2, (1 + down) / 2)


@pytest.fixture
def photograph(browser):
    """Opens an SVG file on its own, with no network, as whoever is sent it would."""
    context = browser.new_context(offline=True, viewport={"width": 1300, "height": 2200})
    viewer = context.new_page()

    def photograph(svg):
        viewer.set_content(f"<body>{svg.decode()}")
        return viewer.locator("svg").first.screenshot()

    yield photograph
    context.close()


@pytest.fixture
def open_line_up(open_page, host):
    def open_line_up(*scripts):
        scripts = [seeding_script(stored_lookbook(4)), *scripts]
        page = open_page(url=f"{host.url}#lookbook", init_scripts=scripts)
        tap(page, "Save the line-up")
        return page

    return open_line_up


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_in_the_editor_shows_on_screen_and_in_both_files(
    open_page, host, photograph, change
):
    # With no theme there is no backdrop, so all but the model is paper.
    draft = {DRAFT_KEY: document.write(STUDIO_DRAFT.kind, StudioDraft("", HAND, START))}
    page = open_page(
        url=f"{host.url}#studio", init_scripts=[seeding_script(draft)], reduced_motion="reduce"
    )
    for name in (*CHANGES[change], "Done"):
        page.locator(".editor").get_by_role("button", name=re.compile(f"^{name}", re.I)).tap()
    outfit = STUDIO_DRAFT.read(page.evaluate(f"localStorage[{json.dumps(DRAFT_KEY)}]")).outfit
    pictures = {"studio": photograph_of_plate(page.locator("img.plate"))}
    tap(page, "Lookbook")
    page.locator(".look-picture").tap()
    pictures["lookbook"] = photograph_of_plate(page.locator("img.plate"))
    tap(page, "Save a picture")
    svg = download(page, "SVG")
    [stage] = stages_in(svg)
    pictures |= {"svg": (photograph(svg), stage), "png": (download(page, "PNG"), stage)}

    alone = photograph(model_alone(outfit.model, hatted=True).encode())
    for where, (png, stage) in pictures.items():
        assert check_model(png, outfit, alone, stage), where
        sampled = check_cloth(png, outfit, stage)
        for what in (("gold-lame", "top-hat"), ("sequins", "hoodie")):
            assert sampled[what], (where, what)
        # One card shows through both garments, unless it has been put behind the denim.
        assert bool(sampled["sequins", "ball-skirt"]) == (change != "reorder"), where
    with pytest.raises(AssertionError):
        check_cloth(pictures["png"][0], START, pictures["png"][1])


def test_a_line_ups_png_is_a_picture_of_its_svg(open_line_up, photograph):
    page = open_line_up()
    svg = download(page, "SVG")
    painted = Image.open(BytesIO(download(page, "PNG")))
    drawn = Image.open(BytesIO(photograph(svg)))
    assert (painted.format, painted.size) == ("PNG", drawn.size)
    assert len(list(stages_in(svg))) == 4
    small = [each.convert("RGB").reduce(16).tobytes() for each in (painted, drawn)]
    assert max(abs(a - b) for a, b in zip(*small, strict=True)) < 24


def test_the_share_sheet_opens_straight_from_the_tap_and_may_be_dismissed(open_line_up):
    page = open_line_up(SHARE_SHEET)
    downloads = []
    page.on("download", lambda each: downloads.append(each.suggested_filename))
    tap(page, "Save or share")
    page.evaluate("window.refusal = 'AbortError'")
    tap(page, "Save or share")
    shared = {
        "name": "haute-seat-dress-for-the-occasion.png",
        "type": "image/png",
        "inTheTap": True,
    }
    # As a second tap gets while the first one's sheet is open.
    page.evaluate("window.refusal = 'InvalidStateError'")
    tap(page, "Save or share")
    assert page.evaluate("shared") == [shared] * 3

    page.evaluate("window.refusal = 'NotAllowedError'")
    assert download(page, "SVG").startswith(b"<svg")
    assert downloads == ["haute-seat-dress-for-the-occasion.svg"]


@pytest.mark.parametrize(
    "fault",
    [
        "HTMLCanvasElement.prototype.getContext = () => null",
        "HTMLCanvasElement.prototype.toBlob = done => setTimeout(done, 0, null)",
        "HTMLImageElement.prototype.decode = () => Promise.reject(new DOMException('No'))",
    ],
    ids=["no context", "no blob", "no image"],
)
def test_a_browser_that_cannot_make_the_png_says_so_and_still_gives_the_svg(open_line_up, fault):
    page = open_line_up(fault)
    expect(page.get_by_role("alert")).to_contain_text("couldn’t make the picture")
    assert download(page, "SVG").startswith(b"<svg")
