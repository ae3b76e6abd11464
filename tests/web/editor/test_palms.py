import pytest

from web.editor.palms import PalmDetector

TIP, FLAT, PALM = 24, 104, 146


def is_palm(*breadths, stride):
    """Of a touch that moves this far between its samples."""
    contact = PalmDetector((0, 0), breadths[0], breadths[0])
    for step, breadth in enumerate(breadths[1:], start=1):
        contact.sample((step * stride, 0), breadth, breadth)
    return contact.is_palm


@pytest.mark.parametrize("stride", [0, 30])
@pytest.mark.parametrize("breadths", [(FLAT,), (TIP, TIP, FLAT, TIP), (FLAT,) * 20])
def test_a_flat_finger_is_a_finger(breadths, stride):
    assert not is_palm(*breadths, stride=stride)


@pytest.mark.parametrize("breadths", [(PALM,), (TIP, FLAT, PALM), (TIP, PALM, TIP, TIP)])
def test_a_touch_that_spreads_where_it_landed_is_a_palm_for_good(breadths):
    assert is_palm(*breadths, stride=10)


def test_stray_broad_samples_do_not_end_a_drag():
    assert not is_palm(TIP, TIP, TIP, *(PALM, PALM, TIP) * 5, stride=30)


def test_a_drag_that_stays_broad_is_a_palm_after_all():
    assert is_palm(TIP, TIP, TIP, *(PALM,) * 4, stride=30)
