"""A challenge, from the home screen to its stars."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload


def test_a_challenge_is_mended_after_the_judges_remark_and_its_stars_are_kept(page):
    page.get_by_role("button", name="Challenges").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    page.get_by_role("button", name="Play number 1").tap()
    page.locator("[data-card=bones]").tap()
    page.get_by_role("button", name="Done").tap()
    expect(page.get_by_role("img", name="One star")).to_be_visible()
    expect(page.get_by_role("blockquote")).to_contain_text("plain cloth")

    page.get_by_role("button", name="Try again").tap()
    reload(page)
    page.get_by_role("button", name="Tell me how").tap()
    expect(page.locator(".challenge-tip")).to_contain_text("the navy stripes")
    page.locator("[data-card=breton]").tap()
    page.get_by_role("button", name="Done").tap()
    expect(page.get_by_role("blockquote")).to_contain_text("the skulls")
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()

    page.go_back()
    expect(page.locator("[data-screen=challenge]")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-screen=challenges]")).to_be_visible()
    reload(page)
    first = page.get_by_role("button", name="Pirate Captain").filter(has_text="1").first
    expect(first.get_by_role("img", name="3 stars")).to_be_visible()
    assert accessibility_faults(page) == []


def test_todays_brief_follows_the_devices_own_date(open_page):
    page = open_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    page.get_by_role("button", name="Challenges").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    page.get_by_role("button", name="Today’s brief").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("2 March 2027")
