"""Each shipped theme shows a picture of its own."""

from xml.etree import ElementTree

import pytest

from game.fashion.themes import Theme
from tests.conventions import english
from tests.web.plate.shipped_themes import THEMES
from web.plate.pictograms import art_id, pictogram
from web.play.fashion.themes import theme_face
from web.ui.drawings import ART


def shapes(svg):
    drawn = (each for each in list(svg.iter())[1:] if not each.tag.endswith("title"))
    return tuple((each.tag.rpartition("}")[2], *each.items()) for each in drawn)


def drawing(theme):
    return ElementTree.parse(ART / "themes" / f"{art_id(theme)}.svg").getroot()


@pytest.mark.parametrize("theme", THEMES, ids=art_id)
def test_a_theme_shows_its_own_drawing(theme):
    shown = ElementTree.fromstring(pictogram(theme))
    assert shapes(shown) == shapes(drawing(theme))
    assert "".join(shown.itertext()) == ""
    assert " id=" not in pictogram(theme), "a screen may show it twice"


def test_no_two_themes_share_a_drawing_even_on_another_ground():
    assert len({shapes(drawing(theme))[1:] for theme in THEMES}) == len(THEMES)


def test_a_screen_reader_skips_it():
    assert 'aria-hidden="true"' in pictogram(Theme("stone-age"))


def test_a_card_shows_it_unless_the_theme_is_the_players_own():
    assert english(pictogram(Theme("stone-age"))) in english(theme_face(Theme("stone-age"), "A"))
    assert "pictogram" not in english(theme_face(Theme("stone-age", own=True), "A"))


def test_a_card_shows_it_for_a_theme_of_a_shipped_pack():
    theme = Theme("Teddy bears’ picnic", own=True)
    assert english(pictogram(theme)) in english(theme_face(theme, "A"))
