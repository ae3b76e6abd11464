"""The stored format: what it refuses, what happens to damage, and the backup."""

import json
import random

import pytest

from game import BadSave
from game.fashion.themes import Theme
from haute_seat.places import CHECKOUT
from tests.fake_device import Tablet
from tests.web.pages.lookbook.filling import MODES, filled, keep_round, kept, opened, some_round
from tests.web.storage.backups import backup_of, backup_with
from web.storage.lookbook.book import Lookbook
from web.storage.lookbook.chunks import LOOKBOOK
from web.storage.looks import Guessed, Judged, Matched
from web.storage.restoring import restore as restoring
from web.storage.restoring.report import Deleted, Report
from web.table.recording import summarise

FORMAT_1 = (CHECKOUT / "tests/lookbook/format-1.json").read_text(encoding="utf-8")
FRONT = "haute-seat:lookbook:front"
LOOK = ("issues", 1, "entries", 0, "look")


def restore(app, backup, *wanted_back):
    report = Report(frozenset(wanted_back))
    list(restoring.restore(app.store, backup, summarise, report))
    return report


def changed(path, value):
    document = json.loads(FORMAT_1)
    holder = document["body"]
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return json.dumps(document)


def test_the_first_format_still_opens():
    tablet = Tablet()
    tablet.device.store.texts[FRONT] = FORMAT_1
    assert [(look.designer, look.theme, look.result) for look in kept(tablet)] == [
        ("", None, None),
        ("Zoë", Theme("Tea on the moon", own=True), Guessed(2, 3)),
        ("Zoë", Theme("racing-driver"), Judged(won=True)),
        ("Zoë", Theme("racing-driver"), Matched(right=False)),
    ]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((*LOOK, "outfit", "cards"), []),
        ((*LOOK, "outfit", "cards", 0, "card"), "invisible-cloth"),
        ((*LOOK, "outfit", "cards", 0, "x"), 9999),
        ((*LOOK, "outfit", "templates", 0, "template"), "kilt"),
        ((*LOOK, "theme"), None),
        ((*LOOK, "theme", "own"), False),
        ((*LOOK, "theme", "name"), "x" * 81),
        ((*LOOK, "designer"), " "),
        ((*LOOK, "seat"), 6),
        ((*LOOK, "result"), None),
        ((*LOOK, "result", "right"), 4),
        (("issues", 0, "entries", 0, "look", "designer"), " "),
        (("issues", 1, "source"), "chess"),
        (("issues", 1, "added_at"), 10**18),
        (("issues", 1, "id"), "00000000000b"),
        (("labels",), [{"drawer": "12", "outfits": 1, "newest": 0}]),
    ],
)
def test_what_play_could_not_have_left_is_refused(path, value):
    with pytest.raises(BadSave, match="impossible"):
        LOOKBOOK.read(changed(path, value))


def test_whatever_a_changed_part_holds_it_is_refused_or_can_be_shown():
    rng, shown = random.Random(7), 0
    for _ in range(300):
        at = rng.randrange(len(FORMAT_1))
        tablet = Tablet("lookbook")
        text = FORMAT_1[:at] + rng.choice('9-x"{') + FORMAT_1[at + 1 :]
        if restore(tablet.app, backup_with({"haute-seat:lookbook:front": text})).refused:
            assert kept(tablet) == []
        else:
            tablet.app.act()
            shown += 1
            assert tablet.screen == "lookbook"
    assert shown


def test_a_damaged_front_is_mentioned_and_the_chunks_still_open():
    tablet = filled(100)
    tablet.device.store.texts[FRONT] = "{torn"
    tablet = opened(tablet)
    assert "can’t be read" in tablet.text
    assert len(kept(tablet)) == Lookbook(tablet.app.store).count() == 72


def test_damage_is_still_kept_and_mentioned_after_a_game_has_written_over_it():
    tablet = filled(4)
    tablet.device.store.texts[FRONT] = "{torn"
    keep_round(tablet.app, "game", MODES[0], 0, some_round(random.Random(1)))
    tablet = opened(tablet)
    assert "can’t be read" in tablet.text
    tablet.tap("Got it")
    assert "can’t be read" not in opened(tablet).text
    assert b"{torn" in backup_of(tablet)


def test_a_damaged_chunk_costs_only_its_own_outfits():
    tablet = filled(100)
    texts = tablet.device.store.texts
    chunk = next(key for key in texts if ":lookbook:" in key and key != FRONT)
    lost = texts[chunk].count('"look"')
    texts[chunk] = "{torn"
    tablet = opened(tablet)
    tablet.tap("Page 9 of 9")
    assert "can’t be read" in tablet.text
    tablet.tap("Got it")
    assert "can’t be read" not in tablet.text
    assert len(kept(tablet)) == Lookbook(tablet.app.store).count() == 100 - lost
    assert b"{torn" in backup_of(tablet)


def test_a_backup_joins_another_lookbook_and_a_second_import_adds_nothing():
    theirs, ours = filled(100), filled(40, seed=1)
    both = {*kept(theirs), *kept(ours)}
    assert restore(ours.app, backup_of(theirs)).added["lookbook"] == 100
    stored = dict(ours.device.store.texts)
    assert restore(ours.app, backup_of(theirs)).added["lookbook"] == 0
    assert ours.device.store.texts == stored
    assert set(kept(ours)) == both
    assert Lookbook(ours.app.store).count() == 140


def test_a_large_lookbook_is_restored_in_a_few_writes_for_each_chunk(monkeypatch):
    backup, tablet, written = backup_of(filled(1500)), Tablet(), []
    store, write = tablet.device.store, tablet.device.store.set
    monkeypatch.setattr(store, "set", lambda key, text: written.append(key) or write(key, text))
    assert restore(tablet.app, backup).added["lookbook"] == len(kept(tablet)) == 1500
    assert len(written) < 100


def test_a_backup_offers_back_a_deleted_outfit_and_leaves_a_new_favourite():
    tablet = opened(filled(4))
    backup, lookbook = backup_of(tablet), Lookbook(tablet.app.store)
    tablet.tap("Favourite:")
    [group] = lookbook.groups()
    lookbook.delete(group.id, group.outfits[-1:])
    report = restore(tablet.app, backup)
    assert (report.added["lookbook"], report.deleted_outfits) == (0, 1)
    assert restore(tablet.app, backup, Deleted("lookbook")).added["lookbook"] == 1
    assert lookbook.groups()[0].outfits == group.outfits


def test_a_backup_that_would_not_fit_is_refused_by_name(monkeypatch):
    backup, tablet = backup_of(filled(8)), filled(4, seed=1)
    monkeypatch.setattr("web.storage.lookbook.book.MOST_OUTFITS", 8)
    [refusal] = restore(tablet.app, backup).refused
    assert refusal.code == "lookbook_full"
    assert len(kept(tablet)) == 4
