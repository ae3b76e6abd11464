"""The browser draws what the geometry says, on one whole model, in the page and in both exports."""

import random
from dataclasses import replace

import pytest

from e2e.plate_pixels import check_cloth, check_model, model_alone
from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.placements import all_over, stick_out
from game.fashion.dressing.stage import HEIGHT, WIDTH
from game.fashion.model import BUILDS, Model
from game.fashion.outfit import PlacedCard, PlacedTemplate
from game.fashion.wardrobe import TEMPLATES
from tests.conventions import language
from web.plate.drawing import draw_outfit
from web.plate.export import (
    HEADER,
    LINE_UP_HEADER,
    MARGIN,
    CaptionedOutfit,
    line_up_svg,
    outfit_svg,
)
from web.plate.model import model_art

MODEL = Model("chestnut", "afro", build="medium")
DENIM, SEQUINS = PlacedCard("denim", 0, 230, under="ball-skirt"), PlacedCard("sequins", 0, -20)
BARE = replace(undressed("hoodie", "ball-skirt"), model=MODEL)
START = stick_out(replace(BARE, cards=(DENIM, SEQUINS)), "gold-lame", "top-hat")
HAT, (TOP, SKIRT) = START.cards[-1], START.templates
CHANGED = {
    "as placed": START,
    "reordered": replace(START, cards=(HAT, SEQUINS, DENIM)),
    "card turned": replace(START, cards=(DENIM, replace(SEQUINS, angle=60), HAT)),
    "template turned": replace(START, templates=(replace(TOP, angle=30), SKIRT)),
    # A top's outline flips only once it is off the arms.
    "mirrored": replace(START, templates=(replace(TOP, x=60, mirrored=True), SKIRT)),
}


@pytest.fixture(scope="module")
def photograph(browser):
    page = browser.new_page()

    def photograph(svg):
        page.set_content(f"<body>{svg}")
        return page.locator("svg").first.screenshot()

    yield photograph
    page.close()


def on_screen(outfit):
    return draw_outfit(outfit, prefix="a", width=WIDTH, height=HEIGHT), None


def exported(picture, top):
    width, height = map(int, picture.svg.split('viewBox="0 0 ')[1].split('"')[0].split())
    return picture.svg, (MARGIN / width, top / height, 1 - MARGIN / width, (top + HEIGHT) / height)


PICTURES = {
    "screen": on_screen,
    "export": lambda outfit: exported(
        outfit_svg(CaptionedOutfit(outfit, "Pop star", "Mia"), language()), HEADER
    ),
    "line-up": lambda outfit: exported(
        line_up_svg([CaptionedOutfit(outfit)], "Friday", language()), LINE_UP_HEADER
    ),
}


def thrown_on(seed):
    """Over six seeds, every template is moved, turned, mirrored and stacked at random."""
    rng = random.Random(seed)
    templates = tuple(
        PlacedTemplate(
            name, *(rng.randint(-n, n) for n in (200, 300)), rng.randrange(360), rng.random() < 0.5
        )
        for name in rng.sample(TEMPLATES[2 * seed : 2 * seed + 2], 2)
    )
    outfit = replace(BARE, templates=templates, model=replace(MODEL, build=BUILDS[seed % 3]))
    return stick_out(all_over(outfit, "denim"), "sequins", "wings")


@pytest.mark.parametrize("change", CHANGED)
def test_garments_and_a_hat_show_their_cards(photograph, change):
    outfit = CHANGED[change]
    sampled = check_cloth(photograph(on_screen(outfit)[0]), outfit)
    for what in (("gold-lame", "top-hat"), ("denim", "ball-skirt"), ("sequins", "hoodie")):
        assert sampled[what]
    assert bool(sampled["sequins", "ball-skirt"]) == (change != "reordered")


@pytest.mark.parametrize("change", list(CHANGED)[1:])
def test_the_check_notices_a_change_that_was_not_drawn(photograph, change):
    png, alone = photograph(on_screen(START)[0]), photograph(model_alone(MODEL, hatted=True))

    def check(outfit):
        check_cloth(png, outfit)
        check_model(png, outfit, alone)

    check(START)
    with pytest.raises(AssertionError):
        check(CHANGED[change])


@pytest.mark.parametrize("seed", range(6))
def test_no_pose_of_any_template_cuts_or_doubles_the_model_in_any_picture(photograph, seed):
    outfit = thrown_on(seed)
    alone = photograph(model_alone(outfit.model, hatted=False))
    for picture in PICTURES.values():
        svg, stage = picture(outfit)
        png = photograph(svg)
        assert check_model(png, outfit, alone, stage) > 50
        assert check_cloth(png, outfit, stage)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ('<rect x="-60" y="470" width="60" height="30" fill="#f6f0e6"/>', "is cut"),
        (f'<g transform="translate(-300 0)">{model_art(MODEL)}</g>', "more of the model"),
    ],
    ids=["an ankle gone", "a twin"],
)
def test_the_check_notices_a_model_that_is_cut_or_doubled(photograph, damage, complaint):
    alone, (svg, _) = photograph(model_alone(MODEL, hatted=True)), on_screen(START)
    check_model(photograph(svg), START, alone)
    with pytest.raises(AssertionError, match=complaint):
        check_model(photograph(svg.removesuffix("</svg>") + damage + "</svg>"), START, alone)
