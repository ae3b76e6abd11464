"""Goes through a lesson on a fake tablet."""

import json

from game import GAMES
from web.games.description import description_of
from web.play.lesson.steps import Lesson

PLAYED = [game for game in GAMES if isinstance(description_of(game).lesson, Lesson)]
PIRATE = ("breton", "black-leather", "bones")


def step_of(tablet):
    return tablet.app.page.step


def press(tablet, intent, *arguments):
    wanted = [intent, *arguments]
    controls = tablet.controls()
    tablet.tap(
        next(c for c in controls if json.loads(c.attributes["data-do"])[: len(wanted)] == wanted)
    )


def watch_until(tablet, screen):
    """As a patient player: every beat runs its course, and each button is tapped as it comes."""
    for _ in range(2000):
        if tablet.screen == screen:
            return tablet
        primary = [
            c for c in tablet.controls("data-primary") if "calm" not in c.attributes["class"]
        ]
        if primary:
            tablet.tap(primary[0])
        tablet.device.pass_time(100)
    raise AssertionError(f"never reached {screen}, and ended on {tablet.screen}")
