from playwright.sync_api import expect

from e2e.driving import accessibility_faults, reload
from e2e.fashion_driver import TEAM, Table
from tests.conventions import english
from web.plate.words import card_name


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


def test_a_lone_designer_makes_three_outfits_and_the_police_sees_no_hand_or_claim(page):
    table = Table(page, TEAM, ["Ada", "Bo"])
    table.go_on()
    table.look_away("Ada")
    table.tap("3")
    themes = page.locator("button.theme-card .theme-words").all_text_contents()
    hand = [card.get_attribute("alt") for card in page.locator(".fabrics img").all()]
    assert accessibility_faults(page) == []

    reload(page)
    table.on("look-away")
    assert not [secret for secret in themes + hand if secret in page.locator("main").inner_html()]
    table.look_away("Ada")
    table.plan("FAC")
    letter_of = {}
    for letter in "FAC":
        (card,) = table.design("Bo", cards=1)
        letter_of[english(card_name(card))] = letter
        if letter == "F":
            reload(page)
            table.look_away("Ada")
            table.tap("Outfit 2")

    table.on("unveiling", "Ada, you can look now")
    table.watch_the_unveiling()
    table.on("match", "Ada")
    expect(page.locator("button.theme-card .theme-words")).to_have_text(themes)
    expect(page.locator(".theme-card .emblem, .fabrics")).to_have_count(0)
    unused = set(hand) - set(letter_of)
    assert len(unused) == 2
    assert not [card for card in unused if card in page.locator("main").inner_html()]

    shown = []
    for candidate in page.locator(".candidate").all():
        candidate.tap()
        expect(candidate).to_have_attribute("aria-pressed", "true")
        described = page.locator(".fitted .plate").get_attribute("alt")
        shown += [name for name in letter_of if name.lower() in described.lower()]
    page.locator(".candidate").first.tap()
    table.tap_theme(letter_of[shown[0]])
    reload(page)
    table.match("Ada", [letter_of[card] for card in shown[1:]])
    table.watch_reveal(["Bo"] * 3)
    table.on("round", "The team wins a token")
    assert accessibility_faults(page) == []
