"""Trendy's turns in motion, and on small phones. Time stands still but for `tour.advance`."""

import math

import pytest
from playwright.sync_api import expect

from e2e.fingers import middle_of
from e2e.tour import CROWD, FULL_HOUSE, SIZES, games
from e2e.tour.guide import GUIDE_SCRIPT, Guide, layout_faults, resize, stop_time
from e2e.tour.motion import OF_THE_COMPOSITOR, advance, moving, properties_moving
from e2e.tour.shows import trendy_turns


@pytest.fixture
def guide(open_page):
    page = open_page(real_time=True, init_scripts=[GUIDE_SCRIPT], reduced_motion="reduce")
    page.evaluate("tour.blankPictures(); tour.setPainting(false)")
    return Guide(page)


def turns(names=FULL_HOUSE, **options):
    return {stop.name.removeprefix("trendy-"): stop for stop, _ in trendy_turns(names, **options)}


def test_a_breakthrough_is_over_in_three_seconds_and_only_the_compositor_moves_a_turn(guide):
    page = guide.page
    stop_time(page)
    for name, stop in turns().items():
        guide.go_to(stop)
        moved = set()
        for _ in range(10):
            moved |= properties_moving(page)
            advance(page, 300)
        assert {"transform"} < moved <= OF_THE_COMPOSITOR, name
        if name.endswith("breakthrough"):
            expect(page.locator(".trendy-table")).to_have_attribute("data-moment", "count")
            assert moving(page) == [], name


def test_a_card_sets_off_from_where_the_beat_before_left_it(guide):
    page, stops = guide.page, turns()
    stop_time(page)
    for size in ("tablet", "phone-short"):
        resize(page, SIZES[size])
        for name, beat_ends, before, after in (
            ("supermodel", 1200, ".trendy-entrance", ".trendy-laid .flight"),
            ("breakthrough", 600, "#laid-7-0", "#won-0"),
            ("breakthrough", 1740, "#won-0", "[data-flies-from=won-0]"),
        ):
            guide.go_to(stops[name])
            advance(page, beat_ends - 20)
            left_at = middle_of(page.locator(f"{before} .trendy-card"))
            advance(page, 20)
            starts_at = middle_of(page.locator(f"{after} .trendy-card"))
            assert math.dist(left_at, starts_at) < 4, (size, before)


def test_the_other_groups_are_swept_away_before_the_banner_hides_them(guide):
    page = guide.page
    stop_time(page)
    guide.go_to(turns()["breakthrough"])
    advance(page, 600)
    advance(page, 340)
    swept, banner = page.locator(".is-swept .trendy-laid > li").first, page.locator("#banner")
    assert swept.evaluate("it => Number(getComputedStyle(it).opacity)") < 0.2
    assert banner.evaluate("it => getComputedStyle(it, '::before').opacity") == "0"


def test_no_player_has_a_colour_that_could_be_a_designers(guide):
    stops = {
        stop.name: stop
        for stop in (*games.trendy(FULL_HOUSE), *games.trendy_with_computers(FULL_HOUSE))
    }
    for name in ("turn", "scores-so-far", "finale", "results", "review"):
        guide.go_to(stops[f"trendy-{name}"])
        emblems = guide.page.locator(".emblem")
        colours = emblems.evaluate_all("all => all.map(it => getComputedStyle(it).backgroundColor)")
        assert len(set(colours)) == 1, name


def test_a_banner_has_room_for_five_long_names_and_their_cards(guide):
    page = guide.page
    guide.go_to(turns(CROWD, by_the_book=True)["breakthrough"], "de")
    advance(page, 3000)
    names = page.locator(".trendy-shares .player-name")
    expect(names).to_have_count(5)
    for size in ("tablet", "tablet-upright", "laptop"):
        resize(page, SIZES[size])
        assert names.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)"), size
        banner, table = (page.locator(f".trendy-{it}").bounding_box() for it in ("banner", "table"))
        assert banner["y"] + banner["height"] <= table["y"] + table["height"], size


def test_on_a_short_phone_the_table_the_hand_and_the_way_forward_are_all_in_view(guide):
    faults = []
    for stop in (*games.trendy(FULL_HOUSE), *games.trendy_with_computers(FULL_HOUSE)):
        if stop.dialog or stop.screen in ("results", "trendy-review", "trendy-replay"):
            continue
        guide.go_to(stop)
        for size in ("phone-short", "phone-small"):
            resize(guide.page, SIZES[size])
            found = layout_faults(guide.page, "unseen", "scrolling", "overlapping", "clipped")
            faults += (f"{stop.name}: {size}: {fault}" for fault in found)
    assert not faults, "\n".join(faults)
