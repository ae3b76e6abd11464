"""The mechanism of a show, on a page that has nothing else."""

from dataclasses import replace

import pytest

from tests.conventions import english
from tests.fake_device import Tablet
from web.play.show.beats import Beat, Cue
from web.play.show.lines import line
from web.play.show.pieces import counting_up
from web.play.show.playback import Playback
from web.play.show.timer import BeatTimer
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.requests import Go

BEATS = [
    Beat("build-up", 1000, [Cue("pop"), Cue("drum_roll", 600)], "Who will it be?"),
    Beat("pay-off", 500, [Cue("cheer")], "Mia!"),
    Beat("score", 500, [Cue("point")]),
]


class ShowPage(Page):
    def __init__(self, app, reached, more):
        self.playback = Playback(BEATS, reached, self.go_to_beat, **more)
        self.timer, self.draws = BeatTimer(app), 0

    def go_to_beat(self, beat):
        self.playback = replace(self.playback, reached=beat)

    def update(self):
        self.timer.update("one show", self.playback)

    def scene(self):
        self.draws += 1
        stage = self.playback.stage("div", self.playback.has_reached("pay-off") and "Mia wins")
        return Scene("show", [stage, self.playback.way_on("Home", do(Go))])


def showing(reached=0, **more):
    tablet = Tablet()
    tablet.app.act(lambda: tablet.app.open(ShowPage(tablet.app, reached, more)))
    return tablet, tablet.app.page


def test_beats_follow_by_themselves_and_each_is_drawn_once():
    tablet, page = showing()
    tablet.device.pass_time(999)
    assert (tablet.text, tablet.device.sounds) == ("Skip", ["pop", "drum_roll"])
    tablet.device.pass_time(1)
    assert tablet.text == "Mia wins Skip"
    tablet.device.pass_time(60_000)
    assert (tablet.text, page.draws) == ("Mia wins Home", 3)
    assert tablet.device.sounds == ["pop", "drum_roll", "cheer", "point"]
    assert tablet.device.spoken == ["Who will it be?", "Mia!"]


def test_a_tap_finishes_one_beat_and_drops_the_sounds_that_were_still_to_come():
    tablet, page = showing()
    skip = tablet.controls("data-primary")[0]
    tablet.tap(skip)
    tablet.tap(skip)
    assert page.playback.beat.name == "pay-off"
    tablet.device.pass_time(60_000)
    assert tablet.device.sounds == ["pop", "cheer", "point"]


@pytest.mark.parametrize(("reached", "sounds"), [(1, ["cheer", "point"]), (2, []), (7, [])])
def test_a_reload_plays_on_from_its_beat(reached, sounds):
    tablet, _ = showing(reached)
    tablet.device.pass_time(60_000)
    assert (tablet.text, tablet.device.sounds) == ("Mia wins Home", sounds)


def test_a_device_that_keeps_no_time_waits_for_the_one_that_does():
    tablet, page = showing(keeps_time=False)
    tablet.device.pass_time(60_000)
    assert page.playback.index == 0


def test_a_show_can_lead_on_by_itself_but_not_once_its_page_has_gone():
    for leaves, expected in ((False, ["over"]), (True, [])):
        after = []
        tablet, _ = showing(then=lambda after=after: after.append("over"))
        if leaves:
            tablet.app.open_address("records")
        tablet.device.pass_time(60_000)
        assert after == expected


def test_no_line_comes_again_until_the_others_are_used_and_games_differ():
    def lines(game):
        return [english(line("editors_request.runway.prompts", game, n)) for n in range(12)]

    assert len(set(lines("a1")[:6])) == 6
    assert lines("a1")[:6] == lines("a1")[6:]
    assert len({lines(f"{game:012x}")[0] for game in range(60)}) == 6


@pytest.mark.parametrize(
    ("before", "after", "earlier"), [(2, 5, "2 3 4"), (0, 100, "0 9 18"), (3, 1, "3 2")]
)
def test_a_number_rolls_from_the_old_one_and_reads_as_the_new(before, after, earlier):
    markup = counting_up(before, after).replace("\n", " ")
    assert f'data-earlier="{earlier}' in markup
    assert f">{after}</span>" in markup
    assert "data-earlier" not in counting_up(after, after)
