"""No draw changes anything, from the first of each page and dialog on."""

from random import Random

import pytest

from game import GAMES
from tests.fake_device import Tablet
from tests.web.monkey import make_mischief
from tests.web.places import PLACES
from web.app import App


@pytest.fixture
def impure_draws(monkeypatch):
    """The pages and dialogs whose drawing wrote, started a timer or made a sound."""
    found, draw = set(), App._draw

    def watched(app):
        device = app.device.clock

        def all_that_could_change():
            return dict(device.store.texts), len(device.timers), len(device.sounds)

        # What is stored after the paint is not part of the draw.
        was_slow, device.is_slow_to_paint = device.is_slow_to_paint, True
        before = all_that_could_change()
        draw(app)
        if all_that_could_change() != before:
            found.add(type(app.dialog or app.page).__name__)
        device.is_slow_to_paint = was_slow
        if not was_slow:
            device.paint()

    monkeypatch.setattr(App, "_draw", watched)
    return found


@pytest.mark.parametrize("place", PLACES)
def test_drawing_any_page_or_dialog_changes_nothing(place, impure_draws):
    tablet, rng = PLACES[place](), Random(place)
    for _ in range(3):
        make_mischief(tablet, rng)
    assert impure_draws == set()


@pytest.mark.parametrize("game", GAMES)
def test_drawing_a_set_up_does_not_store_what_was_just_typed(game, impure_draws):
    tablet = Tablet(f"setup/{game}")
    tablet.tap("More choices")
    tablet.type("Name of player 1", "Mia")
    assert impure_draws == set()
    assert "Mia" in tablet.reloaded().device.page
