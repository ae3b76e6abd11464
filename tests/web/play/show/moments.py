"""Plays a game straight to the start of a show, with whatever outcome is wanted."""

from dataclasses import replace
from itertools import cycle
from random import Random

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
    while tablet.screen != "finale":
        at_step(tablet, tablet.app.page.client.now.show.step + 1)
    return tablet
