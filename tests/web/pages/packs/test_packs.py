import pytest

from game.fashion import read_theme_pack
from tests.conventions import language
from tests.fake_device import Tablet
from tests.web.pages.packs.stored import own_packs, with_pack
from tests.web.play.fashion.tapping import DRESS, seated
from tests.web.playing import play
from tests.web.stored_game import StoredGame
from web.pages.packs.names import shipped_pack
from web.storage.backup import offer_backup
from web.storage.packs import PACKS, Pack
from web.words.shipped import SHIPPED

HOSTILE = ("<img src=x onerror=alert(1)>", "\"&'")


def test_a_pasted_list_is_tidied_kept_and_shown_as_typed():
    tablet = with_pack(HOSTILE[0], "1. Gala\n2. {}\n3. {}\n4. GALA".format(*HOSTILE))
    assert own_packs(tablet) == {HOSTILE[0]: ("Gala", *HOSTILE)}
    assert all(words in tablet.text for words in HOSTILE)
    assert "<img src=x" not in tablet.device.page


def test_set_up_reads_no_pack_at_a_keystroke_and_still_lists_one_that_is_renamed(monkeypatch):
    tablet = with_pack("Ours", "Gala")
    tablet.app.open_address(f"setup/{DRESS}")
    tablet.tap("More choices")
    store, read = tablet.device.store, []
    monkeypatch.setattr(store, "get", lambda key: read.append(key) or store.texts.get(key))
    tablet.type("Name of player 1", "Ada")
    assert "Ours (1)" in tablet.text
    assert read
    assert not [key for key in read if key.startswith("haute-seat:pack:")]
    tablet.app.open_address("packs")
    tablet.tap("Edit")
    tablet.app.send(tablet.controls("data-input")[0].attributes["data-input"], "Theirs")
    tablet.go_on()
    tablet.app.open_address(f"setup/{DRESS}")
    tablet.tap("More choices")
    assert "Theirs (1)" in tablet.text


def test_an_exported_pack_reads_back_the_same():
    tablet = with_pack("a/b", "Theme\nParis, France\nRome, Italy")
    tablet.tap("Export a/b")
    ((name, data),) = tablet.device.files
    assert (name, read_theme_pack(data)) == ("ab.txt", ("Paris, France", "Rome, Italy"))


@pytest.mark.parametrize(("name", "message"), [("little ONES", "already"), ("x" * 41, "up to 40")])
def test_a_repeated_or_long_name_gets_a_message(name, message):
    tablet = with_pack(name, "Gala")
    assert message in tablet.text
    assert own_packs(tablet) == {}


def test_unsaved_changes_are_not_lost_to_back_and_deleting_asks_first():
    tablet = with_pack("Ours", "Gala")
    tablet.tap("Edit")
    tablet.choose_file(b"Zoo")
    tablet.app.open_address("")
    assert "Leave without saving?" in tablet.text
    tablet.go_on()
    tablet.tap("Delete Ours")
    assert own_packs(tablet) == {"Ours": ("Gala",)}
    tablet.go_on()
    assert own_packs(tablet) == {}


def test_a_pack_in_a_backup_joins_one_of_the_same_name_once():
    there, here = with_pack("Ours", "Gala"), with_pack("Ours", "Zoo")
    offer_backup(there.app.store, there.app.device)
    settings = Tablet("settings", here.device.store, seed=5)
    for _ in range(2):
        settings.choose_file(there.device.files[0][1])
    # Numbered by their themes, so that both devices agree on which is which.
    assert own_packs(here) == {"Ours": ("Gala",), "Ours 2": ("Zoo",)}


def test_a_pack_that_was_renamed_since_a_backup_does_not_come_twice():
    tablet = with_pack("Ours", "Gala")
    offer_backup(tablet.app.store, tablet.app.device)
    tablet.tap("Edit")
    tablet.app.send(tablet.controls("data-input")[0].attributes["data-input"], "Parties")
    tablet.go_on()
    Tablet("settings", tablet.device.store, seed=5).choose_file(tablet.device.files[0][1])
    assert own_packs(tablet) == {"Parties": ("Gala",)}


@pytest.mark.parametrize("game", ["dress_for_the_occasion", "editors_request", "design_team"])
def test_a_pack_written_at_set_up_is_played_in_any_mode(game):
    tablet = Tablet(f"setup/{game}")
    tablet.type("Name of player 1", "Ada")
    tablet.tap("More choices")
    tablet.tap("Write your own themes")
    tablet.choose_file("\n".join(f"Family joke {n}" for n in range(40)).encode())
    tablet.go_on()
    tablet.go_on()
    assert StoredGame(tablet).names[0] == "Ada"
    shown = play(tablet, until="design").text
    play(tablet).tap("The collection")
    assert "Family joke" in shown + tablet.text


def test_the_shipped_packs_pass_the_same_check_as_any_other():
    packs = {pack_id: shipped_pack(pack_id, language()) for pack_id in SHIPPED}
    for pack in packs.values():
        PACKS.check(pack)
        assert len(pack.themes) == 24


def test_a_game_moved_by_a_backup_keeps_its_pack_for_a_rematch():
    old = Tablet("settings")
    old.app.store.put(PACKS, Pack("Ours", ("Gala",)), "0123456789ab")
    game = StoredGame(seated(DRESS, tablet=old, pack="0123456789ab"))
    offer_backup(old.app.store, old.app.device)
    new = Tablet("settings", seed=1)
    new.choose_file(old.device.files[-1][-1])
    new.app.open_address(f"game/{game.id}")
    play(new).go_on()
    assert StoredGame(new).id != game.id
    assert StoredGame(new).view().themes[0].name == "Gala"
