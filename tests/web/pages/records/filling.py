"""Records of any size, for tests, screenshots and the benchmark."""

from dataclasses import replace
from random import Random

from game import GAMES
from game.saves.codec import decode, encode
from tests.fake_device import Tablet
from web.games.opening import open_setup
from web.storage.filling_in import fill_in
from web.storage.games import SAVED_GAMES, Show
from web.storage.records import KEPT_WHOLE, add_results, all_results
from web.storage.seats import Player
from web.table.any_game import kind_of
from web.table.recording import summarise

FAMILY = ("Mia", "Leo", "Dad", "Granny")
HOUR = 60 * 60 * 1000


def finish(tablet, game, players, seed=0, **options):
    """Deals a game as set-up does, and plays it at random. Gives its id and its last state."""
    app, kind, rng = tablet.app, kind_of(game), Random(seed)
    setup = open_setup(app, game)
    seats = tuple(Player(each) if isinstance(each, str) else each for each in players)
    if game == "trendy":
        options.setdefault("length", "single")
    setup.fill_in(seats, replace(setup.options, **options))
    setup.start()
    game_id = app.page.address.removeprefix("game/")
    saved = app.store.get(SAVED_GAMES, game_id)
    state = decode(saved.state, kind.rules.State, "state")
    while awaited := kind.rules.awaiting(state):
        view = kind.rules.view(state, {seat := min(awaited)})
        state = kind.rules.apply(state, seat, kind.rules.random_move(view, seat, rng))
    tablet.device.clock += HOUR
    show = Show(kind.rounds_played(kind.rules.view(state, ())))
    saved = replace(
        saved, state=encode(state), show=show, finished=True, version=((f"seed{seed}", 2),)
    )
    app.store.put(SAVED_GAMES, saved := replace(saved, played_at=app.device.clock.now()), game_id)
    fill_in(app.store, saved, summarise(game_id, saved))
    app.act(lambda: app.go(""))
    return game_id, state


def with_records(games, whole=KEPT_WHOLE, names=FAMILY):
    """A tablet on which the last games were played, and the older results are copies of theirs."""
    tablet, rng = Tablet(), Random(0)
    tablet.device.clock = 1_700_000_000_000
    for number in range(min(games, whole)):
        game = list(GAMES)[number % len(GAMES)]
        players = rng.sample(names, min(4, len(names)))
        if game == "trendy":
            players[-1] = Player(players[-1], rng.choice(["beginner", "steady", "expert"]))
        finish(tablet, game, players, number)
    played = all_results(tablet.app.store)
    results = []
    for number in range(games):
        result = played[number % len(played)]
        if number >= len(played):
            result = replace(result, id=f"{number:012x}", at=played[-1].at - number * 20 * HOUR)
        if result.game == "trendy":
            # Those who have played for longer make fewer costly turns.
            worst, people = 2 + 5 * number // games, range(len(result.who) - 1)
            costly = tuple((seat, rng.randint(worst - 2, worst), 14) for seat in people)
            result = replace(result, costly=costly)
        results.append(result)
    add_results(tablet.app.store, tuple(results))
    return tablet


def stored_records(games, whole=KEPT_WHOLE, names=FAMILY):
    """The keys and texts to put in localStorage."""
    return dict(with_records(games, whole, names).device.store.texts)
