"""Which drags and flicks play a card."""

import pytest

from web.play.trendy.throw import Area, Throw

ABOVE, BESIDE = Area(0, 100, 1000, 560), Area(0, 500, 300, 900)


@pytest.mark.parametrize(
    ("table", "path", "is_played"),
    [
        pytest.param(ABOVE, [(500, 400, 600), (500, 400, 900)], True, id="carried and put down"),
        pytest.param(ABOVE, [(500, 670, 30), (500, 620, 60)], True, id="flicked"),
        pytest.param(ABOVE, [(500, 600, 8), (500, 570, 16)], True, id="flicked right across"),
        pytest.param(BESIDE, [(460, 700, 30), (420, 700, 60)], True, id="flicked sideways"),
        pytest.param(ABOVE, [(500, 670, 15)], False, id="a quick tap that slid"),
        pytest.param(ABOVE, [(500, 600, 300), (500, 600, 600)], False, id="stopped short"),
        pytest.param(ABOVE, [(560, 700, 30), (640, 700, 60)], False, id="along the hand"),
        pytest.param(ABOVE, [(500, 300, 500), (500, 690, 900)], False, id="taken back"),
        pytest.param(ABOVE, [(500, 400, 500), (500, 540, 560)], False, id="snatched back"),
    ],
)
def test_a_card_is_played_only_if_it_was_meant_for_the_table(table, path, is_played):
    throw = Throw(500, 700, 0)
    for point in path:
        throw.move(*point)
    assert throw.lands_on(table) is is_played


def test_a_tap_lifts_no_card():
    throw = Throw(0, 0, 0)
    throw.move(4, 6, 20)
    assert not throw.is_lifted
    throw.move(4, 26, 40)
    throw.move(0, 0, 60)
    assert throw.is_lifted
