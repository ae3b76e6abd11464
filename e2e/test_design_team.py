from playwright.sync_api import expect

from e2e.driving import accessibility_faults
from e2e.fashion_driver import TEAM, Table


def test_a_whole_game_wins_a_token_for_each_round_with_every_match_right(open_page):
    page = open_page(reduced_motion="reduce")
    table = Table(page, TEAM, ["Ada", "Bo", "Cy"])
    table.go_on()
    # The team always designs for E and B. Four of these are right.
    for number, matches in enumerate(["EB", "BE", "EB", "EB", "EA", "EB"]):
        police, *designers = table.from_seat(number)
        table.look_away(police)
        table.plan("EB")
        for name in designers:
            table.design(name, cards=1)
        table.match(police, matches)
        table.watch_reveal(designers)
        table.on("round", "wins a token" if matches == "EB" else "No token")
        table.go_on()
    table.on("results", "The talk of the town")
    expect(page.get_by_text("4 tokens out of 6")).to_be_visible()
    assert accessibility_faults(page) == []
