"""The model that walks."""

import pytest

from game.fashion.dressing.placements import dressed_in
from game.fashion.model import CAST, FLOURISHES, Model, flourish_of, is_model
from haute_seat.places import CHECKOUT
from tests.fake_device import Tablet
from tests.web.play.fashion.tapping import REQUEST, on_to
from tests.web.setting_up import wears
from web.play.show.figure import hem_of


def test_a_flourish_is_chosen_with_the_model_and_ends_the_walk_after_a_reload():
    tablet = Tablet(f"setup/{REQUEST}")
    tablet.tap("More choices")
    tablet.tap("Ruby")
    wears(tablet, 2, "Moonwalk")
    tablet.go_on()
    on_to(tablet, "runway").go_on()
    assert 'data-move="walk" data-flourish="moonwalk"' in tablet.reloaded().device.page


def test_every_flourish_has_its_movement_and_the_usual_models_differ():
    sheet = (CHECKOUT / "web/static/styles/figure.css").read_text("utf-8")
    assert [name for name in FLOURISHES if f'[data-flourish="{name}"]' not in sheet] == []
    assert len(set(map(flourish_of, CAST))) >= 4
    assert not is_model(Model(flourish="cartwheel"))


@pytest.mark.parametrize(
    ("shorter", "longer"), [("slim-trousers", "ball-skirt"), ("mini-skirt", "mermaid-skirt")]
)
def test_the_legs_part_only_below_a_skirt(shorter, longer):
    high, low = (hem_of(dressed_in(("t-shirt", bottom), "bones")) for bottom in (shorter, longer))
    assert high <= 200 < 410 <= low
