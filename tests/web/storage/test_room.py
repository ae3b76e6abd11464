"""What may be given up for room, and what the store will and won't write."""

from dataclasses import dataclass
from random import Random

import pytest

from game import BadSave
from tests.fake_device import FakeStore, Tablet
from tests.web.pages.lookbook.filling import filled, kept, opened
from tests.web.pages.packs.stored import with_pack
from tests.web.pages.records.filling import with_records
from tests.web.play.fashion.tapping import DRESS
from tests.web.playing import play, play_until, started
from tests.web.storage.family import deal, play_on
from web.storage.documents import DocumentStore
from web.storage.drafts import Draft
from web.storage.packs import PACKS, Pack
from web.storage.players import roster_in
from web.storage.records import all_results, last_result, whole_games
from web.storage.seen_themes import seen_themes


@dataclass(frozen=True)
class Note:
    words: str


def with_no_room_to_spare(tablet):
    store = tablet.device.store
    store.room = sum(len(key) + len(text) for key, text in store.texts.items())
    return tablet


def test_no_draft_or_pack_costs_a_whole_game_unless_the_players_agree():
    tablet = with_no_room_to_spare(with_records(4))
    whole = whole_games(tablet.app.store)
    tablet.app.open_address("packs")
    with_pack("Ours", "\n".join(f"Theme {n}" for n in range(200)), tablet)
    assert (whole_games(tablet.app.store), tablet.app.store.trouble) == (whole, "full")
    tablet.app.open_address("settings")
    tablet.tap("Shrink finished games")
    tablet.go_on()
    assert "storage is full" not in tablet.text
    assert "Ours" in Tablet("packs", tablet.device.store).text
    assert len(all_results(tablet.app.store)) == 4


@pytest.mark.parametrize(
    ("words", "found"),
    [("Party \ud83c", "Party \ufffd"), ("語" * 3_400_000, "Earlier")],
    ids=range(2),
)
def test_a_draft_is_never_stored_unreadable(words, found):
    store = DocumentStore(texts := FakeStore())
    for each in ("Earlier", words):
        Draft(store, "note", Note, Note("")).change(Note(each))
        store.flush()
    assert Draft(DocumentStore(texts), "note", Note, Note("")).value == Note(found)


def test_a_document_that_could_not_be_read_back_is_refused_and_the_last_one_stays():
    (store := DocumentStore(FakeStore())).put(PACKS, Pack("Ours", ("Gala",)), "1")
    for impossible in (Pack("Ours", ()), Pack("Ours", (3,))):
        with pytest.raises(BadSave):
            store.put(PACKS, impossible, "1")
    assert store.get(PACKS, "1") == Pack("Ours", ("Gala",))


def test_reading_never_writes_even_what_is_waiting_to_be_written():
    store = DocumentStore(texts := FakeStore())
    store.write_later(PACKS, Pack("Ours", ("Gala",)), "1")
    assert (store.get(PACKS, "1").name, store.names("pack"), store.has("pack", "1")) == (
        "Ours",
        ["1"],
        True,
    )
    assert texts.texts == {}


@pytest.mark.parametrize(
    "address", ["", "records", "lookbook", "settings", "packs", "setup/trendy"]
)
def test_opening_a_page_writes_nothing(address):
    store = with_records(4).device.store
    play(started(DRESS, store, seed=8), until="round")
    store.set = store.remove = lambda *_: pytest.fail("it wrote")
    assert Tablet(address, store).screen != "error"


def test_outfits_and_players_come_from_the_table_with_no_page_on_show():
    tablet = Tablet()
    game_id = deal(tablet.app, DRESS)
    play_on(tablet.app, game_id, Random(0), steps=5)
    assert (roster_in(tablet.app.store).people, kept(tablet)) == ((), [])
    play_on(tablet.app, game_id, Random(0), rounds=1)
    assert len(roster_in(tablet.app.store).people) == len(kept(tablet)) == 3
    assert {look.theme for look in kept(tablet)} < set(seen_themes(tablet.app.store))


@pytest.mark.parametrize("until", ["finale", "results"])
def test_outfits_that_a_full_lookbook_had_not_kept_yet_arrive_once_there_is_room(
    monkeypatch, until
):
    monkeypatch.setattr("web.storage.lookbook.book.MOST_OUTFITS", 13)
    tablet = started(DRESS, filled(12).device.store, options={"rounds": 1})
    play_until(tablet, lambda: tablet.device.dialog)
    assert "these 2 new ones have not been kept yet" in tablet.text
    tablet.tap("Close")
    page = opened(play(tablet, until=until))
    page.tap([each for each in page.controls() if "Delete the line-up" in each.name][-1])
    page.go_on()
    assert len(kept(page)) == 3


def test_a_game_stays_whole_for_as_long_as_its_outfits_wait(monkeypatch):
    monkeypatch.setattr("web.storage.lookbook.book.MOST_OUTFITS", 13)
    monkeypatch.setattr("web.storage.records.KEPT_WHOLE", 1)
    tablet = started(DRESS, filled(12).device.store, options={"rounds": 1})
    play_until(tablet, lambda: tablet.device.dialog)
    tablet.tap("Close")
    store = play(tablet).device.store
    (waiting,) = whole_games(tablet.app.store)
    for _ in range(2):
        later = play(started("trendy", store))
    assert whole_games(later.app.store) == [waiting, last_result(later.app.store).id]
    page = opened(later)
    page.tap([each for each in page.controls() if "Delete the line-up" in each.name][-1])
    page.go_on()
    assert len(kept(page)) == 3
