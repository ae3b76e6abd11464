"""The browser draws what the geometry says, in the page and in both exports."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from e2e.plate_pixels import check_pixels
from game.fashion.outfit import Outfit, PlacedCard
from web.plate.drawing import draw_outfit
from web.plate.export import HEADER, LINE_UP_HEADER, MARGIN, Look, line_up_svg, outfit_svg
from web.plate.placements import place
from web.plate.stage import HEIGHT, PAPER, WIDTH, starting_templates

TOP, SKIRT = starting_templates("hoodie", "ball-skirt")
STACK = (PlacedCard("denim", 0, 230), PlacedCard("sequins", 0, -20))
START = place(Outfit(STACK, (TOP, SKIRT)), "gold-lame", "hat")
HAT, DENIM, SEQUINS = START.cards
CHANGED = {
    "as placed": START,
    "reordered": replace(START, cards=(HAT, SEQUINS, DENIM)),
    "card turned": replace(START, cards=(HAT, DENIM, replace(SEQUINS, angle=60))),
    "board turned": replace(START, templates=(replace(TOP, angle=15), SKIRT)),
    "mirrored": replace(START, templates=(replace(TOP, mirrored=True), SKIRT)),
}


@pytest.fixture(scope="module")
def photograph(browser):
    page = browser.new_page()

    def photograph(svg):
        page.set_content(f"<body>{svg}")
        return page.locator("svg").first.screenshot()

    yield photograph
    page.close()


def on_screen(outfit, scale=1):
    return draw_outfit(outfit, prefix="a", width=WIDTH * scale, height=HEIGHT * scale)


@pytest.mark.parametrize("change", CHANGED)
def test_holes_boards_and_a_protruding_card(photograph, change):
    outfit = CHANGED[change]
    sampled = check_pixels(photograph(on_screen(outfit)), outfit)
    for what in ("board", "backdrop", ("gold-lame", "beyond"), ("denim", "ball-skirt")):
        assert sampled[what]
    assert sampled["sequins", "hoodie"]
    assert bool(sampled["sequins", "ball-skirt"]) == (change != "reordered")


@pytest.mark.parametrize("change", list(CHANGED)[1:])
def test_the_check_notices_a_change_that_was_not_drawn(photograph, change):
    with pytest.raises(AssertionError):
        check_pixels(photograph(on_screen(START)), CHANGED[change])


@pytest.mark.parametrize("export", [outfit_svg, lambda look: line_up_svg([look], "Friday")])
def test_an_export_shows_the_same(photograph, export):
    outfit = CHANGED["mirrored"]
    picture = export(Look(outfit, "Pop star", "Mia"))
    width, height = map(int, picture.svg.split('viewBox="0 0 ')[1].split('"')[0].split())
    top = HEADER if export is outfit_svg else LINE_UP_HEADER
    stage = (MARGIN / width, top / height, 1 - MARGIN / width, (top + HEIGHT) / height)
    assert check_pixels(photograph(picture.svg), outfit, stage)["sequins", "ball-skirt"]


@pytest.mark.parametrize("scale", [0.17, 0.333, 0.71])
def test_no_card_glints_between_the_boards_or_at_the_stages_edge(photograph, scale):
    outfit = Outfit(
        (PlacedCard("black-leather", -300, 0), PlacedCard("fur", -300, 400)), START.templates
    )
    image = Image.open(BytesIO(photograph(on_screen(outfit, scale)))).convert("RGB")
    clear_of_the_figure = image.crop((0, 0, int(130 * scale), image.height))
    darkest = [low for low, _ in clear_of_the_figure.getextrema()]
    assert darkest == pytest.approx(ImageColor.getrgb(PAPER), abs=4)
