"""Every shipped theme has scenery, against which any outfit can be seen."""

import re
from xml.etree import ElementTree

import pytest

from game.fashion import dressed_in
from game.fashion.dressing.stage import HEIGHT, WIDTH
from game.fashion.themes import Theme
from tests.conventions import language
from tests.web.plate.shipped_themes import THEMES
from web.plate.art import INK
from web.plate.backdrops import PLAIN_STAGE, backdrop_for, scenery, themes_by_backdrop
from web.plate.export import CaptionedOutfit, line_up_svg
from web.plate.pictograms import art_id
from web.ui.drawings import whole_drawing

BACKDROPS = [*themes_by_backdrop(), PLAIN_STAGE]


def luminance(colour):
    """As WCAG defines it."""
    parts = (part / 255 for part in bytes.fromhex(colour.removeprefix("#")))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_shipped_theme_is_listed_under_one_backdrop_and_each_backdrop_is_used():
    listed = [name for names in themes_by_backdrop().values() for name in names]
    assert sorted(listed) == sorted(map(art_id, THEMES))
    assert set(map(backdrop_for, THEMES)) == set(BACKDROPS) - {PLAIN_STAGE}
    assert len(themes_by_backdrop()) >= 16


@pytest.mark.parametrize(
    ("theme", "backdrop"),
    [
        (Theme("pirate-captain"), "pirate-ship"),
        (Theme("north-pole"), "snow"),
        (Theme("At the beach", own=True), "beach"),
        (Theme("Grandad’s wedding", own=True), PLAIN_STAGE),
        (Theme("pirate-captain", own=True), PLAIN_STAGE),
        (None, None),
    ],
)
def test_the_backdrop_of_a_theme(theme, backdrop):
    assert backdrop_for(theme) == backdrop


@pytest.mark.parametrize("name", BACKDROPS)
def test_an_outfits_outline_stands_out_from_every_colour(name):
    colours = set(re.findall(r'(?:fill|stroke)="([^"]*)"', whole_drawing("backdrops", name)))
    darkest = min(map(luminance, colours - {"none"}))
    assert (darkest + 0.05) / (luminance(INK) + 0.05) >= 4.5


@pytest.mark.parametrize("name", BACKDROPS)
def test_it_fills_the_stage_and_has_no_ids_to_clash_in_an_export(name):
    svg = ElementTree.fromstring(whole_drawing("backdrops", name))
    _, _, across, down = svg.get("viewBox").split()
    assert int(across) * HEIGHT == int(down) * WIDTH
    assert (svg.find("rect").get("width"), svg.find("rect").get("height")) == (across, down)
    assert not svg.findall(".//*[@id]")


def test_an_export_shows_each_looks_own_backdrop_and_face():
    outfit = dressed_in(("t-shirt", "shorts"), "denim")

    def exported(**options):
        looks = [CaptionedOutfit(outfit, backdrop="beach"), CaptionedOutfit(outfit, **options)]
        return line_up_svg(looks, "Two", language()).svg

    svg = exported(backdrop="snow")
    ElementTree.fromstring(svg)
    assert [svg.count(scenery(name)) for name in ("beach", "snow", "moon")] == [1, 1, 0]
    assert exported(backdrop="snow", expression="delighted") != svg
