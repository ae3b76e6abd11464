"""The lesson of Dress for the Occasion."""

import re

from game.fashion.bots.characters import character_by_id
from tests.fake_device import Tablet
from tests.web.play.lesson.learning import PIRATE, press, step_of, watch_until
from web.play.fashion.dress_for_the_occasion.lesson import LESSON
from web.play.lesson.steps import Drag, Tap


def dressed():
    tablet = Tablet("lesson/dress_for_the_occasion")
    for card in PIRATE:
        press(tablet, "pick", card)
    return tablet


def test_the_hand_follows_whatever_the_learner_has_put_on():
    tablet = Tablet("lesson/dress_for_the_occasion")
    assert "Pirate Captain" in tablet.text
    assert step_of(tablet).hand.selectors == ("[data-card=breton]",)
    press(tablet, "pick", "black-leather")
    assert step_of(tablet).hand.selectors == ("[data-card=breton]",)
    press(tablet, "pick", "breton")
    assert step_of(tablet).hand[:2] == ("[data-card=bones]", "[data-stage]")
    assert isinstance(step_of(tablet).hand, Drag)
    press(tablet, "undo")
    assert isinstance(step_of(tablet).hand, Tap)


def test_a_learner_who_does_as_shown_is_guessed_by_both_and_guesses_both():
    tablet = watch_until(dressed(), "guess")
    shown = int(re.search(r"\d", step_of(tablet).hand.selectors[0])[0]) - 1
    themes = [
        each for each in tablet.controls("data-choice") if "theme-card" in each.attributes["class"]
    ]
    assert "Under the Sea" in themes[shown].name
    tablet.tap(themes[shown])
    assert step_of(tablet).hand is None
    tablet.tap("Superhero")
    while "Now yours!" not in tablet.text:
        tablet.go_on()
        tablet.device.pass_time(2000)
    tablet.skip_beats()
    assert "Ruby gets 2 for being guessed" in re.sub(
        "[\u2066-\u2069]", "", tablet.text + "".join(tablet.device.spoken)
    )
    tablet.go_on()
    assert tablet.screen == "lesson-end"


def test_the_computers_look_as_they_do_in_every_other_game():
    _, *models = LESSON.options.models
    assert models == [character_by_id(each).model for each in LESSON.rivals]


def test_its_shows_leave_half_of_the_minute_for_the_learner():
    tablet = dressed()
    began = tablet.device.clock
    watch_until(tablet, "guess")
    tablet.tap("Under the Sea")
    tablet.tap("Superhero")
    assert watch_until(tablet, "lesson-end").device.clock - began < 30_000
