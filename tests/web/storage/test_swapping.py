"""Properties of backups, over random evenings on two devices."""

from collections import Counter
from random import Random

import pytest

from tests.fake_device import Tablet
from tests.web.storage.backups import backup_of
from tests.web.storage.family import DELETING, MAKING, holdings, start_a_game
from web.storage.games import find_game, unrecorded_games
from web.storage.lookbook.book import Lookbook
from web.storage.packs import own_packs
from web.storage.players import roster_in
from web.storage.records import all_results, find_result, whole_games
from web.storage.restoring.report import Report
from web.storage.restoring.restore import restore
from web.storage.settings import change_settings, settings_in
from web.storage.versions import includes, origin_of
from web.table.recording import summarise


def work_on(store):
    """Every game, result, outfit and pack, as where it began and its version."""
    games = [*unrecorded_games(store).items(), *((each.id, each) for each in all_results(store))]
    outfits = [(g.id, each) for g in Lookbook(store).groups() for each in g.outfits]
    return [
        *((origin_of(key), each.version) for key, each in (*games, *own_packs(store).items())),
        *((f"{group}/{origin_of(each.id)}", each.version) for group, each in outfits),
        *((each, ()) for person in roster_in(store).people for each in person.ids),
    ]


def missing(earlier, later):
    """The earlier work that nothing later is, or has gone on from."""
    return [(a, v) for a, v in earlier if not any(a == b and includes(w, v) for b, w in later)]


def opened(tablet, backup, wanted_back=()):
    """It checks that nothing here is lost, and that opening it again changes nothing."""
    store, texts = tablet.app.store, tablet.device.store.texts
    before, report = work_on(store), Report(frozenset(wanted_back))
    list(restore(store, backup, summarise, report))
    assert not report.refused
    assert missing(before, work_on(store)) == []
    once, again = dict(texts), Report()
    list(restore(store, backup, summarise, again))
    assert (texts, +again.added, +again.updated) == (once, {}, {})
    return report


def evening(seed, actions):
    """Two devices that play, and now and then open any backup that either has ever made."""
    rng, backups = Random(seed), []
    devices = Tablet(seed=2 * seed), Tablet(seed=2 * seed + 1)
    for tablet, sound in zip(devices, (True, False), strict=True):
        change_settings(tablet.app.store, sound=sound, tips=sound)
        start_a_game(tablet.app, rng)
    for _ in range(40):
        tablet = rng.choice(devices)
        tablet.device.clock += rng.randint(-10, 60) * 60_000
        rng.choice(actions)(tablet.app, rng)
        if rng.random() < 0.3:
            backups.append(backup_of(rng.choice(devices)))
            opened(rng.choice(devices), rng.choice([backups[-1], *backups[-3:]]))
    return devices, backups, rng


def swap(devices, rng):
    """Twice, either in turn or with both backups made before either is opened."""
    for _ in range(2):
        one, other = rng.sample(devices, 2)
        early = backup_of(other)
        opened(other, backup_of(one))
        opened(one, rng.choice([early, backup_of(other)]))


@pytest.mark.parametrize("seed", [*range(12), 213])
def test_two_devices_that_swap_backups_end_up_alike_with_nothing_lost_or_doubled(seed):
    devices, backups, rng = evening(seed, MAKING)
    stores = [each.app.store for each in devices]
    made = [each for store in stores for each in work_on(store)]
    swap(devices, rng)
    alike = holdings(stores[0])
    assert holdings(stores[1]) == alike
    # Two endings of one game can have the same scores.
    assert [each for each, count in alike.items() if count > 1 and each[0] != "result"] == []
    for store in stores:
        work = work_on(store)
        assert missing(made, work) == []
        assert [e for n, e in enumerate(work) if not missing([e], work[:n] + work[n + 1 :])] == []
        assert sorted(whole_games(store)) == sorted(each.id for each in all_results(store))
        for game_id in whole_games(store):
            played = summarise(game_id, find_game(store, game_id)).result
            assert find_result(store, game_id).is_same_ending(played)
    assert [settings_in(store).sound for store in stores] == [True, False]
    for old in rng.sample(backups, min(3, len(backups))):
        opened(devices[0], old)
    assert holdings(stores[0]) == alike


@pytest.mark.parametrize("seed", range(100, 105))
def test_what_was_deleted_stays_away_until_it_is_asked_for(seed):
    (tablet, _), _, rng = evening(seed, (*MAKING, *DELETING))
    store, backup = tablet.app.store, backup_of(tablet)
    before = holdings(store)
    for delete in DELETING * 2:
        delete(tablet.app, rng)
    after = holdings(store)
    offered = opened(tablet, backup).deleted
    assert holdings(store) == after != before
    opened(tablet, backup, offered)
    assert holdings(store) == before
    assert holdings(Tablet("", tablet.device.store).app.store) == Counter(before)
