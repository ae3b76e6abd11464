"""Plays Fashion Police through the app's markup, on the fake device."""

import json
from dataclasses import replace
from random import Random

from game.fashion.bots.characters import character_of
from tests.fake_device import Tablet
from tests.game.fashion.playing import NAMES
from web.games.description import description_of
from web.pages.setup.new_seats import seat_of
from web.storage.players import roster_in
from web.storage.seats import Player
from web.table.fashion.stored import FashionOptions

DRESS, REQUEST, TEAM = "dress_for_the_occasion", "editors_request", "design_team"
QUICK = {"rounds": 1, "dealt_templates": True, "on_paper": True}


def seated(game, seats=3, names=NAMES, tablet=None, bots=(), **options):
    """A new game in which the first seat begins."""
    tablet = tablet or Tablet()
    players = tuple(Player(n, "steady" if s in bots else None) for s, n in enumerate(names[:seats]))
    roster = roster_in(tablet.app.store)
    players = tuple(_with_id(roster, players, seat) for seat in range(len(players)))
    app, chosen = tablet.app, FashionOptions(first=0, **options)
    form = description_of(game).form(app)
    app.open_address(f"game/{form.deal(chosen, players)}")
    return tablet


def _with_id(roster, players, seat):
    if (player := players[seat]).bot:
        return replace(player, character=character_of([p.name for p in players], seat).id)
    known = roster.called(player.name)
    return seat_of(known) if known else replace(player, person=f"id-{player.name.lower()}")


def intent_of(control):
    return json.loads(control.attributes["data-do"])[0]


def tap_onward(tablet, rng):
    """The primary button if it can be pressed, else a choice that is still free."""
    controls = tablet.controls()
    primary = [each for each in controls if "data-primary" in each.attributes]
    offered = [each for each in controls if intent_of(each) in ("select", "pick", "mark", "claim")]
    free = [each for each in offered if each.tag == "button" and "Taken" not in each.name]
    tablet.tap(primary[0] if primary else rng.choice(free))


def taps(tablet, rounds=None, seed=0):
    """Yields before each tap, until so many rounds have been seen, or at the results."""
    rng = Random(seed)
    for _ in range(3000):
        yield tablet
        if tablet.screen == "results" or tablet.app.page.client.now.show.rounds_closed == rounds:
            return
        tap_onward(tablet, rng)
    raise AssertionError(f"stuck on {tablet.screen}")


def on_to(tablet, screen):
    return next(each for each in taps(tablet) if each.screen == screen)


def choices(tablet, intent):
    """The enabled choices that send this intent."""
    return [each for each in tablet.controls("data-choice") if intent_of(each) == intent]
