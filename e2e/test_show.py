"""The shows in motion. Time stands still but for `tour.advance`."""

import pytest
from playwright.sync_api import expect

from e2e.tour import FULL_HOUSE
from e2e.tour.guide import GUIDE_SCRIPT, Guide, stop_time
from e2e.tour.motion import OF_THE_COMPOSITOR, advance, moving, properties_moving
from e2e.tour.shows import challenges, dress_for_the_occasion


@pytest.fixture
def go_to(open_page):
    page = open_page(real_time=True, init_scripts=[GUIDE_SCRIPT])
    page.evaluate("tour.blankPictures()")
    stop_time(page)
    guide = Guide(page)
    moments = [*dress_for_the_occasion(FULL_HOUSE), *challenges(FULL_HOUSE)]

    def go_to(name):
        guide.go_to(next(stop for stop, _ in moments if stop.name == name))
        return page

    return go_to


def test_a_reveal_is_over_in_eight_seconds_and_moves_only_what_the_compositor_can(go_to):
    for name in ("reveal-everyone", "reveal-nobody", "challenge-three-stars"):
        page, moved = go_to(name), set()
        for _ in range(16):
            moved |= properties_moving(page)
            advance(page, 500)
        assert {"transform"} < moved <= OF_THE_COMPOSITOR, name
        assert moving(page) == [], name
        expect(page.locator("[data-skip]")).to_have_count(0)


def test_a_tap_on_the_stage_finishes_a_beat_and_nothing_that_has_come_on_comes_on_again(go_to):
    page = go_to("dress-finale")
    for beat, count in (("place-1", 1), ("place-2", 1), ("place-3", 1), ("finalists", 2)):
        advance(page, 1000)
        page.locator(".stage").tap(force=True)
        expect(page.locator(".stage")).to_have_attribute("data-beat", beat)
        assert moving(page).count("podium-rises") == count, beat
