"""Plays any game on a fake tablet by its hooks alone: data-choice and data-primary."""

from dataclasses import replace
from random import Random

from game.listings import LISTINGS
from tests.fake_device import Tablet


def started(game, store=None, seed=0, options=None):
    tablet = Tablet(f"setup/{game}", store, seed)
    setup = tablet.app.page
    taking_turns = {"seating": "in_turn"} if LISTINGS[game].is_fashion else {}
    setup.choose(replace(setup.options, **taking_turns | (options or {})))
    tablet.go_on()
    return tablet


def timed(game, **more):
    """Options with the timer on, in a game that has one."""
    return {"minutes": 2, **more} if LISTINGS[game].is_fashion else {}


def some_choice(choices, rng):
    """Mostly one that nobody has, or a team would take from each other for thousands of taps."""
    free = [each for each in choices if "Taken by" not in each.text]
    return rng.choice(free if 0 < len(free) < len(choices) and rng.random() < 0.8 else choices)


def step(tablet, rng):
    primary, choices = tablet.controls("data-primary"), tablet.controls("data-choice")
    if primary or choices:
        tablet.tap(primary[0] if primary else some_choice(choices, rng))
        tablet.device.pass_time(250)
    else:
        assert tablet.device.timers, f"a dead end on {tablet.screen}"
        tablet.device.pass_time(1000)


def play(tablet, steps=3000, until="results", seed=0):
    rng = Random(seed)
    for _ in range(steps):
        if tablet.screen == until:
            break
        step(tablet, rng)
    return tablet


def saved(tablet):
    """The key and the stored text of the game on show."""
    key = f"haute-seat:{tablet.device.address.replace('/', ':')}"
    return key, tablet.device.store.texts[key]


def play_until(tablet, has_happened, seed=0):
    rng = Random(seed)
    for _ in range(3000):
        if has_happened():
            return tablet
        step(tablet, rng)
    raise AssertionError(f"it never happened: {tablet.screen}")
