import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from benchmarks.bots.playout import Playout, unseen_cards
from game import trendy
from haute_seat.arena.match import play_deal, play_deals
from haute_seat.arena.standings import win_share
from tests.game.trendy.tables import mover_view, playthrough

ROOT = Path(__file__).parents[2]
DRESS = "--game dress_for_the_occasion"


def arena(arguments, folder):
    # -P keeps the current folder off the path, as it is for the installed command.
    command = [sys.executable, "-P", "-m", "haute_seat.arena", *arguments.split()]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_bot_in_the_docs_beats_random(tmp_path):
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "my_bot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    printed = arena("my_bot:choose random --deals 30 --jobs 2", tmp_path).stdout
    assert printed.startswith("60 games: seeds 1 to 30")
    assert float(re.search(r"my_bot:choose +\S+% +(\S+)% to", printed)[1]) > 50


def test_it_plays_dress_for_the_occasion(tmp_path):
    printed = arena(f"{DRESS} expert steady random --scissors --deals 6 --jobs 1", tmp_path).stdout
    assert printed.startswith("18 games")
    points = dict(re.findall(r"(?m)^(\w+) .*% +(\S+) +\S+ ms", printed))
    assert float(points["expert"]) > 2 * float(points["random"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("steady", "name 2 to 5 bots"),
        ("steady steady --scissors", "Trendy has no --scissors"),
        (f"{DRESS} steady steady", "name 3 to 6 bots"),
        (f"{DRESS} steady steady steady --to-100", "has 1 to 5 --rounds"),
        (f"{DRESS} faulty:passes steady steady", "refused as wrong_move"),
        ("steady steady --deals 0", "'0' is not a whole number from 1 up"),
        ("genius steady", "'genius' is not a bot. Use random, beginner, steady, expert"),
        ("missing:choose steady", "Can't import missing"),
        ("faulty:absent steady", "faulty has no function called absent"),
        ("faulty:crashes steady", "ZeroDivisionError"),
        ("faulty:forgets steady", "faulty:forgets returned None with seed 1"),
        ("faulty:vanishes steady", "A bot ended its process"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(arguments, message, tmp_path):
    (tmp_path / "faulty.py").write_text(
        "import os\n"
        "def passes(view, seat, rng): return None\n"
        "def crashes(view, rng): return 1 / 0\n"
        "def forgets(view, rng): pass\n"
        "def vanishes(view, rng): os._exit(1)\n"
    )
    result = arena(f"{arguments} --jobs 2", tmp_path)
    assert (result.returncode > 0, result.stdout) == (True, "")
    assert message in result.stderr


def test_each_deal_is_played_from_every_seat():
    # The expert leaves nothing to chance, so three of them play the same game three times.
    tallies = play_deal(["expert"] * 3, rounds=1, seed=5)
    game = playthrough(3, seed=5, bot=trendy.BOTS["expert"])[-1]
    assert [tally.points for tally in tallies] == [sum(trendy.scores(game))] * 3
    assert [tally.wins for tally in tallies] == pytest.approx([1, 1, 1])


def test_results_do_not_depend_on_the_number_of_processes():
    def points(jobs):
        deals = play_deals(["beginner", "random"], range(4), rounds=2, jobs=jobs)
        return [[tally.points for tally in deal] for deal in deals]

    assert points(jobs=1) == points(jobs=2)


def test_the_interval_is_wilsons_when_the_games_are_independent():
    share = win_share([1] * 81 + [0] * 182, games_a_deal=1)
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=3e-4)


def test_games_that_only_repeat_their_deal_do_not_narrow_the_interval():
    deals = [1, 0, 1, 1] * 25
    assert win_share(deals, games_a_deal=2) == win_share(deals, games_a_deal=1)


def test_a_clean_sweep_still_leaves_doubt():
    assert win_share([1] * 20, games_a_deal=2) == pytest.approx((1, 0.839, 1), abs=1e-3)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_benchmarks_quick_rounds_follow_the_rules(seats):
    for seed in range(8):
        first, *states = playthrough(seats, seed)
        view, dealt = mover_view(first), first.dealt[0]
        playout = Playout(view, Random(1), unseen_cards(view))
        playout.hands, playout.pile = [*map(list, dealt.hands)], list(dealt.pile[::-1])
        for state in states:
            playout.play(state.dealt[0].plays[-1])
            assert tuple(playout.totals) == trendy.scores(state)
            assert playout.over == (not trendy.awaiting(state))
