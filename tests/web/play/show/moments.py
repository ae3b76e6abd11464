"""Plays a game straight to the start of a show, with any outcome, and watches it."""

import re
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.fashion.design_team import Match
from game.fashion.dress_for_the_occasion import Guess
from game.fashion.dressing.placements import dressed_in
from game.fashion.editors_request import Award
from game.fashion.model import FLOURISHES
from game.fashion.moves import Design
from game.fashion.table import Phase
from game.fashion.themes import LETTERS
from game.saves.codec import encode
from tests.web.stored_game import StoredGame
from web.storage.games import SAVED_GAMES
from web.table.any_game import kind_of

_LONGEST_BEAT_MS = 5000


def guessed_by(*counts):
    """Dress for the Occasion: how many guess each seat's outfit. The last count repeats."""

    def decide(client, seat):
        letters = [
            client.view(each).letter if each in client.seats else "A" for each in seats(client)
        ]
        ballot = []
        for designer, letter in enumerate(letters):
            wrong = [each for each in LETTERS if each not in (letter, letters[seat])]
            is_right = (seat - designer) % len(letters) <= counts[min(designer, len(counts) - 1)]
            ballot.append(letter if is_right and letter != letters[seat] else wrong[seat % 2])
        return Guess((*ballot[:seat], None, *ballot[seat + 1 :]))

    return decide


def matching(*, wins):
    """Design Team. A loss has the first outfit wrong, and no other."""

    def decide(client, seat):
        entries = client.view().entries
        claims = client.view(entries[0].designer).claims
        letters = [claims[entry.designer][0].letter for entry in entries]
        spare = next(each for each in LETTERS if each not in letters)
        return Match(tuple(letters if wins else [spare, *letters[1:]]))

    return decide


def choosing(place):
    """Editor's Request: the designer at this place in the line."""
    return lambda client, seat: Award(client.view().designers[place])


def seats(client):
    return range(len(client.now.players))


def play_round(tablet, decide=None, seed=0):
    """From any point of a round, or of the show before it, to the first beat after it."""
    client, rng = tablet.app.page.client, Random(seed)
    kind = kind_of(StoredGame(tablet).game)
    if client.now.show.rounds_closed < kind.rounds_played(client.view()):
        tablet.app.act(client.close_round)
    played = kind.rounds_played(client.view())
    while kind.rounds_played(client.view()) == played:
        if client.movers:
            seat = min(client.movers)
            client.submit(seat, _move(kind, client, seat, decide, rng))
        elif client.now.awaiting:
            tablet.app.act()
            tablet.device.pass_time(1000)
        else:
            client.show_step(client.now.show.step + 1)
    tablet.app.act()
    return tablet


def _move(kind, client, seat, decide, rng):
    view = client.view(seat)
    phase = getattr(view, "phase", None)
    if decide and phase in (Phase.GUESS, Phase.MATCH, Phase.JUDGE):
        return decide(client, seat)
    if phase is Phase.DESIGN and len((brief := kind.brief(view, seat)).tasks) == 1:
        return Design((dressed_in(brief.tasks[0].templates, *view.hands[seat][:3]),))
    return kind.rules.random_move(view, seat, rng)


def with_flourishes(tablet):
    """Every seat gets another. It is written to the save, as a game's models are fixed."""
    stored = StoredGame(tablet)
    chosen = zip(stored.options.models, cycle(FLOURISHES))
    models = tuple(replace(model, flourish=flourish) for model, flourish in chosen)
    options = encode(replace(stored.options, models=models))
    tablet.app.store.put(SAVED_GAMES, replace(stored.saved, options=options), stored.id)
    tablet.app.store.flush()


def at_step(tablet, step):
    tablet.app.act(lambda: tablet.app.page.client.show_step(step))
    return tablet


def to_the_finale(tablet, decide=None):
    while StoredGame(tablet).awaiting():
        play_round(tablet, decide)
    while not tablet.screen.endswith("finale"):
        at_step(tablet, tablet.app.page.client.now.show.step + 1)
    return tablet


class Seen(NamedTuple):
    """All that a beat shows, plays and says, and how long it lasts."""

    page: str
    sounds: list
    spoken: list
    milliseconds: int


def watch(tablet):
    """By name, the beats from this one until the show rests or leads on. Nobody taps."""
    device, beats = tablet.device, {}
    while (found := re.search('data-beat="(.*?)"', device.page)) and found[1] not in beats:
        page, start = device.page, device.clock
        sounds, spoken = list(device.sounds), list(device.spoken)
        while device.page == page and device.clock - start < _LONGEST_BEAT_MS:
            sounds, spoken = list(device.sounds), list(device.spoken)
            device.pass_time(10)
        beats[found[1]] = Seen(page, sounds, spoken, device.clock - start)
        del device.sounds[: len(sounds)], device.spoken[: len(spoken)]
    return beats
