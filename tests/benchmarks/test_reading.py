from statistics import fmean

import pytest

from benchmarks.fashion.reading import readings


@pytest.mark.parametrize(
    ("level", "least", "most", "readable"),
    [("steady", 0.6, 0.75, 0.86), ("expert", 0.75, 0.85, 0.94)],
)
def test_computers_are_no_clique_and_their_outfits_can_still_be_read(level, least, most, readable):
    by_the_others, by_suits = map(fmean, zip(*readings(level, range(25)), strict=True))
    assert least <= by_the_others <= most
    assert by_suits >= readable
