"""The start of each show, for the strips of frames and the benchmark."""

from dataclasses import replace
from typing import NamedTuple

from e2e.tour.scout import Scout, Step, Stop
from game.fashion.model import FLOURISHES
from game.trendy import Card, awaiting
from tests.game.trendy.tables import scripted
from tests.web.pages.challenges.attempts import PIRATE, RIGHT, WRONG
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM
from tests.web.play.show.moments import (
    at_step,
    choosing,
    guessed_by,
    matching,
    play_round,
    to_the_finale,
    with_flourishes,
)
from tests.web.play.trendy.sitting import options_for, seated_at


class Moment(NamedTuple):
    stop: Stop
    # How long it moves for, with whatever it leads on to.
    milliseconds: int


def _moment(scout, name, milliseconds):
    return Moment(scout.reload().stop(name), milliseconds)


def walks(names):
    scout = Scout.playing(DRESS, names, first=0, dealt_templates=True)
    with_flourishes(scout.tablet)
    scout.reload().until("unveiling")
    for step, flourish in enumerate(FLOURISHES[: len(names)], 1):
        at_step(scout.tablet, step)
        yield _moment(scout, f"walk-{flourish}", 3400)


def dress_for_the_occasion(names):
    scout = Scout.playing(DRESS, names, first=0, rounds=2)
    play_round(scout.tablet, guessed_by(5, 0, 2, 1))
    tap = Step("press", (scout.reload().offered("show_step")[0].attributes["data-do"],))
    yield Moment(scout.stop("gather").then("reveal-everyone", tap, screen="reveal"), 8000)
    for step, outcome in enumerate(("nobody", "some"), 2):
        at_step(scout.tablet, step)
        yield _moment(scout, f"reveal-{outcome}", 8000)
    at_step(scout.tablet, len(names) + 1)
    yield _moment(scout, "dress-round-end", 5400)
    to_the_finale(scout.tablet, guessed_by(1, 2, 5, 0))
    yield _moment(scout, "dress-finale", 1500 * len(names) + 3600)
    scout = Scout.playing(DRESS, names, first=0, bots=len(names) - 1)
    at_step(play_round(scout.tablet), 1)
    yield _moment(scout, "reveal-computers", 8000)


def design_team(names):
    for name, wins in (("won", True), ("lost", False)):
        scout = Scout.playing(TEAM, names, first=0, rounds=3)
        play_round(scout.tablet, matching(wins=wins))
        yield _moment(scout, f"team-reveal-{name}", 6400)
        at_step(scout.tablet, len(names))
        yield _moment(scout, f"team-token-{name}", 3200)
        to_the_finale(scout.tablet, matching(wins=wins))
        yield _moment(scout, f"team-finale-{name}", 8000)


def editors_request(names):
    for name, players in (("request", names), ("duel", names[:2])):
        scout = Scout.playing(REQUEST, players, first=0)
        play_round(scout.tablet, choosing(1))
        yield _moment(scout, f"{name}-award", 4800)
    to_the_finale(scout.tablet)
    yield _moment(scout, "duel-finale", 4800)


def trendy(names):
    scout = Scout.playing("trendy", names, rounds=2, by_the_book=True)
    at_step(play_round(scout.tablet), 1)
    yield _moment(scout, "trendy-round-end", 6400)
    to_the_finale(scout.tablet)
    yield _moment(scout, "trendy-finale", 1500 * len(names) + 3600)


def challenges(names):
    for name, cards in (("three-stars", RIGHT), ("no-stars", WRONG)):
        scout = Scout(f"challenges/{PIRATE}")
        scout.tablet.type("Your name", names[0])
        scout.go_on()
        for card in cards:
            scout.press("pick", card)
        yield Moment(scout.go_on().stop(f"challenge-{name}"), 8000)


def trendy_turns(names, **options):
    """One person plays the last card of each, against computers."""
    names, others = names[:5], "7 6 4 7 6 5 "
    for name, plays, milliseconds in (
        ("one-short", f"{others}5 5 3 5", 1280),
        ("supermodel", f"{others}5 3 6S", 2400),
        ("out", f"{others}7 7 7X", 2560),
        ("breakthrough", f"{others}7 7 7 7 3 7", 3200),
        ("supermodel-breakthrough", f"{others}5 5 5S", 3200),
    ):
        earlier, _, last = plays.rpartition(" ")
        state = replace(scripted(earlier, hand=last, seats=len(names)), players=tuple(names))
        (mover,) = awaiting(state)
        bots = set(range(len(names))) - {mover}
        tablet = seated_at(state, bots=bots, options=replace(options_for(state), **options))
        scout = Scout(tablet.device.address, tablet.device.store.texts)
        scout.press("pick", sorted(state.dealt[0].hands[mover]).index(Card(last)))
        play = Step("press", (scout.offered("play")[0].attributes["data-do"],))
        stop = scout.stop(name).then(f"trendy-{name}", play, screen="trendy-waiting")
        yield Moment(stop, milliseconds)


SHOWS = (
    walks,
    dress_for_the_occasion,
    design_team,
    editors_request,
    trendy_turns,
    trendy,
    challenges,
)


def moments(names):
    return [moment for show in SHOWS for moment in show(names)]
