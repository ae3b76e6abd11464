from dataclasses import replace

import pytest

from tests.conventions import english
from tests.fake_device import FakeStore, Tablet
from tests.web.play.fashion.phone_codes.samples import MIA, from_the_next_version
from tests.web.play.fashion.phone_codes.table import (
    code_from,
    designers,
    designing,
    drafts_on,
    phone_for,
    wear,
)
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, seated
from tests.web.stored_game import StoredGame
from web.play.fashion.phone_codes.brief_code import write_brief
from web.play.fashion.themes import theme_name
from web.storage.phone_briefs import STORED_BRIEFS

STONE_AGE = english(theme_name(MIA.brief.tasks[0].theme))


def link(invitation=MIA):
    return f"brief/{write_brief(invitation)}"


def test_the_link_leaves_the_address_at_once():
    assert Tablet(link()).device.address == "phone/1234abcd-1-2"


def test_a_secret_theme_is_only_in_the_page_during_a_peek():
    phone = Tablet(link())
    assert STONE_AGE not in phone.device.page
    phone.tap("Peek")
    assert STONE_AGE in phone.text
    phone.app.hide()
    assert STONE_AGE not in phone.device.page
    phone.tap("Peek")
    wear(phone, 0)
    phone.go_on()
    assert STONE_AGE not in phone.device.page
    phone.tap("Keep designing")
    assert STONE_AGE not in phone.device.page


@pytest.mark.parametrize(("game", "is_secret"), [(DRESS, True), (REQUEST, False), (TEAM, True)])
def test_each_mode_sends_the_designers_own_theme_and_the_six_to_match(game, is_secret):
    tablet = designing(game)
    theme = english(
        theme_name(StoredGame(tablet).brief(StoredGame(tablet).view().designers[1]).tasks[0].theme)
    )
    phone = phone_for(tablet, designers(tablet)[1])
    assert (theme not in phone.text) == is_secret == ("All themes" in phone.text)
    if is_secret:
        phone.tap("Peek")
        assert theme in phone.text
        phone.tap("All themes")
        assert all(
            english(theme_name(each)) in phone.text for each in StoredGame(tablet).view({1}).themes
        )


def test_a_draft_and_then_its_code_outlast_a_reload():
    phone = Tablet(link())
    wear(phone, 1, 2)
    draft = drafts_on(phone)
    phone = phone.reloaded()
    code = code_from(phone)
    phone = phone.reloaded()
    phone.device.pass_time(0)
    assert drafts_on(phone) == draft
    assert code in phone.text
    assert "QR code of Mia’s outfit" in phone.device.page


def test_back_leads_from_the_code_to_the_editor_and_home_leads_there_again():
    phone = Tablet(link())
    wear(phone, 1)
    code = code_from(phone)
    phone.app.arrive("")
    assert phone.screen == "phone-design"
    phone.app.arrive("")
    phone.tap("Back to your outfit")
    assert code_from(phone) == code
    phone.device.pass_time(2 * 60 * 60_000)
    phone.tap("Home")
    assert "Back to your outfit" not in phone.text


def test_a_new_link_starts_afresh_and_an_old_one_finds_its_draft():
    phone = Tablet(link())
    wear(phone, 1)
    draft = drafts_on(phone)
    phone.app.arrive(link(replace(MIA, round=2)))
    assert "Round 3" in phone.text
    assert drafts_on(phone) == ()
    phone.app.arrive(link())
    assert drafts_on(phone) == draft


def test_only_the_last_six_briefs_are_kept():
    phone = Tablet()
    for game in range(9):
        phone.device.pass_time(1)
        phone.app.arrive(link(replace(MIA, game=game)))
    assert phone.app.store.names(STORED_BRIEFS.kind) == [f"{game:08x}-1-2" for game in range(3, 9)]


def test_a_game_saved_on_the_phone_is_left_as_it_was():
    store = seated(DRESS).device.store
    before = dict(store.texts)
    phone = Tablet(link(), store)
    wear(phone, 0, 1)
    code_from(phone)
    assert {key: text for key, text in store.texts.items() if ":phone:" not in key} == before


def test_a_phone_that_can_store_nothing_still_gives_its_code():
    phone, roomy = Tablet(link(), FakeStore(room=0)), Tablet(link())
    for each in (phone, roomy):
        wear(each, 0)
    assert code_from(phone) == code_from(roomy)
    assert "storage is full" in phone.text


def test_the_typed_code_is_there_even_if_the_qr_code_is_not():
    phone = Tablet(link())
    phone.device.can_install = False
    wear(phone, 0)
    code = code_from(phone)
    phone.device.pass_time(0)
    assert "couldn’t be downloaded" in phone.text
    assert code in phone.text


def test_a_draft_that_does_not_fit_its_brief_gives_a_bare_outfit():
    phone, name = Tablet(link()), "1234abcd-1-2"
    wear(phone, 0)
    code_from(phone)
    kept = phone.app.store.get(STORED_BRIEFS, name)
    phone.app.store.put(STORED_BRIEFS, replace(kept, outfits=kept.outfits * 2), name)
    assert phone.reloaded().screen == "phone-design"


def test_a_link_that_cannot_be_used_says_why_and_leaves_the_address(monkeypatch):
    for address, words in (
        (link()[:-5], "isn’t whole"),
        (from_the_next_version(monkeypatch, link), "another version"),
        ("phone/1234abcd-1-2", "no outfit here"),
    ):
        phone = Tablet(address)
        assert words in phone.text
        assert (phone.device.address, phone.device.store.texts) == ("phone/", {})


def test_a_name_stays_text():
    phone = Tablet(link(replace(MIA, brief=replace(MIA.brief, name="<b>Mia</b>"))))
    assert "<b>Mia</b>’s outfit" in phone.text


@pytest.mark.parametrize("leaves_the_app", [False, True])
def test_a_theme_that_is_hidden_again_leaves_the_live_region(leaves_the_app):
    phone = Tablet(link())
    phone.tap("Peek")
    assert phone.device.spoken[-1] == STONE_AGE
    if leaves_the_app:
        phone.app.hide()
    else:
        phone.tap(STONE_AGE)
    assert STONE_AGE not in phone.device.spoken[-1]


def test_a_brief_that_cannot_be_read_is_not_thrown_away_by_the_next():
    phone = Tablet()
    newer = '{"app":"haute-seat","format":99,"kind":"phone","body":{}}'
    phone.app.store.write(STORED_BRIEFS.kind, "1234abcd-0-2", newer)
    phone.app.arrive(link())
    assert phone.app.store.text(STORED_BRIEFS.kind, "1234abcd-0-2") == newer
