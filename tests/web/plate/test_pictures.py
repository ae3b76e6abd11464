"""A large picture is layers, and a small one is a single image."""

import re

import pytest

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.dressing.stage import HEIGHT, TOP, WIDTH
from game.fashion.themes import Theme
from haute_seat.places import CHECKOUT
from tests.conventions import english, language
from web.pages.lookbook.exporting import with_caption
from web.plate.backdrops import scenery
from web.plate.looks import look_picture
from web.plate.pictures import backdrop_picture, layered_picture, outfit_picture
from web.storage.looks import Judged, Look

OUTFIT = dressed_in(("t-shirt", "shorts"), "denim")


def layers(picture):
    return re.findall(r'class="([\w-]+)"', english(picture))[1:]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["plate", "blink"]),
        ({"blinks": False}, ["plate"]),
        (
            {"backdrop": "snow", "expression": "sheepish"},
            ["backdrop", "plate", "expression", "blink"],
        ),
        ({"expression": "delighted"}, ["plate", "expression"]),
    ],
)
def test_the_layers_from_back_to_front(options, expected):
    assert layers(layered_picture(OUTFIT, **options)) == expected


def test_the_figure_is_not_painted_again_for_a_backdrop_or_a_face():
    (figure,) = outfit_picture(OUTFIT).gaps
    _, again, *patches = layered_picture(OUTFIT, backdrop="snow", expression="astonished").gaps
    assert again == figure
    assert "plate-backdrop" not in figure.file(100).partition("</clipPath>")[2]
    assert [len(patch.file(100)) < len(figure.file(100)) for patch in patches] == [True, True]


def test_the_style_sheet_lays_each_patch_where_it_was_cut_from():
    sheet = (CHECKOUT / "web/static/styles/plate.css").read_text(encoding="utf-8")
    _, *patches = layered_picture(OUTFIT, expression="sheepish").gaps
    for name, patch in zip(("expression", "blink"), patches, strict=True):
        box = re.search('viewBox="([^"]+)', patch.file(100))[1]
        left, top, width, height = map(int, box.split())
        assert width == -2 * left
        assert f"width: calc(100% * {width} / {WIDTH})" in sheet
        place = (
            f"top: calc(100% * {top - TOP} / {HEIGHT}); height: calc(100% * {height} / {HEIGHT})"
        )
        assert f".{name} {{ {place}" in sheet


def test_a_kept_look_has_its_backdrop_and_face_at_both_sizes():
    look = Look(OUTFIT, Theme("north-pole"), result=Judged(won=True))
    (small,) = look_picture(look).gaps
    assert scenery("snow") in small.file(100)
    assert small.file(100) != look_picture(Look(OUTFIT, look.theme)).gaps[0].file(100)
    close_up = look_picture(look, "A look")
    assert english(backdrop_picture("snow")) in english(close_up)
    assert "expression" in layers(close_up)


def test_a_kept_look_is_exported_with_its_backdrop_and_face():
    look = Look(OUTFIT, Theme("north-pole"), result=Judged(won=True))
    captioned = with_caption(look, language())
    assert (captioned.backdrop, captioned.expression) == ("snow", "delighted")


def test_outfits_that_leave_the_face_clear_share_its_pictures():
    other = stick_out(dressed_in(("vest-top", "ball-skirt"), "tartan"), "zebra", "wings")
    _, *patches = layered_picture(OUTFIT, expression="sheepish").gaps
    _, *others = layered_picture(other, expression="sheepish").gaps
    assert patches == others
    assert ["plate-window" in patch.file(100) for patch in patches] == [False, False]


def test_what_may_lie_over_the_face_is_drawn_over_its_expression():
    hatted = stick_out(OUTFIT, "zebra", "sun-hat")
    _, *patches = layered_picture(hatted, expression="sheepish").gaps
    for patch in patches:
        assert re.findall('data-window="([^"]+)', patch.file(100)) == ["sun-hat"]
