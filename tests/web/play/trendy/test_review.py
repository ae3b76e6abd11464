import re
from itertools import pairwise

import pytest

from game import trendy
from tests.game.trendy.tables import playthrough
from tests.web.play.trendy.sitting import seated_at
from web.play.trendy.chart import chart
from web.runtime.intents import Key
from web.storage.games import Show
from web.table.trendy import READING, TrendyOptions

GAME = playthrough(3, seed=4, rounds=2)
OVER = GAME[-1]
BETWEEN = next(state for state in GAME if len(state.dealt) == 2)


def reviewing(**more):
    tablet = seated_at(OVER, show=Show(2), **more)
    tablet.tap("Review the game")
    return tablet


def test_the_results_come_after_the_last_rounds_ending():
    tablet = seated_at(OVER)
    tablet.skip_beats().tap("On to the finale")
    (winner,) = trendy.winners(OVER)
    assert tablet.screen == "trendy-finale"
    assert f"{OVER.players[winner]} wins!" in tablet.skip_beats().text
    assert (tablet.screen, tablet.device.sounds[-1]) == ("results", "fanfare")


def test_stepping_visits_every_turn_of_every_round_with_all_hands_open():
    tablet = reviewing()
    tablet.tap("Round 1")
    headings = []
    for _ in range(len(GAME) + 1):
        assert tablet.device.page.count('aria-label="Holds ') == 3
        headings += re.findall("<h1>(?:<whole-sentence>)?([^:<]*)", tablet.device.page)
        tablet.app.press(Key("ArrowRight"))
    assert headings == [
        heading
        for played in OVER.dealt
        for heading in (*(f"Turn {n + 1}" for n in range(len(played.plays))), "End of the round")
    ]
    assert not tablet.controls("data-primary")


def test_costly_turns_are_for_people_and_lead_to_their_turns():
    tablet = reviewing(bots={0, 2})
    assert "The expert is looking" in tablet.text
    tablet.device.pass_time(1)
    flagged = [each for each in tablet.controls() if "The expert prefers" in each.name]
    assert flagged
    assert all(each.name.startswith("Bo ") for each in flagged)
    turn = re.search(r"turn (\d+)", flagged[0].name)[1]
    tablet.tap(flagged[0])
    tablet = tablet.reloaded()
    tablet.device.pass_time(1)
    assert f"Turn {turn}: Bo" in tablet.text
    assert "The expert prefers" in tablet.text


def test_the_slider_jumps_and_back_climbs_out_one_screen_at_a_time():
    tablet = reviewing()
    tablet.tap("Round 2")
    tablet.type("Turn of the round", "20")
    assert "Turn 21" in tablet.text
    for screen in ("trendy-review", "results", "home"):
        tablet.app.open_address("")
        assert tablet.screen == screen


def test_the_chart_shows_each_total_as_it_stood_at_every_turn():
    drawn = chart(trendy.view(OVER, ()))
    top = max(map(int, re.findall(r'text-anchor="end">(\d+)<', drawn)))
    lines = [
        [tuple(map(float, corner.split(","))) for corner in line.split()]
        for line in re.findall(r'points="([^"]*)"', drawn)
    ]
    assert all(a[0] == b[0] or a[1] == b[1] for line in lines for a, b in pairwise(line))
    for played, state in enumerate(GAME):
        across = 100 * (played + 0.5) / (len(GAME) - 1)
        heights = [min(y for x, y in line if x < across) for line in lines]
        assert tuple(round((100 - y) * top / 100) for y in heights) == trendy.scores(state)


@pytest.mark.parametrize(
    ("state", "changes"),
    [
        (GAME[3], {"show": Show(1)}),
        (GAME[3], {"show": Show(-1)}),
        (GAME[3], {"show": Show(0, READING)}),
        (BETWEEN, {"show": Show(0, 2)}),
        (GAME[3], {"options": TrendyOptions("fixed", 3)}),
        (GAME[3], {"options": TrendyOptions("fixed", 2, open_hands=True)}),
        (GAME[-2], {"show": Show(0)}),
        (BETWEEN, {"show": Show(2)}),
        (OVER, {"show": Show(0)}),
        (OVER, {"show": Show(1, READING, (0, 0))}),
        (OVER, {"show": Show(2, 0, (0, 0))}),
        (OVER, {"show": Show(2, READING, (2, 0))}),
        (OVER, {"show": Show(2, READING, (0, 66))}),
    ],
)
def test_a_save_whose_screens_do_not_fit_its_game_is_refused(state, changes):
    assert seated_at(state).screen.startswith("trendy-")
    assert seated_at(state, **changes).screen == "unreadable"
