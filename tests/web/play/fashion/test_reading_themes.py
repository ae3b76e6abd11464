"""Reading themes aloud. What must stay secret is in test_screen_secrecy.py."""

from dataclasses import replace

import pytest

from tests.conventions import english, language
from tests.fake_device import Tablet
from tests.web.link.room import NAMES, Room
from tests.web.places import at
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, on_to, seated, taps
from tests.web.playing import play
from web.play.fashion.themes import theme_name
from web.runtime.device import Voice
from web.runtime.phrase import said
from web.storage.settings import change_settings

READ = "Read aloud"


def has_speaker(tablet):
    return "read-aloud" in (tablet.device.dialog or tablet.device.page)


@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
def test_a_screen_has_the_button_exactly_when_it_shows_a_theme(game):
    tablet = seated(game)
    tablet.install_voices("en-GB")
    for _ in taps(tablet, rounds=1):
        assert has_speaker(tablet) == ('<bdi class="theme-words' in tablet.device.page), (
            tablet.screen
        )


def test_there_is_no_button_until_a_local_voice_for_the_language_comes():
    tablet = seated(DRESS)
    assert not has_speaker(tablet)
    tablet.install_voices("fr-FR")
    assert not has_speaker(tablet)
    tablet.install_voices("en-GB", is_local=False)
    assert not has_speaker(tablet)
    tablet.device.installed_voices = [Voice("late", "en-GB", True)]
    tablet.device.voices_changed()
    assert has_speaker(tablet)


def test_one_public_theme_is_read_at_one_tap():
    tablet = on_to(seated(REQUEST), "design")
    tablet.install_voices("en-GB")
    tablet.tap(READ)
    theme = english(theme_name(tablet.app.page.client.view().theme))
    assert (tablet.device.read_aloud, tablet.device.dialog) == ([(theme, "en-GB")], None)


def test_of_several_each_is_read_as_it_is_tapped_in_every_language_at_the_table():
    tablet = Tablet(f"setup/{DRESS}")
    first, *others = tablet.app.page.players
    tablet.app.page.fill_in(
        (first, replace(others[0], language="de"), replace(others[1], language="ja")),
        replace(tablet.app.page.options, first=0),
    )
    tablet.go_on()
    tablet.install_voices("en-GB", "de-DE")
    name = theme_name(tablet.app.page.client.view().themes[4])
    tablet.tap(f"{READ}: {english(name)}")
    assert tablet.device.dialog is None
    tablet.tap(READ)
    tablet.tap(english(name))
    expected = [(english(name), "en-GB"), (said(name, language("de")), "de-DE")]
    assert tablet.device.read_aloud == expected * 2


def test_a_phone_reads_its_own_secret_after_asking_and_the_tablet_says_nothing():
    room = Room(DRESS, linked=NAMES[:3]).start()
    room.tablet.install_voices("en-GB")
    phone = room.phones[NAMES[0]]
    phone.install_voices("en-GB")
    phone.tap(READ)
    assert phone.device.read_aloud == []
    phone.tap("Read it to me")
    ((theme, _),) = phone.device.read_aloud
    assert (theme in phone.text, room.tablet.device.read_aloud) == (True, [])


@pytest.mark.parametrize(
    "way",
    [
        lambda: at("challenges", "Play number"),
        lambda: at("studio"),
        lambda: at("lookbook", "open_look"),
        lambda: at("lesson/editors_request"),
    ],
)
def test_other_pages_read_what_they_show_and_stop_when_they_are_left(way):
    (tablet := way()).install_voices("en-GB")
    tablet.tap(READ)
    assert tablet.device.read_aloud
    assert all(words in tablet.text for words, _ in tablet.device.read_aloud)
    tablet.app.open_address("settings")
    assert not tablet.device.is_speaking


def test_a_lesson_reads_each_step_once_asked_in_the_devices_language():
    tablet = Tablet()
    change_settings(tablet.app.store, language="de")
    tablet.app.open_address(f"lesson/{DRESS}")
    tablet.install_voices("en-GB", "de-DE")
    assert tablet.device.read_aloud == []
    tablet.tap("Vorlesen")
    play(tablet, until="guess")
    heard = [words for words, voice in tablet.device.read_aloud if voice == "de-DE"]
    assert {"Jetzt eine für die Hose.", "Piratenkapitän"} <= set(heard)
    assert heard[0].startswith("Dein Geheimnis")
