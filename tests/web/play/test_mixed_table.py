"""Whose language each screen is in, at a table where the players read different ones."""

import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from game import GAMES
from game.fashion.bots.characters import CHARACTERS
from tests.conventions import language
from tests.fake_device import FakeDevice, Tablet
from tests.web.link.room import code_on, intents_named
from tests.web.play.fashion.tapping import DRESS, QUICK, REQUEST, TEAM, intent_of
from tests.web.playing import play, started, step
from tests.web.stored_game import StoredGame
from web.app import App
from web.play.fashion.themes import theme_name
from web.runtime.phrase import said
from web.storage.seats import Player
from web.storage.settings import change_settings
from web.words import catalogue
from web.words.catalogue import LANGUAGES, entry
from web.words.shipped import SHIPPED
from web.words.text import text

DEVICE = "fr"
PLAYERS = (
    Player("Abuela", language="es"),
    Player("Ken", language="ja"),
    Player("Laila", language="ar"),
)
SHORTEST = {
    "trendy": {"length": "single", "open_hands": True},
    DRESS: QUICK,
    REQUEST: {"dealt_templates": True},
    TEAM: {"rounds": 3},
}
PRESENT = {each.language for each in PLAYERS}


def opened_in(code, address=""):
    tablet = Tablet()
    change_settings(tablet.app.store, language=code)
    tablet.app.open_address(address)
    return tablet


def mixed_table(game, **options):
    tablet = opened_in(DEVICE, f"setup/{game}")
    setup = tablet.app.page
    setup.fill_in(PLAYERS, replace(setup.options, **options))
    tablet.app.act(setup.start)
    return tablet


def screens(tablet, until):
    """Plays on by the hooks, and yields the name of the screen before each step."""
    rng = Random(0)
    for _ in range(500):
        yield tablet.screen
        if tablet.screen == until:
            return
        step(tablet, rng)
    raise AssertionError(f"stuck on {tablet.screen}")


def called_by_the_curtain(tablet):
    (seat,) = (seat for seat, each in enumerate(PLAYERS) if says_pass_to(tablet, each))
    return seat


def says_pass_to(tablet, player):
    return said(text("common.pass_to", name=player.name), language(player.language)) in tablet.text


def languages_of(theme, tablet):
    """Those of the table's languages in which this theme is on show."""
    shown = set(map(unescape, re.findall(r"<bdi[^>]*>([^<]*)", tablet.device.page)))
    worded = {code: said(theme_name(theme), language(code)) for code in (DEVICE, *PRESENT)}
    return {code for code, words in worded.items() if words in map(str.strip, shown)}


def peek(tablet):
    """Each designer on show looks at their theme."""
    for control in tablet.controls():
        if intent_of(control) == "peek":
            tablet.tap(control)


def test_private_screens_are_in_the_players_language_and_the_reveal_in_the_devices():
    tablet, seen = mixed_table(DRESS), set()
    for screen in screens(tablet, until="round"):
        if screen == "curtain":
            seat = called_by_the_curtain(tablet)
        if screen in ("curtain", "peek", "design", "guess"):
            assert tablet.device.language == PLAYERS[seat].language, screen
            seen.add((screen, seat))
        elif screen != "draft":
            assert tablet.device.language == DEVICE, screen
        assert tablet.device.is_right_to_left == (tablet.device.language == "ar")
    assert len(seen) == 4 * len(PLAYERS)


@pytest.mark.parametrize("pack", ["", *SHIPPED])
def test_a_public_theme_is_in_each_language_present_and_a_secret_one_in_its_owners(pack):
    tablet, seen = mixed_table(DRESS, pack=pack), set()
    for screen in screens(tablet, until="reveal"):
        table = tablet.app.page.client.view()
        if screen == "curtain":
            seat = called_by_the_curtain(tablet)
            assert all(languages_of(theme, tablet) == PRESENT for theme in table.themes)
        elif screen in ("peek", "design"):
            if screen == "design":
                peek(tablet)
            shown = [found for theme in table.themes if (found := languages_of(theme, tablet))]
            assert shown == [{PLAYERS[seat].language}], screen
        elif screen == "reveal":
            tablet.skip_beats()
            assert languages_of(table.history[-1].looks[0].theme, tablet) == {DEVICE, *PRESENT}
        seen.add(screen)
    assert seen >= {"curtain", "peek", "design", "reveal"}


def test_each_half_of_a_shared_tablet_is_in_its_designers_language_alone():
    tablet = play(mixed_table(DRESS, first=1, seating="side_by_side"), until="design")
    while sitting := [each for each in tablet.controls() if intent_of(each) == "sit_down"]:
        tablet.tap(sitting[0])
    peek(tablet)
    halves = [each for each in tablet.controls("lang") if each.attributes.get("class") == "half"]
    written = [(each.attributes["lang"], each.attributes["dir"]) for each in halves]
    assert (tablet.device.language, written) == (DEVICE, [("ja", "ltr"), ("ar", "rtl")])
    for half, (code, _) in zip(halves, written, strict=True):
        assert entry(code, "fashion.design.done") in half.text
    shown = (languages_of(theme, tablet) for theme in tablet.app.page.client.view().themes)
    assert sorted(code for codes in shown for code in codes) == ["ar", "ja"]


def test_a_phone_that_designs_by_code_is_in_its_designers_language_and_stays_so():
    tablet = play(mixed_table(DRESS, first=1), until="design")
    ken = StoredGame(tablet).saved.players[1]
    for name in ("show_menu", "show_phones"):
        tablet.tap(intents_named(tablet, name)[0])
    (offer,) = (
        each
        for each in intents_named(tablet, "put_on_codes")
        if ken.person in each.attributes["data-do"]
    )
    tablet.tap(offer)
    tablet.tap(intents_named(tablet, "CloseDialog")[0])
    phone = Tablet(code_on(play(tablet, until="brief")).partition("#")[2])
    for each in (phone, phone.reloaded()):
        assert (each.screen, each.device.language) == ("design", "ja")


def test_trendys_curtain_and_hand_follow_the_player():
    tablet, rng, seen = mixed_table("trendy"), Random(0), set()
    for _ in range(20):
        if tablet.screen == "trendy-curtain":
            seat = called_by_the_curtain(tablet)
        assert tablet.device.language == PLAYERS[seat].language, tablet.screen
        seen.add((tablet.screen, seat))
        step(tablet, rng)
    assert seen >= {(f"trendy-{each}", seat) for each in ("curtain", "turn") for seat in range(3)}


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["es-MX", "en"], "es"),
        (["pt-PT"], "pt-BR"),
        (["zh-CN"], "zh-Hans"),
        (["sv", "ar-EG"], "ar"),
        (["en-US", "de"], "en"),
        (["sv"], "en"),
        ([], "en"),
    ],
)
def test_the_browsers_language_is_taken_with_no_asking(wanted, code):
    device = FakeDevice()
    device.languages = wanted
    App(device.parts()).open_address("")
    assert (device.language, device.dialog) == (code, None)
    assert entry(code, "home.tagline") in unescape(device.page)


def test_a_missing_sentence_or_file_falls_back_to_english(tmp_path, monkeypatch):
    (tmp_path / "en").symlink_to(catalogue.LOCALES / "en")
    (tmp_path / "fy").mkdir()
    (tmp_path / "fy/home.toml").write_text('settings = "Ynstellings"', encoding="utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    monkeypatch.setitem(LANGUAGES, "fy", LANGUAGES["en"]._replace(name="Frysk"))
    home = opened_in("fy").text
    assert "Ynstellings" in home
    assert entry("en", "home.tagline") in home
    assert entry("en", "games.trendy.pitch") in home


def test_the_shipped_packs_and_a_copy_of_one_follow_a_change_of_language():
    tablet = opened_in("de", "packs")
    for code in ("de", "ja"):
        change_settings(tablet.app.store, language=code)
        tablet.app.act()
        pack = entry(code, f"shipped.{SHIPPED[0]}")
        first = next(iter(pack["themes"].values()))
        assert pack["name"] in tablet.text
        assert first in tablet.text
        tablet.tap(entry(code, "packs.copy"))
        assert f'value="{pack["name"]} 2"' in unescape(tablet.device.page)
        assert all(theme in tablet.text for theme in pack["themes"].values())
        tablet.app.open_address("")
        tablet.app.open_address("packs")


def test_a_computer_is_named_in_the_devices_language_and_keeps_its_model():
    tablet = opened_in("ja", f"setup/{DRESS}")
    for _ in range(2):
        tablet.tap(entry("ja", "setup.add_bot"))
    tablet.tap(entry("ja", "setup.remove").format(number=4))
    tablet.go_on()
    game = StoredGame(tablet)
    assert (game.names[3], game.options.models[3]) == ("タフタ", CHARACTERS[1].model)


def test_a_duels_editor_is_named_in_the_devices_language():
    tablet = opened_in("es", f"setup/{REQUEST}")
    tablet.tap(entry("es", "editors_request.duel.name"))
    tablet.go_on()
    assert StoredGame(tablet).names[2] == "Tartán"


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
@pytest.mark.parametrize("game", GAMES)
def test_the_hooks_play_each_game_to_its_end_in_each_language(game, code):
    store = opened_in(code).device.store
    tablet = play(started(game, store, options=SHORTEST[game]))
    assert (tablet.screen, tablet.device.language) == ("results", code)
