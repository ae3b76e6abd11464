"""No single tap gives a picture that looks like a mistake. `make one-tap-sheet` draws them all."""

from itertools import chain

import pytest

from game.fashion.dressing.outlines import hole_of
from game.fashion.dressing.plane import Box
from game.fashion.dressing.sight import covers_face, garment_area, patch_at
from game.fashion.dressing.stage import area_of, share
from game.fashion.dressing.windows import garment_pose, windows
from tests.web.editor.bench import Bench
from tools.one_taps import PAIRS, of_cards, of_shapes, of_templates

TRUNK = area_of((Box(-75, -300, 75, 100).corners,))
# Worn as a skirt, these two make a peplum.
SHORT_SLEEVED, LONG_SLEEVED = ("t-shirt", "puff-blouse"), ("blazer", "hoodie")


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_the_face_is_clear_and_the_sleeves_are_on_the_arms(pair):
    for tap, outfit in chain(of_templates(pair), of_cards(pair)):
        assert not any(map(covers_face, windows(outfit))), tap
        for placed in outfit.templates:
            name, is_a_skirt = placed.template, placed.angle or garment_pose(placed).y > 200
            if name in LONG_SLEEVED or (name in SHORT_SLEEVED and not is_a_skirt):
                on_the_model = area_of(hole_of(name)) | TRUNK
                assert share(~on_the_model, garment_area(outfit, name)) < 0.03, tap


def test_no_spot_of_a_shape_covers_the_face_from_either_side():
    for tap, outfit in of_shapes(("t-shirt", "slim-trousers")):
        assert not any(map(covers_face, windows(outfit))), tap


def test_mirror_flips_the_cloth_of_a_garment_that_is_on_and_all_of_one_that_is_off():
    bench = Bench(templates=("blazer", "shorts"))
    bench.keys("1", "e")
    left, right = (-45, -120), (45, -120)
    assert (bench.at(left), bench.at(right)) == ("tartan", None)
    bench.keys("c", "m")
    assert (bench.at(left), bench.at(right)) == (None, "tartan")
    assert patch_at(bench.outfit, (160, -90)).on == "blazer"
    bench.keys(*"]" * 6)
    assert garment_pose(bench.outfit.templates[0]).mirrored
