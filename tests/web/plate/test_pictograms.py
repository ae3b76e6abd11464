"""Each built-in theme shows a picture of its own."""

from xml.etree import ElementTree

import pytest

from game.fashion.themes import Theme
from game.fashion.wardrobe import THEME_OF
from tests.conventions import english
from web.plate.pictograms import pictogram
from web.play.fashion.themes import theme_face
from web.ui.drawings import ART

THEMES = list(THEME_OF.values())


def shapes(svg):
    return tuple(ElementTree.tostring(shape) for shape in svg[1:])


def drawing(name):
    return ElementTree.parse(ART / "themes" / f"{name}.svg").getroot()


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_shows_its_own_drawing(name):
    (picture,) = pictogram(Theme(name)).gaps
    shown = ElementTree.fromstring(picture.file(128))
    assert shapes(shown) == shapes(drawing(name))
    assert (shown.get("width"), shown.get("height")) == ("128", "128")


def test_no_two_themes_share_a_drawing_even_on_another_ground():
    assert len({shapes(drawing(name))[1:] for name in THEMES}) == len(THEMES)


def test_a_screen_reader_skips_it():
    assert 'alt=""' in pictogram(Theme("stone-age"))


def test_a_card_shows_it_unless_the_theme_is_the_players_own():
    assert english(pictogram(Theme("stone-age"))) in english(theme_face(Theme("stone-age"), "A"))
    assert "pictogram" not in english(theme_face(Theme("stone-age", own=True), "A"))
