from itertools import pairwise
from typing import get_args

import pytest

from tests.fake_device import Tablet
from tests.web.playing import play, started
from web.runtime.sounds import SoundName
from web.runtime.sounds.library import MUSIC, SOUNDS
from web.runtime.sounds.score import pitch


def on_the_runway(store=None):
    tablet = play(started("editors_request", store), until="runway")
    assert not tablet.device.music
    tablet.go_on()
    return tablet


def test_every_name_has_a_sound_and_every_sound_a_name():
    assert set(SOUNDS) == {*get_args(SoundName), MUSIC}


def test_notes_have_their_usual_pitches():
    assert [round(pitch(name)) for name in ("A4", "C4", "Db4", "B3")] == [440, 262, 277, 247]


@pytest.mark.parametrize("name", SOUNDS)
def test_a_voice_finishes_one_notes_attack_and_glide_before_the_next(name):
    for voice in SOUNDS[name].voices:
        frequencies = (voice.hertz, *(each.hertz for each in voice.filters))
        glide = max((each[-1][0] for each in frequencies if isinstance(each, tuple)), default=0)
        assert voice.notes[0].at >= 0
        for note, following in pairwise(voice.notes):
            assert note.at + max(glide, voice.attack + note.held) <= following.at


def test_the_beat_stops_with_its_scene_or_its_page():
    tablet = on_the_runway()
    assert tablet.device.music
    assert tablet.reloaded().device.music
    assert not play(tablet, until="judge").device.music

    tablet = on_the_runway()
    tablet.app.open_address("settings")
    assert not tablet.device.music


def test_music_has_its_own_switch_which_is_remembered_and_in_the_menu():
    settings = Tablet("settings")
    settings.tap("Music")
    tablet = on_the_runway(settings.device.store)
    assert (tablet.device.music, tablet.device.sounds[-1]) == (False, "runway")
    tablet.tap("Menu")
    tablet.tap("Music")
    assert tablet.device.music


def test_sound_off_is_silence_until_either_switch_is_turned_on():
    tablet = on_the_runway()
    tablet.tap("Menu")
    for way_back in ("Sound", "Music"):
        tablet.tap("Sound")
        assert not tablet.device.music
        tablet.tap(way_back)
        assert tablet.device.music
