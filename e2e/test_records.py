"""Several games with changing tables. The figures are worked out here, apart from the app."""

import json
from collections import Counter

from playwright.sync_api import expect

from e2e.any_game import seeded
from e2e.driving import AUTOPLAY, to_computer

TITLES = {"trendy": "Trendy", "dress_for_the_occasion": "Dress for the Occasion"}
PEOPLE = ("Mimi", "Leo", "Dad")
_ROWS = """tables => Object.fromEntries(tables.map(panel => [
  panel.dataset.figures,
  Object.fromEntries([...panel.querySelectorAll("tbody tr")].map(row => {
    const [heading, ...cells] = [...row.children].map(cell => cell.textContent);
    return [heading, cells];
  })),
]))"""


def tap(page, name, **how):
    page.get_by_role("button", name=name, **how).tap()


def names_at_set_up(page):
    return page.locator(".setup-seat input").evaluate_all("all => all.map(each => each.value)")


def play(page, game, sitters):
    """What the results screen showed, and the ballots as they were stored, by who sat there."""
    tap(page, "Start the game")
    page.evaluate("autoplay.playUntil('[data-screen=results]')")
    scores = [int(page.locator(f"[data-score='{s}']").text_content()) for s in range(len(sitters))]
    won = [page.locator(f".winner [data-score='{s}']").count() for s in range(len(sitters))]
    stored = page.evaluate("localStorage['haute-seat:game:' + location.hash.split('/')[1]]")
    guesses = [
        (sitters[guesser], sitters[designer], letter == past["letters"][designer])
        for past in json.loads(stored)["body"]["state"].get("history", ())
        for guesser, ballot in enumerate(past["ballots"])
        for designer, letter in enumerate(ballot)
        if letter
    ]
    tap(page, "Home")
    return game, dict(zip(sitters, zip(won, scores, strict=True), strict=True)), guesses


def worked_out(me, games):
    mine = [(game, places) for game, places, _ in games if me in places]
    tables = {"games": {}, "rivals": {}, "computers": {}, "readers": {}}
    for game in {game for game, _ in mine}:
        wins, scores = zip(*(places[me] for each, places in mine if each == game), strict=True)
        tables["games"][TITLES[game]] = [len(wins), sum(wins), f"{max(scores)} in 1 round"]
    for other in {each for _, places in mine for each in places} - {me, "a guest"}:
        met = [(places[me], places[other]) for _, places in mine if other in places]
        signs = Counter((ours > theirs) - (ours < theirs) for ours, theirs in met)
        tables["rivals" if other in PEOPLE else "computers"][other] = [
            signs[1],
            signs[0],
            signs[-1],
        ]
    guesses = [each for *_, made in games for each in made]
    for other in {designer for guesser, designer, _ in guesses if guesser == me}:
        ways = (
            [hit for *pair, hit in guesses if pair == way] for way in ([me, other], [other, me])
        )
        tables["readers"][other] = [f"{sum(w) / len(w):.0%} {sum(w)} of {len(w)}" for w in ways]
    return {
        panel: {heading: list(map(str, cells)) for heading, cells in rows.items()}
        for panel, rows in tables.items()
        if rows
    }


def assert_the_records_are_right(page, games):
    page.evaluate("location.hash = 'records'")
    expect(page.locator("button.result")).to_have_count(len(games))
    wins = {me: sum(places[me][0] for _, places, _ in games if me in places) for me in PEOPLE}
    expect(page.locator(".player-card bdi")).to_have_text(sorted(PEOPLE, key=lambda me: -wins[me]))
    for name in PEOPLE:
        page.locator(".player-card", has_text=name).tap()
        # The expert studies the games of Trendy in the background.
        trendies = sum(game == "trendy" and name in places for game, places, _ in games)
        expect(page.locator(".costly circle")).to_have_count(trendies)
        shown = page.locator("[data-figures]:has(table)").evaluate_all(_ROWS)
        assert shown == worked_out(name, games)
        tap(page, "Back")


def test_the_records_of_changing_tables_hold_after_a_restart_and_a_restore(open_page, tmp_path):
    scripts = [seeded(3), AUTOPLAY.read_text(encoding="utf-8")]
    page, games = open_page(init_scripts=scripts, reduced_motion="reduce"), []

    page.locator("[data-game=dress_for_the_occasion]").tap()
    for number, name in enumerate(("Mia", "Leo", "Dad"), 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    tap(page, "Quick game")
    games.append(play(page, "dress_for_the_occasion", PEOPLE))

    page.locator("[data-game=trendy]").tap()
    tap(page, "Remove player 2")
    to_computer(page, 2, "beginner")
    tap(page, "One round")
    games.append(play(page, "trendy", ("Mimi", "Beginner")))

    page.locator("[data-game=trendy]").tap()
    expect(page.locator(".setup-seat select")).to_have_value("beginner")
    tap(page, "Who plays seat 2")
    tap(page, "Guest", exact=True)
    tap(page, "Seat Leo")
    assert names_at_set_up(page) == ["Mia", "Guest 1", "Leo"]
    tap(page, "More choices")
    page.get_by_role("switch", name="Open hands").tap()
    games.append(play(page, "trendy", ("Mimi", "a guest", "Leo")))

    tap(page, "Records")
    page.locator(".player-card", has_text="Mia").tap()
    tap(page, "Edit", exact=True)
    page.get_by_label("Name").fill("Mimi")
    page.keyboard.press("Enter")
    assert_the_records_are_right(page, games)

    # The oldest game opens again with its outfits, and Back retraces the way.
    page.locator("button.result").last.tap()
    tap(page, "The collection")
    expect(page.locator(".gallery .plate")).to_have_count(3)
    tap(page, "Lookbook")
    for screen in ("results", "records"):
        page.evaluate("history.back()")
        expect(page.locator("main")).to_have_attribute("data-screen", screen)

    stored = page.context.storage_state()
    page.close()
    restarted = open_page(storage_state=stored)
    assert_the_records_are_right(restarted, games)
    restarted.evaluate("location.hash = 'settings'")
    with restarted.expect_download() as download:
        tap(restarted, "Save a backup")
    download.value.save_as(tmp_path / "backup.json")
    restarted.close()

    new_tablet = open_page()
    new_tablet.evaluate("location.hash = 'settings'")
    for outcome in ("Added 3 games", "nothing new"):
        new_tablet.locator("[data-file]").set_input_files(tmp_path / "backup.json")
        expect(new_tablet.locator("main")).to_contain_text(outcome)
    assert_the_records_are_right(new_tablet, games)
