"""How long the shows take, what they say, and how they end."""

import re
import tomllib

import pytest

from game import GAMES
from haute_seat.places import CHECKOUT
from tests.web.link.room import NAMES, Room
from tests.web.play.fashion.tapping import DRESS, TEAM, seated
from tests.web.play.show.moments import (
    at_step,
    guessed_by,
    matching,
    play_round,
    to_the_finale,
    watch,
)
from tests.web.playing import started
from web.words.catalogue import LANGUAGES


def test_a_reveal_for_six_runs_by_itself_and_a_reload_resumes_each_beat():
    tablet = at_step(play_round(seated(DRESS, 6, NAMES), guessed_by(2)), 1)
    for name in ("guesses", "pause", "truth"):
        tablet = tablet.reloaded()
        assert f'data-beat="{name}"' in tablet.device.page
        tablet.tap("Skip")
    *timed, _ = watch(at_step(tablet, 2)).values()
    # e2e/test_show.py holds that the last beat's motion is over by eight seconds.
    assert 5000 < sum(beat.milliseconds for beat in timed) < 7000
    assert "Next outfit" in tablet.text


def test_no_gag_is_told_twice_in_a_round_of_six_like_results():
    tablet, gags = play_round(seated(DRESS, 6, NAMES), guessed_by(5)), set()
    for step in range(1, 7):
        at_step(tablet, step).skip_beats()
        gags.add(tablet.device.spoken[-2].partition("Everyone got it!")[2])
    assert len(gags) == 6


@pytest.mark.parametrize(("seats", "reasons"), [(3, 2), (4, 3), (5, 2), (6, 1)])
def test_computers_give_only_as_many_reasons_as_the_stage_has_room_for(seats, reasons):
    tablet = at_step(play_round(seated(DRESS, seats, NAMES, bots=range(1, seats))), 1)
    assert tablet.device.page.count('<q class="remark"') == reasons


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_gag_has_five_wordings_or_more(code):
    gags = tomllib.loads((CHECKOUT / f"web/locales/{code}/show.toml").read_text("utf-8"))["gags"]
    assert min(len(set(wordings.values())) for wordings in gags.values()) >= 5


@pytest.mark.parametrize("wins", [True, False])
def test_design_team_gets_confetti_and_a_fanfare_only_if_it_has_earned_them(wins):
    tablet = to_the_finale(seated(TEAM), matching(wins=wins))
    tablet.device.sounds.clear()
    tablet.device.pass_time(20_000)
    assert tablet.screen == "results"
    assert ("A fashion disaster" in tablet.text) != wins
    assert ('class="confetti"' in tablet.device.page) == wins
    assert bool({"fanfare", "cheer", "applause", "cameras"} & set(tablet.device.sounds)) == wins


@pytest.mark.parametrize("game", GAMES)
def test_every_game_ends_on_a_cover_that_can_be_saved(game):
    tablet = to_the_finale(started(game))
    tablet.skip_beats().tap("Save the cover")
    tablet.device.pass_time(0)
    tablet.tap("SVG")
    tablet.go_on()
    ((name, picture),) = tablet.device.files
    assert name.endswith(".svg")
    assert b"Haute Seat" in picture


def test_the_leading_phone_keeps_step_and_only_the_tablet_plays_the_shows_sounds():
    room = Room(linked=NAMES[:3]).start()
    room.play_until(lambda: room.tablet.screen == "reveal")
    screens = sorted(each.screen for each in room.phones.values())
    assert screens == ["phone-watching", "phone-watching", "reveal"]
    showing = [each for each in room.devices if each.screen == "reveal"]
    for each in room.devices:
        each.device.sounds.clear()
    beats = set()
    while room.tablet.controls("data-skip"):
        room.wait(10)
        beats.add(tuple(re.search('data-beat="(.*?)"', d.device.page)[1] for d in showing))
    room.wait()
    assert {(name, name) for name in ("guesses", "pause", "truth")} <= beats
    assert not any(each.controls("data-skip") for each in room.devices)
    assert "turn_over" in room.tablet.device.sounds
    assert not [sound for phone in room.phones.values() for sound in phone.device.sounds]
