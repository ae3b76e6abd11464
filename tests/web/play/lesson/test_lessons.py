"""What holds for every game's lesson."""

import re
from random import Random

import pytest

from game import GAMES
from tests.fake_device import Tablet
from tests.web.link.room import NAMES, Room
from tests.web.play.lesson.learning import PLAYED, step_of
from tests.web.playing import play, saved, started, step
from web.play.lesson.only_choice import only_choice
from web.runtime.intents import do
from web.storage.settings import change_settings
from web.ui.markup import join
from web.ui.widgets import button, choice

OFFER = "Learn it in a minute"


def all_but_settings(tablet):
    tablet.app.store.flush()
    texts = tablet.device.store.texts
    return {key: each for key, each in texts.items() if not re.search(":(settings|format):", key)}


def finish(tablet, seed=0):
    return play(tablet, 400, "lesson-end", seed) if tablet.screen != "lesson-pictures" else tablet


@pytest.mark.parametrize("game", GAMES)
def test_it_is_offered_once_and_then_waits_under_how_to_play(game):
    tablet = Tablet(f"setup/{game}")
    tablet.tap(OFFER)
    assert tablet.device.address == f"lesson/{game}"
    tablet.app.open_address("")
    assert (tablet.screen, OFFER in tablet.text) == ("setup", False)
    assert OFFER not in tablet.reloaded().text
    tablet.tap("How to play")
    tablet.tap(OFFER)
    assert tablet.device.address == f"lesson/{game}"


def test_the_offer_takes_no_tap_and_goes_after_a_game_or_with_the_tips():
    tablet = Tablet("setup/trendy")
    assert OFFER in tablet.text
    tablet.go_on()
    assert tablet.device.address.startswith("game/")
    play(tablet).app.open_address("setup/trendy")
    assert OFFER not in tablet.text
    tablet.app.open_address("setup/design_team")
    assert OFFER in tablet.text
    tablet.app.act(lambda: change_settings(tablet.app.store, tips=False))
    assert OFFER not in tablet.text


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", PLAYED)
def test_the_hooks_get_through_it_and_nothing_is_stored(game, seed):
    tablet = finish(Tablet(f"lesson/{game}", seed=seed), seed)
    assert (tablet.screen, all_but_settings(tablet)) == ("lesson-end", {})
    tablet.device.pass_time(60_000)
    tablet.go_on()
    assert tablet.device.address == f"setup/{game}"


@pytest.mark.parametrize("game", PLAYED)
def test_every_step_is_announced_can_be_left_and_names_what_is_on_show(game):
    tablet, rng = Tablet(f"lesson/{game}"), Random(0)
    while now := step_of(tablet):
        words = re.search('class="lesson-bar".*?<p(?: [^>]*)?>(.*?)</p>', tablet.device.page)[1]
        assert any(words in each for each in tablet.device.spoken)
        assert tablet.controls()[0].name == "Leave the lesson"
        if now.only:
            assert [each.attributes["id"] for each in tablet.controls("data-choice")] == [now.only]
        if now.waits:
            assert [each.name for each in tablet.controls()] == ["Leave the lesson", "Next"]
        step(tablet, rng)


@pytest.mark.parametrize("game", [*PLAYED, "design_team"])
def test_an_unfinished_game_waits_untouched_and_the_lesson_leads_back_to_it(game):
    tablet = play(started(game), steps=5)
    tablet.tap("Menu")
    tablet.tap("All the rules")
    address, before, stored = tablet.device.address, saved(tablet), all_but_settings(tablet)
    tablet.tap(OFFER)
    assert all_but_settings(finish(tablet)) == stored
    tablet = tablet.reloaded()
    finish(tablet).tap("Back to the game")
    assert (tablet.device.address, saved(tablet)) == (address, before)


def test_what_was_typed_at_set_up_outlasts_a_lesson():
    tablet = Tablet(f"setup/{PLAYED[0]}")
    tablet.app.send(tablet.controls("data-input")[0].attributes["data-input"], "Zoe")
    tablet.tap(OFFER)
    tablet.tap("Leave the lesson")
    assert tablet.app.page.players[0].name == "Zoe"


@pytest.mark.parametrize("address", ["lesson/chess", "lesson/"])
def test_an_address_with_no_lesson_opens_home(address):
    assert Tablet(address).screen == "home"


def test_only_the_wanted_choice_is_left_and_other_controls_stay():
    cards = [choice(n, action=do(abs, n), data_throw=do(int, n), id=f"card-{n}") for n in (1, 11)]
    narrowed = only_choice(join(cards, button("Play", do(str))), "card-1")
    assert narrowed.intents == (do(abs, 1), do(int, 1), do(str))
    assert narrowed.count('disabled=""') == 1


@pytest.mark.parametrize("has_started", [False, True])
def test_linked_phones_keep_their_seats_through_a_lesson_on_the_tablet(has_started):
    room = Room(PLAYED[0], linked=NAMES[:2])
    if has_started:
        room.start().tablet.tap("Menu")
    room.tablet.tap("All the rules" if has_started else "How to play")
    room.tablet.tap(OFFER)
    room.wait(5000)
    room.tablet.tap("Leave the lesson")
    room.wait()
    (room if has_started else room.start()).play_out()
    assert [phone.screen for phone in room.phones.values()] == ["results"] * 2


def test_a_phone_is_offered_no_lesson_since_it_would_leave_the_table():
    phone = Room(PLAYED[0], linked=NAMES[:1]).start().phones[NAMES[0]]
    phone.tap("Menu")
    phone.tap("All the rules")
    assert OFFER not in phone.text
