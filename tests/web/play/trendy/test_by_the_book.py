"""By the book: face-down piles, no list of the Outs, and no hints."""

import re
from random import Random

import pytest

from tests.fake_device import Tablet
from tests.web.playing import step
from tests.web.stored_game import StoredGame

HELP = {"score": r"[Pp]oint|\+\d|data-score", "outs": "Out card", "hint": "ask_coach|Hints"}


def started(*taps):
    tablet = Tablet("setup/trendy")
    for name in taps:
        tablet.tap(name)
    tablet.go_on()
    return tablet


def help_given_in_a_round(tablet):
    """On any screen, in the menu, in any label, or aloud."""
    rng, seen = Random(0), []
    while tablet.screen != "trendy-round-over":
        seen += [tablet.device.page, *tablet.device.spoken]
        tablet.tap("Menu")
        seen.append(tablet.device.dialog)
        tablet.tap("Close")
        step(tablet, rng)
    words = re.sub(r' (points|d)="[^"]*"', "", " ".join({*seen, *tablet.device.spoken}))
    return {kind for kind, pattern in HELP.items() if re.search(pattern, words)}


@pytest.mark.parametrize("party", ["Just me", "Pass the tablet"])
def test_no_score_out_or_hint_shows_until_the_round_is_counted(party):
    assert help_given_in_a_round(started(party)) == set(HELP)
    tablet = started(party, "By the book")
    assert help_given_in_a_round(tablet) == set()
    assert not re.search(HELP["score"], tablet.skip_beats().text)
    tablet.tap("See the scores")
    tablet.tap("Skip")
    counted = [int(each) for each in re.findall(r"\+(\d+)", tablet.text)]
    assert counted == list(StoredGame(tablet).view().history[0].points)
    assert any(counted)


def test_the_score_sheet_has_only_the_rounds_that_are_over():
    tablet, rng = started("By the book"), Random(0)
    while len(rounds := StoredGame(tablet).view().history) < 2 or not any(rounds[1].points):
        step(tablet, rng)
    tablet.tap("Menu")
    tablet.tap("Score sheet")
    cells = map(int, re.findall(r">(\d+)</td>", tablet.device.dialog))
    assert list(cells) == [each for points in rounds[0].points for each in (points, points)]
