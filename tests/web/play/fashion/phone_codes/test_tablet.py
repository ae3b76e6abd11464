from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from tests.fake_device import Tablet
from tests.web.play.fashion.phone_codes.samples import from_the_next_version
from tests.web.play.fashion.phone_codes.table import (
    code_from,
    designers,
    designing,
    drafts_on,
    finished_code,
    link_for,
    open_list,
    phone_for,
    show_link,
    type_in,
    wear,
)
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM, on_to, seated, taps
from tests.web.stored_game import StoredGame
from web.play.fashion.phone_codes.receiving import Away
from web.runtime.device import CameraStatus
from web.table.fashion.stored import FashionWork

QR = 'aria-label="QR code of'


def outfits_on_show(tablet):
    table = StoredGame(tablet).view()
    return {e.outfit for e in table.entries} if hasattr(table, "entries") else set(table.outfits)


def scanning(game=DRESS):
    tablet = designing(game)
    code = finished_code(tablet, designers(tablet)[0])
    tablet.tap("Scan a phone")
    tablet.device.scanning.on_change(CameraStatus("on", has_another=True))
    return tablet, code


def refuses(tablet, code, words):
    before = dict(tablet.device.store.texts)
    type_in(tablet, code)
    assert words in tablet.text
    assert tablet.device.store.texts == before


@pytest.mark.parametrize("seating", ["in_turn", "side_by_side"])
@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
def test_phones_and_the_tablet_design_at_once_in_every_mode(game, seating):
    tablet = designing(game, 5, seating=seating)
    phones = [phone_for(tablet, name) for name in designers(tablet)[:2]]
    tablet.tap("Design on the tablet")
    for _ in taps(tablet):
        tablet.device.pass_time(1000)
        if tablet.screen == "phones-list":
            break
    assert "Waiting for {} and {}".format(*designers(tablet)) in tablet.text
    for phone in reversed(phones):
        wear(phone, 3, 1, 4)
        type_in(tablet, code_from(phone))
    assert {drafts_on(phone)[0] for phone in phones} < outfits_on_show(tablet)
    assert not any(work.received for work in StoredGame(tablet).work)


def test_the_order_of_handing_in_makes_no_difference():
    views = set()
    for order in permutations(range(3)):
        tablet = designing(DRESS)
        codes = [finished_code(tablet, name) for name in designers(tablet)]
        for place in order:
            type_in(tablet, codes[place])
        views.add(StoredGame(tablet).view())
        assert tablet.screen == "unveiling"
    assert len(views) == 1


def test_a_secret_link_is_behind_its_owners_curtain():
    tablet = designing(DRESS)
    open_list(tablet)
    tablet.tap("Design by code: Ada")
    tablet.device.pass_time(0)
    assert "Pass to Ada" in tablet.text
    assert QR not in tablet.device.page
    tablet.go_on()
    assert QR in tablet.device.page
    assert "brief/" not in tablet.device.page + tablet.device.address


@pytest.mark.parametrize("game", [DRESS, TEAM])
@pytest.mark.parametrize("leave", ["hide", "back", "reload"])
def test_leaving_puts_a_secret_link_away(game, leave):
    tablet = designing(game)
    show_link(tablet, designers(tablet)[0])
    assert QR in tablet.device.page
    if leave == "reload":
        tablet = tablet.reloaded()
    elif leave == "hide":
        tablet.app.hide()
    else:
        tablet.app.arrive("")
    assert QR not in tablet.device.page
    assert tablet.screen in (["look-away"] if game == TEAM else ["curtain", "phones-list"])


def test_no_curtain_where_nothing_is_secret():
    tablet = designing(REQUEST)
    open_list(tablet)
    tablet.tap("Design by code:")
    assert tablet.screen == "phones-link"


def test_a_reload_remembers_who_is_out_and_their_code_still_works():
    tablet = designing(DRESS)
    code = finished_code(tablet, "Ada")
    tablet = tablet.reloaded()
    assert "Pass to Bo" in tablet.text
    assert "1 still out" in tablet.text
    type_in(tablet, code)
    assert StoredGame(tablet).awaiting() == {1, 2}
    assert "Ada’s outfit has arrived!" in tablet.device.spoken[-1]


def test_each_wrong_code_is_named_for_what_it_is_and_changes_nothing(monkeypatch):
    tablet = designing(DRESS)
    phone = phone_for(tablet, "Ada")
    wear(phone, 0)
    ada, bo, cy = code_from(phone), finished_code(tablet, "Bo"), finished_code(tablet, "Cy")
    type_in(tablet, bo)
    tablet.tap("Use the tablet instead: Cy")
    elsewhere = designing(DRESS, tablet=Tablet(seed=5))

    refuses(tablet, ada[:-1] + ("7" if ada[-1] != "7" else "8"), "mistyped")
    refuses(tablet, " - ", "Type the code that is on the phone")
    refuses(tablet, finished_code(elsewhere, "Ada"), "another game")
    refuses(tablet, from_the_next_version(monkeypatch, lambda: code_from(phone)), "another version")
    refuses(tablet, bo, "Bo’s outfit is already in")
    refuses(tablet, cy, "Cy’s, who is designing on the tablet")
    refuses(tablet, f"{ada} / {cy}", "different players")

    type_in(tablet, ada)
    *_, tablet = taps(tablet, rounds=1)
    link_for(on_to(tablet, "design"), "Ada")
    refuses(tablet, ada, "it’s for round 1, and this is round 2")


def test_the_tablet_takes_over_from_a_dead_phone_with_the_sketch_that_it_had():
    tablet = designing(REQUEST)
    wear(tablet, 2)
    work = StoredGame(tablet).work[1]
    for name in designers(tablet):
        link_for(tablet, name)
    tablet.tap(f"Use the tablet instead: {designers(tablet)[0]}")
    assert tablet.screen == "design"
    assert StoredGame(tablet).work[1] == work
    tablet.go_on()
    assert f"Waiting for {designers(tablet)[1]}" in tablet.text


def test_a_desk_left_for_a_phone_is_not_there_next_round():
    tablet = designing(DRESS)
    wear(tablet, 0, 1)
    type_in(tablet, finished_code(tablet, "Ada"))
    *_, tablet = taps(tablet, rounds=2)
    assert len(StoredGame(tablet).view().history) == 2


def test_the_camera_hands_in_a_code_and_goes_off():
    tablet, code = scanning()
    tablet.device.scanning.on_code("https://example.com/menu")
    assert "isn’t an outfit’s code" in tablet.text
    tablet.device.scanning.on_code(code.replace(" ", ""))
    assert StoredGame(tablet).awaiting() == {1, 2}
    assert tablet.device.scanning is None


@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
@pytest.mark.parametrize(
    "leave",
    [
        lambda tablet: tablet.tap("Back"),
        lambda tablet: tablet.tap("Type the code"),
        lambda tablet: tablet.app.arrive(""),
        lambda tablet: tablet.app.hide(),
        lambda tablet: (tablet.tap("Menu"), tablet.tap("Save and leave")),
    ],
)
def test_the_camera_is_on_only_while_scanning(game, leave):
    tablet, _ = scanning(game)
    leave(tablet)
    assert tablet.device.scanning is None
    assert tablet.screen != "phones-scan"


def test_either_camera_can_be_used():
    tablet, _ = scanning()
    assert tablet.device.scanning.front
    tablet.tap("Other camera")
    assert not tablet.device.scanning.front


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ("refused", "isn’t allowed"),
        ("missing", "No camera"),
        ("insecure", "https"),
        ("failed", "Another app"),
        ("no_reader", "couldn’t be downloaded"),
    ],
)
def test_without_a_camera_the_tablet_says_why_and_offers_typing(state, words):
    tablet, _ = scanning()
    tablet.device.scanning.on_change(CameraStatus(state))
    assert words in tablet.text
    tablet.go_on()
    assert tablet.screen == "phones-type"


def test_a_failed_install_can_be_tried_again():
    tablet = designing(REQUEST)
    tablet.device.can_install = False
    show_link(tablet, designers(tablet)[0])
    assert "couldn’t be downloaded" in tablet.text
    tablet.device.can_install = True
    tablet.tap("Try again")
    tablet.device.pass_time(0)
    assert QR in tablet.device.page


def test_on_localhost_the_tablet_says_so_and_takes_an_address_for_phones():
    tablet = designing(DRESS)
    assert link_for(tablet, "Ada").startswith("https://example.com/play/#brief/")
    assert "can’t open" not in tablet.text

    tablet.device.site = "http://localhost:8000/"
    tablet.app.act()
    assert "Phones can’t open “localhost:8000”" in tablet.text
    tablet.tap("Set the address")
    assert "--host 0.0.0.0" in tablet.text
    tablet.type("Address", "127.0.0.1")
    tablet.go_on()
    assert "A phone can’t open that" in tablet.text
    tablet.type("Address", "192.168.1.20:8000")
    tablet.go_on()
    assert link_for(tablet, "Bo").startswith("http://192.168.1.20:8000/#brief/")


class TestTheLoneDesigner:
    @pytest.fixture
    def tablet(self):
        tablet = on_to(seated(TEAM, 2), "plan")
        tablet.tap(next(c for c in tablet.controls() if c.attributes["data-do"] == '["make",3]'))
        return on_to(tablet, "design")

    @pytest.fixture
    def phone(self, tablet):
        phone = phone_for(tablet, "Bo")
        for _ in range(3):
            wear(phone, 0)
            phone.go_on()
        return phone

    def test_hands_in_every_outfit_with_one_scan(self, tablet, phone):
        tablet.tap("Scan a phone")
        tablet.device.scanning.on_code(code_from(phone).replace(" ", ""))
        assert outfits_on_show(tablet) == set(drafts_on(phone))

    def test_can_type_them_in_any_order_across_a_reload(self, tablet, phone):
        first, second, third = code_from(phone).split("/")
        type_in(tablet, third)
        assert "Still to come: outfits 1 and 2" in tablet.text
        tablet = tablet.reloaded()
        tablet.go_on()
        type_in(tablet, first)
        type_in(tablet, second)
        assert outfits_on_show(tablet) == set(drafts_on(phone))

    def test_keeps_what_has_arrived_when_the_phone_dies(self, tablet, phone):
        type_in(tablet, code_from(phone).split("/")[1])
        tablet.tap("Back")
        tablet.tap("Use the tablet instead")
        assert StoredGame(tablet).work[1].outfits[1] == drafts_on(phone)[1]

    def test_is_asked_again_for_an_outfit_whose_card_has_moved_to_another(self, phone):
        first, second, _ = drafts_on(phone)
        changed = replace(second, cards=first.cards)
        assert Away(1, (first, None, None)).with_outfit(1, changed).missing == [0, 2]


@pytest.mark.parametrize(("seat", "received"), [(0, (None,)), (1, (None, None))])
def test_a_save_with_someone_out_who_cannot_be_is_refused(seat, received):
    tablet = designing(REQUEST)
    StoredGame(tablet).tamper(work={seat: FashionWork(received=received)})
    assert tablet.reloaded().screen == "unreadable"


@pytest.mark.parametrize("game", [DRESS, REQUEST, TEAM])
def test_random_taps_among_the_phone_screens_never_crash(game):
    rng, tablet, seen = Random(1), designing(game, 6, seating="side_by_side"), set()
    screens = {"phones-list", "phones-link", "phones-scan", "phones-type"}
    for turn in range(1000):
        seen.add(tablet.screen)
        if turn >= 120 and seen >= screens:
            break
        tablet.device.pass_time(100)
        wanted = [each for each in tablet.controls() if not each.part and each.name != "Menu"]
        if rng.random() < 0.1:
            tablet = tablet.reloaded()
        elif rng.random() < 0.1:
            tablet.app.hide()
        else:
            tablet.tap(rng.choice(wanted or tablet.controls()[:1]))
    assert seen >= screens
