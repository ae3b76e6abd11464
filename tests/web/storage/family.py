"""A family that does things to a device at random, and all that the device then holds."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.fashion.model import CAST
from game.saves.fingerprint import fingerprint
from tests.web.pages.lookbook.filling import some_outfit
from web.games.opening import open_setup
from web.runtime.badges import USUAL_BADGES
from web.storage.games import delete_game, find_game, unrecorded_games
from web.storage.lookbook.adding import add_outfits, challenge_group, replace_outfit, studio_group
from web.storage.lookbook.book import Lookbook
from web.storage.looks import STUDIO, Look
from web.storage.models import keep_model
from web.storage.packs import Pack, delete_pack, own_packs, save_pack
from web.storage.players import keep_roster, roster_in
from web.storage.records import all_results, whole_games
from web.storage.seats import Player
from web.storage.stars import Best, bests_of, keep_best
from web.storage.versions import origin_of
from web.table.client import Client
from web.table.opening import open_table

NAMES = ("Mia", "Leo", "Dad", "Gran", "Zoë")
SHORT_GAMES = {
    "trendy": {"length": "single"},
    "dress_for_the_occasion": {"rounds": 1, "dealt_templates": True},
    "editors_request": {"dealt_templates": True},
}


def deal(app, game, names=NAMES[:3], **options):
    setup = open_setup(app, game)
    setup.fill_in(tuple(map(Player, names)), replace(setup.options, **options))
    setup.start()
    game_id = app.page.address.removeprefix("game/")
    app.act(lambda: app.go(""))
    return game_id


def play_on(app, game_id, rng, steps=1000, rounds=None):
    """At a table, with no screen. It stops after so many steps, or once so many rounds are over."""
    table = open_table(app.store, app.device, game_id, find_game(app.store, game_id))
    client = Client(partial(table.join, range(len(table.players)), is_host=True))
    for _ in range(steps):
        now = client.now
        if now.is_finished or now.show.rounds_closed == rounds:
            break
        if client.movers:
            seat = min(client.movers)
            client.submit(seat, table.kind.rules.random_move(client.view(seat), seat, rng))
            continue
        *_, show = (
            each for each in table.kind.allowed_show_steps(now.public, now.show, 0) if not each.beat
        )
        if show.step:
            client.show_step(show.step)
        else:
            client.close_round()


def start_a_game(app, rng):
    game = rng.choice(list(SHORT_GAMES))
    play_on(app, deal(app, game, rng.sample(NAMES, 3), **SHORT_GAMES[game]), rng, rng.randrange(30))


def play_a_little(app, rng):
    for game_id in _one_of(unrecorded_games(app.store), rng):
        play_on(app, game_id, rng, rng.randint(1, 12))


def finish_a_game(app, rng):
    for game_id in _one_of(unrecorded_games(app.store), rng):
        play_on(app, game_id, rng)


def design(app, rng):
    lookbook = Lookbook(app.store)
    add_outfits(lookbook, studio_group(lookbook, Look(some_outfit(rng)), app.device.clock.now()))


def rework(app, rng):
    studio = [(g, each) for g, each in _outfits(app) if g.source == STUDIO]
    for group, saved in _one_of(studio, rng):
        replace_outfit(Lookbook(app.store), (group.id, saved.id), Look(some_outfit(rng)))


def label_an_outfit(app, rng):
    for group, saved in _one_of(_outfits(app), rng):
        labelled = saved.with_heart_switched(), saved.named(f"Look {rng.randrange(1000)}")
        Lookbook(app.store).change(group.id, rng.choice(labelled))


def write_a_pack(app, rng):
    pack = Pack(rng.choice(["Ours", "Party"]), (f"Theme {rng.random()}",))
    save_pack(app.store, app.device.chance.new_id(), pack)


def edit_a_pack(app, rng):
    for key, pack in _one_of(own_packs(app.store).items(), rng):
        longer = replace(pack, themes=(*pack.themes, f"Theme {rng.random()}"))
        save_pack(app.store, key, rng.choice([longer, replace(pack, name=f"P{rng.random()}")]))


def edit_a_player(app, rng):
    roster = roster_in(app.store)
    for person in _one_of(roster.people, rng):
        name = rng.choice(
            [each for each in (*NAMES, "Bo", "Cy") if not roster.called(each)] or [""]
        )
        changed = replace(person, name=name or person.name, badge=rng.choice(USUAL_BADGES))
        keep_roster(app.store, roster.with_person(changed))
        keep_model(app.store, person.id, rng.choice(CAST))


def merge_two_players(app, rng):
    if len((roster := roster_in(app.store)).people) > 3:
        keep_roster(app.store, roster.merged(*rng.sample(roster.people, 2)))


def take_a_challenge(app, rng):
    for person in _one_of(roster_in(app.store).people, rng):
        challenge, outfit, lookbook = rng.choice("ab"), some_outfit(rng), Lookbook(app.store)
        if keep_best(app.store, person.id, challenge, Best(rng.randint(1, 3), outfit)):
            look, now = Look(outfit, None, person.name), app.device.clock.now()
            add_outfits(lookbook, challenge_group(lookbook, person.id, challenge, look, now))


def delete_an_outfit(app, rng):
    for group, saved in _one_of(_outfits(app), rng):
        Lookbook(app.store).delete(group.id, [saved])


def delete_a_pack_or_a_game(app, rng):
    for key in _one_of(own_packs(app.store), rng):
        delete_pack(app.store, key)
    for key in _one_of(unrecorded_games(app.store), rng):
        delete_game(app.store, key)


MAKING = (
    *(start_a_game, start_a_game, play_a_little, play_a_little, finish_a_game),
    *(design, rework, label_an_outfit, write_a_pack, edit_a_pack),
    *(edit_a_player, merge_two_players, take_a_challenge),
)
DELETING = (delete_an_outfit, delete_a_pack_or_a_game)


def holdings(store):
    """Each thing as a player knows it, with how many times it is there."""
    people = roster_in(store).people
    found = [("player", p.ids, p.name, p.badge, str(p.model), p.language) for p in people]
    found += [("stars", p.ids, *best) for p in people for best in bests_of(store, p).items()]
    found += [("pack", pack.name, pack.themes) for pack in own_packs(store).values()]
    found += [
        ("outfit", group.id, replace(each.look, designer=""), each.favourite)
        for group in Lookbook(store).groups()
        for each in group.outfits
    ]
    found += [("result", origin_of(e.id), e.scores, e.winners) for e in all_results(store)]
    games = {**unrecorded_games(store), **{k: find_game(store, k) for k in whole_games(store)}}
    found += [
        ("game", origin_of(key), fingerprint(each.state_without_names), each.show)
        for key, each in games.items()
    ]
    return Counter(found)


def _outfits(app):
    return [(group, each) for group in Lookbook(app.store).groups() for each in group.outfits]


def _one_of(things, rng):
    things = list(things)
    return [rng.choice(things)] if things else []
