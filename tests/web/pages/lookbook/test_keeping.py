import random
from dataclasses import replace

import pytest

from game import BadSave
from tests.fake_device import FakeStore, Tablet
from tests.web.pages.lookbook.filling import (
    DAY,
    MODES,
    filled,
    keep_round,
    kept,
    opened,
    some_outfit,
    some_round,
)
from web.pages.lookbook.keeping import keep_outfits
from web.storage.lookbook.adding import studio_group
from web.storage.lookbook.book import Lookbook
from web.storage.looks import Look

ROUND = some_round(random.Random(1))
NEXT_ROUND = some_round(random.Random(2))
SKETCH = Look(some_outfit(random.Random(3)))


def play(tablet, number=0, looks=ROUND, game="game"):
    tablet.app.act(lambda: keep_round(tablet.app, game, MODES[0], number, looks))


def sketch(tablet, look):
    now = tablet.device.clock
    return keep_outfits(tablet.app, studio_group(Lookbook(tablet.app.store), look, now))


@pytest.fixture
def room_for_eight(monkeypatch):
    monkeypatch.setattr("web.storage.lookbook.book.MOST_OUTFITS", 8)


def test_a_round_is_kept_once_however_often_it_is_offered():
    tablet = Tablet()
    play(tablet)
    play(tablet.reloaded())
    play(tablet, 1, NEXT_ROUND)
    assert kept(tablet.reloaded()) == ROUND + NEXT_ROUND


@pytest.mark.parametrize("deleted", [1, 4])
@pytest.mark.parametrize("later_games", [0, 10])
def test_a_saved_game_does_not_bring_back_what_was_deleted(deleted, later_games):
    tablet = Tablet("lookbook")
    play(tablet)
    for later in range(later_games):
        tablet.device.clock += DAY
        play(tablet, looks=NEXT_ROUND, game=f"later-{later}")
    lookbook = Lookbook(tablet.app.store)
    lookbook.delete("game", lookbook.find("game").outfits[:deleted])
    play(tablet.reloaded())
    assert [look for look in kept(tablet) if look in ROUND] == ROUND[deleted:]


def test_the_studio_starts_a_group_each_day():
    tablet = Tablet()
    assert sketch(tablet, SKETCH)
    assert kept(tablet) == [SKETCH]
    tablet.device.clock += DAY
    sketch(tablet, Look(ROUND[0].outfit))
    assert [len(group.outfits) for group in Lookbook(tablet.app.store).groups()] == [1, 1]


def test_an_impossible_look_is_refused_before_it_can_spoil_the_others():
    tablet = filled(4)
    with pytest.raises(BadSave):
        keep_round(tablet.app, "game", MODES[0], 0, [replace(ROUND[0], result=None)])
    assert len(kept(tablet.reloaded())) == 4


def test_a_device_that_refuses_a_chunk_loses_no_outfit_that_was_stored():
    tablet = filled(32)
    before, store = kept(tablet), tablet.device.store
    store.room = sum(len(key) + len(text) for key, text in store.texts.items())
    tablet.device.clock += DAY
    play(tablet)
    assert tablet.app.store.trouble == "full"
    assert kept(tablet) == ROUND + before
    assert kept(tablet.reloaded()) == before


def test_with_storage_blocked_the_lookbook_lasts_as_long_as_the_page():
    store = FakeStore()
    store.blocked = True
    tablet = Tablet("lookbook", store)
    play(tablet)
    assert "blocking storage" in tablet.text
    assert "Ada" in tablet.text


@pytest.mark.usefixtures("room_for_eight")
class TestWhenItIsFull:
    def test_it_says_so_and_drops_nothing(self):
        tablet = filled(8)
        before = kept(tablet)
        play(tablet)
        assert "these 4 new ones have not been kept" in tablet.text
        assert kept(tablet) == before

    def test_the_studio_is_told(self):
        assert not sketch(filled(8), SKETCH)

    def test_a_picture_can_be_saved_and_then_the_choice_is_still_there(self):
        tablet = filled(8)
        play(tablet)
        tablet.tap("Save a picture")
        tablet.device.pass_time(0)
        tablet.tap("Save or share")
        tablet.tap("Close")
        assert len(tablet.device.files) == 1
        assert "The lookbook is full" in tablet.text

    def test_making_room_deletes_the_oldest_that_are_not_favourites(self):
        tablet = opened(filled(6))
        favourite, _, _, *rest = kept(tablet)
        tablet.tap("Favourite:")
        play(tablet)
        for name in ("Make room", "Cancel", "Make room"):
            tablet.tap(name)
        assert "Delete the 2 oldest outfits?" in tablet.text
        tablet.tap("Delete")
        assert kept(tablet) == [*ROUND, favourite, *rest]

    def test_favourites_are_never_deleted_for_room(self):
        tablet = opened(filled(8))
        for heart in tablet.controls():
            if heart.name.startswith("Favourite:"):
                tablet.tap(heart)
        before = kept(tablet)
        play(tablet)
        tablet.tap("Make room")
        tablet.tap("Delete")
        assert "Too many outfits are favourites" in tablet.text
        assert kept(tablet) == before

    def test_a_round_that_did_not_fit_is_kept_when_it_is_offered_again(self):
        tablet = opened(filled(8))
        assert "The lookbook is full" in tablet.text
        play(tablet)
        tablet.tap("Close")
        tablet.tap("Delete the line-up")
        tablet.tap("Delete")
        play(tablet)
        assert kept(tablet) == ROUND
