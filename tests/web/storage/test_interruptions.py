"""A crash or a full store at any single write loses nothing that was shown as saved."""

from contextlib import suppress
from functools import cache
from itertools import count
from random import Random

import pytest

from tests.fake_device import FakeStore, Tablet
from tests.web.pages.lookbook.filling import filled
from tests.web.storage import family
from tests.web.storage.backups import backup_of
from tests.web.storage.family import holdings
from tests.web.storage.old_stores import OLD_STORES
from web.runtime.device import StoreError
from web.storage import records
from web.storage.games import find_game, unrecorded_games
from web.storage.lookbook.adding import still_to_keep
from web.storage.lookbook.book import Lookbook
from web.storage.players import roster_in
from web.storage.restoring.report import Report
from web.storage.restoring.restore import restore
from web.storage.versions import includes, origin_of
from web.table.recording import summarise


class FailingStore(FakeStore):
    """At the write of this number it crashes, is full just then, or is full from then on."""

    def __init__(self, texts, fails_at=None, how=""):
        super().__init__()
        self.texts, self.writes, self._fails_at, self._how = dict(texts), 0, fails_at, how

    def _has_failed(self):
        self.writes += 1
        if self._how == "full once":
            return self.writes == self._fails_at
        return self._fails_at is not None and self.writes >= self._fails_at

    def set(self, key, value):
        if not self._has_failed():
            self.texts[key] = value
        elif self._how == "crash":
            raise Crash
        elif self._how == "full once" or len(value) > len(self.texts.get(key, "")):
            raise StoreError("full")
        else:
            self.texts[key] = value

    def remove(self, key):
        if self._has_failed() and self._how == "crash":
            raise Crash
        super().remove(key)


class Crash(BaseException):
    pass


def start_dress(app, rng):
    family.deal(
        app, "dress_for_the_occasion", ("Ken", "Mia", "Ida"), rounds=1, dealt_templates=True
    )


def play_all_but_the_end_of_trendy(app, rng):
    game_id = family.deal(app, "trendy", ("Ken", "Uma"), length="single")
    family.play_on(app, game_id, rng, steps=2)


def touch_the_oldest_outfits(app, rng):
    lookbook = Lookbook(app.store)
    oldest = lookbook.groups()[-1]
    lookbook.change(oldest.id, oldest.outfits[0].with_heart_switched())
    lookbook.delete(oldest.id, oldest.outfits[1:3])


@cache
def another_familys_backup():
    tablet, rng = filled(28, seed=7), Random(7)
    family.play_on(tablet.app, family.deal(tablet.app, "trendy", length="single"), rng)
    for action in (family.start_a_game, family.write_a_pack, family.take_a_challenge):
        action(tablet.app, rng)
    return backup_of(tablet)


def open_a_backup(app, rng):
    report = Report()
    list(restore(app.store, another_familys_backup(), summarise, report))
    return report.is_out_of_room


EVENING = (
    *(start_dress, family.finish_a_game, family.design, family.rework, touch_the_oldest_outfits),
    *(family.write_a_pack, family.edit_a_pack, family.take_a_challenge, family.edit_a_player),
    *(play_all_but_the_end_of_trendy, family.finish_a_game, open_a_backup),
    family.delete_a_pack_or_a_game,
)


def run(number, store):
    """Says whether the players were given to think that all of it was saved."""
    app = Tablet("", store, seed=50 + number).app
    try:
        was_told = EVENING[number](app, Random(number))
        app.hide()
    except Crash:
        return False
    return not was_told and not app.store.trouble


@cache
def texts_after(actions):
    if actions == 0:
        return filled(40).device.store.texts
    store = FailingStore(texts_after(actions - 1))
    assert run(actions - 1, store)
    return store.texts


def restarted(texts):
    tablet = Tablet("", FailingStore(texts))
    assert tablet.screen == "home"
    return tablet.app.store


def progress(store):
    games = [*unrecorded_games(store).items(), *((e.id, e) for e in records.all_results(store))]
    return {origin_of(key): each.version for key, each in games}


def check_all_that_follows(store):
    lookbook = Lookbook(store)
    assert lookbook.count() == sum(len(group.outfits) for group in lookbook.groups())
    assert lookbook.groups(12)[:1] == lookbook.groups()[:1]
    assert store.names("unreadable") == []
    for game_id in store.names("game"):
        saved = find_game(store, game_id)
        summary = summarise(game_id, saved)
        assert still_to_keep(lookbook, summary.outfits).outfits == ()
        if summary.rounds_played:
            assert all(roster_in(store).known_as(each.person) for each in saved.players)
        result = records.find_result(store, game_id)
        assert (result and result.scores) == (summary.result and summary.result.scores)
        assert records.is_whole(store, game_id) == saved.finished


def but_for_games(store):
    """A finished game may shrink to its result, and `progress` follows the others."""
    return {each: count for each, count in holdings(store).items() if each[0] != "game"}.items()


@pytest.mark.parametrize("how", ["crash", "full once", "full from then on"])
@pytest.mark.parametrize("number", range(len(EVENING)), ids=lambda n: EVENING[n].__name__)
def test_a_restart_finds_all_that_was_shown_as_saved_and_all_that_follows(number, how):
    before, after = restarted(texts_after(number)), restarted(texts_after(number + 1))
    untouched = but_for_games(before) & but_for_games(after)
    for write in count(1):
        is_saved = run(number, store := FailingStore(texts_after(number), write, how))
        if store.writes < write:
            break
        found = restarted(store.texts)
        check_all_that_follows(found)
        if is_saved:
            assert (but_for_games(found), progress(found)) == (
                but_for_games(after),
                progress(after),
            )
        assert untouched <= but_for_games(found)
        for game, version in progress(before).items():
            assert game not in progress(after) or includes(progress(found)[game], version)
    assert write > 1


@pytest.mark.parametrize("how", ["crash", "full once"])
@OLD_STORES
def test_an_upgrade_that_is_cut_short_is_finished_at_the_next_start(texts, how):
    expected = restarted(texts)
    for write in count(1):
        with suppress(Crash):
            Tablet("", store := FailingStore(texts, write, how))
        if store.writes < write:
            break
        found = restarted(store.texts)
        assert (but_for_games(found), progress(found), found.needs_upgrade) == (
            but_for_games(expected),
            progress(expected),
            False,
        )
    assert write > len(texts)
