"""What any release stored must open in this one. If these fail, write a migration."""

import json

import pytest

from game import GAMES, saves
from game.saves.document import FORMAT
from tests.fake_device import FakeStore, Tablet
from tests.saves.household import MIAS_MODEL
from tests.saves.record_fixtures import FIXTURES, facts
from tests.web.pages.challenges.attempts import PIRATE, dressed
from tests.web.pages.lookbook.filling import kept
from tests.web.pages.studio.dressing import work_of
from tests.web.playing import play
from tests.web.stored_game import StoredGame
from web.storage.backup import read_backup
from web.storage.documents import UNREADABLE
from web.storage.games import SAVED_GAMES, unrecorded_games
from web.storage.lookbook.book import Lookbook
from web.storage.models import model_of, studio_model
from web.storage.packs import Pack, own_packs
from web.storage.phone import find_work
from web.storage.players import roster_in
from web.storage.records import all_results
from web.storage.settings import settings_in
from web.storage.stars import bests_of, claim_stars

FOLDERS = sorted(FIXTURES.glob("format-*"))


def recorded(pattern):
    return pytest.mark.parametrize(
        "file",
        [file for folder in FOLDERS for file in sorted(folder.glob(pattern))],
        ids=lambda file: f"{file.parent.name}/{file.name}",
    )


def test_every_earlier_format_has_fixtures():
    """Today's are recorded when it is released."""
    assert all((FIXTURES / f"format-{n}/backup.json").exists() for n in range(1, FORMAT))


def opened(save):
    store = FakeStore()
    store.texts["haute-seat:game:1"] = save["text"]
    return Tablet("game/1", store)


@recorded("*.jsonl")
def test_a_saved_game_opens_where_it_was_left_and_plays_to_its_end(file):
    recordings = list(map(json.loads, file.read_text(encoding="utf-8").splitlines()))
    for save in recordings:
        tablet = opened(save)
        assert tablet.screen == save["screen"], tablet.text
        assert facts(StoredGame(tablet)).items() <= save.items()
    assert play(opened(recordings[2])).screen == "results"


@recorded("phone.json")
def test_a_phone_still_has_its_draft(file):
    left, store = json.loads(file.read_bytes()), FakeStore()
    store.texts = left["store"]
    (old,) = (json.loads(text)["body"] for key, text in store.texts.items() if ":phone:" in key)
    phone = Tablet(left["address"], store)
    work = find_work(phone.app.store, left["address"].partition("/")[2]).work
    if "brief" in old:
        assert (phone.screen, work) == ("design", old["work"])
    else:
        assert "Your outfit is safe" in phone.text
        assert work == {"outfits": old["outfits"]}


@recorded("*.state.json")
def test_a_saved_state_loads(file):
    game = GAMES[file.name.removesuffix(".state.json")]
    assert game.awaiting(saves.loads(file.read_bytes()))


@recorded("backup.json")
def test_a_backup_comes_back_whole(file):
    tablet = Tablet("settings")
    tablet.choose_file(file.read_bytes())
    documents = tablet.app.store
    assert "wasn’t" not in tablet.text
    games = {each.name for each in read_backup(file.read_bytes()) if each.kind == "game"}
    assert set(documents.names("game")) == games
    assert len(unrecorded_games(documents)) == 4
    # Three players make 9, 6 and 12 outfits in the three modes. The last is the studio's.
    assert Lookbook(documents).count() >= 9 + 6 + 12 + 1
    assert Pack("Ours", ("Gala", "Café, late", "家族旅行")) in own_packs(documents).values()
    assert not settings_in(tablet.app.store).sound
    assert documents.names("studio")


@recorded("household.json")
@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("records", "Ken"),
        ("packs", "Ours"),
        ("packs/new", "Regatta"),
        ("setup/design_team", "Newcomer"),
        ("setup/editors_request", "Leo"),
    ],
)
def test_a_household_finds_what_it_left(file, address, words):
    (store := FakeStore()).texts = json.loads(file.read_bytes())
    assert words in Tablet(address, store).device.page


@recorded("household.json")
def test_a_household_keeps_its_players_records_and_work(file):
    (store := FakeStore()).texts = json.loads(file.read_bytes())
    documents = (tablet := Tablet("", store)).app.store
    assert [look.name for look in kept(tablet) if look.name] == ["Captain <Wow>"]
    mia, leo, ken = roster_in(documents).people
    assert (model_of(mia), studio_model(documents), ken.language) == (MIAS_MODEL, MIAS_MODEL, "ja")
    assert len(leo.other_ids) == len(roster_in(documents).removed) == 1
    assert {each.game for each in all_results(documents)} == set(GAMES)
    assert [Tablet(f"game/{each}", store).screen for each in documents.names("game")] == [
        "results"
    ] * 4
    claim_stars(documents, mia.id)
    assert bests_of(documents, mia)[PIRATE].stars == 3
    assert len(dressed((), store).app.page.part("editor").outfit.cards) == 2
    assert any(each.behind for each in work_of(Tablet("studio", store)).outfit.cards)
    computer = "Tweedy" if file.parent.name == "format-2" else "Bobbin"
    assert computer in Tablet("setup/editors_request", store).text
    assert settings_in(documents).phones_address == "https://example.org/"
    assert not documents.names(UNREADABLE)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "trendy"])
def test_format_1_hands_each_sketch_ballot_and_phone_to_its_own_seat(game):
    moved = 0
    for line in (FOLDERS[0] / f"{game}.jsonl").read_text(encoding="utf-8").splitlines():
        old = json.loads(json.loads(line)["text"])["body"]["progress"]
        new = SAVED_GAMES.read(json.loads(line)["text"])
        assert new.show.rounds_closed == old["rounds_seen"]
        # Guessing now comes after an unveiling, which these games are past.
        is_guessing = old["ballot"] or json.loads(line)["screen"] == "match"
        assert new.show.step > 2 if is_guessing else new.show.step == old["step"]
        for part in filter(None, [*old["sketches"], *old["away"], old["ballot"]]):
            seat = part.pop("seat")
            part = {"is_away": True} if "received" in part else part
            assert part.items() <= new.work[seat].items()
            moved += 1
    assert moved > 1
