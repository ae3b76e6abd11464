"""With no link, a code carries a brief to the phone, and another carries the outfit back."""

import json
from random import Random

import pytest

from game.listings import LISTINGS
from tests.fake_device import FakeStore, Tablet
from tests.web.link.by_code import (
    ask_for_codes,
    designers,
    designing,
    finished_code,
    hand_in,
    outfit_on,
    phone_for,
    take_brief,
    wear,
)
from tests.web.link.room import DRESS, NAMES, Room, code_on, forward_controls, intents_named
from tests.web.play.fashion.tapping import REQUEST, TEAM, on_to, seated
from tests.web.stored_game import StoredGame
from web.link.codes import BadCode, read_brief, read_outfit

MODES = [game for game in LISTINGS if LISTINGS[game].is_fashion]


@pytest.mark.parametrize(("game", "seats"), [*((game, 3) for game in MODES), (TEAM, 2), (DRESS, 6)])
def test_a_player_who_asks_once_gets_a_code_in_every_round(game, seats):
    tablet, rng, store, made, longest = seated(game, seats), Random(0), None, [], 0
    ask_for_codes(tablet, "Bo")
    while tablet.screen != "results":
        if tablet.screen == "brief":
            phone = Tablet(address := take_brief(tablet), store)
            store, longest = phone.device.store, max(longest, len(address))
            assert (phone.screen, outfit_on(phone).cards) == ("design", ())
            assert phone.device.address.startswith("phone/")
            wear(phone, 0)
            made.append(outfit_on(phone))
            hand_in(tablet, finished_code(phone))
            assert "arrived" in tablet.device.spoken[-1]
        elif forward_controls(tablet):
            tablet.tap(rng.choice(forward_controls(tablet)))
        else:
            tablet.device.pass_time(1000)
    worn = [look.outfit for past in StoredGame(tablet).view().history for look in past.looks]
    assert len(made) > 1
    assert set(made) <= set(worn)
    # What a QR code of 101 modules a side holds, less the site's address.
    assert longest < 890


def test_a_secret_briefs_code_is_behind_the_curtain_and_a_reload_keeps_everyones_place():
    tablet = designing(DRESS)
    ask_for_codes(tablet, "Bo")
    assert ("Pass to Bo" in tablet.text, tablet.controls("code")) == (True, [])
    tablet.go_on()
    assert "#design/" in code_on(tablet)
    tablet.app.hide()
    assert tablet.controls("code") == []
    phone = Tablet(take_brief(tablet))
    wear(phone, 0, 1)
    outfit, phone, tablet = outfit_on(phone), phone.reloaded(), tablet.reloaded()
    assert (outfit_on(phone), "Pass to Bo" in tablet.text) == (outfit, False)
    home = Tablet("", phone.device.store)
    home.tap("Back to your outfit")
    hand_in(tablet, finished_code(home))
    assert StoredGame(tablet).state.outfits[1] == outfit


def test_when_everyone_is_away_the_tablet_waits_and_can_show_a_code_again():
    tablet = designing(REQUEST)
    first, second = (phone_for(tablet, name) for name in designers(tablet))
    assert tablet.screen == "collect"
    tablet.tap(f"{designers(tablet)[0]}’s code again")
    take_brief(tablet)
    tablet.tap("Scan a phone")
    for phone in (second, first):
        tablet.device.scanning.on_code(finished_code(phone))
    assert (tablet.screen, tablet.device.scanning) == ("runway", None)


def test_a_finished_outfit_can_be_changed_until_it_is_scanned():
    phone = phone_for(tablet := designing(DRESS), "Cy")
    first = finished_code(phone)
    phone.tap("Keep designing")
    wear(phone, 1)
    second = finished_code(phone)
    assert second != first
    hand_in(tablet, f" {second.lower()}\n")
    assert len(StoredGame(tablet).state.outfits[2].cards) == 2


def test_a_code_that_will_not_do_says_why_and_changes_nothing():
    tablet = designing(DRESS)
    bos, cys = (finished_code(phone_for(tablet, name)) for name in ("Bo", "Cy"))
    elsewhere = designing(DRESS, tablet=Tablet(seed=9))
    hand_in(tablet, bos)
    tablet.tap("Use the tablet: Cy")
    before = StoredGame(tablet).saved
    for code, why in [
        (bos, "Bo’s outfit is already in"),
        (cys, "first choose “Design by code” for Cy"),
        (cys[:-4], "isn’t the whole"),
        ("9" + cys, "another version"),
        (finished_code(phone_for(elsewhere, "Cy")), "another round or game"),
    ]:
        hand_in(tablet, code)
        assert why in tablet.text
    assert StoredGame(tablet).saved == before


def test_no_slip_in_a_code_is_read_as_something_else():
    ask_for_codes(tablet := designing(DRESS), "Cy")
    brief = take_brief(tablet)
    codes = {read_outfit: finished_code(Tablet(brief)), read_brief: brief.partition("/")[2]}
    for read, code in codes.items():
        refused = 0
        for at, letter in enumerate(code):
            for slip in (code[:at], code[:at] + "AB"[letter == "A"] + code[at + 1 :]):
                try:
                    assert read(slip) == read(code)
                except BadCode:
                    refused += 1
        assert refused > 1.9 * len(code)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("brief/0Q1E2X0QNC6TYEQ93P33W202N13AKK0WDVDVRC7PH7CX8", "Ask for a new code"),
        ("phone/nothing", "Ask for a new code"),
        ("design/nonsense", "This link isn’t whole"),
        ("design/99-abcd", "Another version"),
    ],
)
def test_a_link_that_cannot_be_used_says_what_to_do(address, words):
    assert words in Tablet(address).text


def test_a_phone_that_loses_its_link_finishes_the_same_outfit_by_code():
    room = Room(linked=NAMES[:3]).start().play_to("design", "Ada")
    room.silence("Ada")
    wear(linked := room.phones["Ada"], 0, 1)
    room.wait(10_000)
    ask_for_codes(room.tablet, "Ada")
    phone = Tablet(take_brief(room.tablet), linked.device.store)
    assert outfit_on(phone) == outfit_on(linked)
    hand_in(room.tablet, finished_code(phone))
    assert room.game.state.outfits[0] == outfit_on(linked)


def test_a_player_who_was_designing_by_code_can_link_and_keeps_their_outfit():
    room = Room(REQUEST).start()
    room.play_until(lambda: room.tablet.screen == "design")
    name = NAMES[min(room.game.awaiting())]
    wear(phone := phone_for(room.tablet, name), 0, 1)
    assert outfit_on(room.link(name, phone.device.store)) == outfit_on(phone)
    assert not intents_named(room.tablet, "set_away")
    room.play_out()


def in_format_2(text, change):
    stored = json.loads(text) | {"format": 2}
    stored["body"] = change(stored["body"])
    return json.dumps(stored)


def test_a_draft_from_before_the_upgrade_is_taken_up_by_the_next_code():
    tablet = designing(DRESS)
    ask_for_codes(tablet, "Ada")
    phone = Tablet(brief := take_brief(tablet))
    wear(phone, 0, 1)
    (store := FakeStore()).texts[key] = in_format_2(
        phone.device.store.texts[key := f"haute-seat:{phone.device.address.replace('/', ':')}"],
        lambda now: {"brief_code": "0Q1E", "opened_at": now["saved_at"], **now["work"]},
    )
    upgraded = Tablet("", store)
    upgraded.tap("Back to your outfit")
    assert "Your outfit is safe" in upgraded.text
    upgraded.app.open_address(brief)
    assert outfit_on(upgraded) == outfit_on(phone)


def test_an_outfit_that_had_come_before_the_upgrade_waits_for_its_designers_others():
    tablet = on_to(seated(TEAM, 2), "plan")
    tablet.tap(intents_named(tablet, "make")[1])
    wear(on_to(tablet, "design"), 0, 1)
    game = StoredGame(tablet)
    (seat,) = game.view().designers
    outfits = game.work[seat].outfits

    def received(body):
        first, *others = body["work"][seat]["outfits"]
        body["work"][seat] = {"received": [first, *[None] * len(others)]}
        return body

    key = f"haute-seat:game:{game.id}"
    (store := FakeStore()).texts[key] = in_format_2(tablet.device.store.texts[key], received)
    upgraded = Tablet(f"game/{game.id}", store)
    while upgraded.screen != "collect":
        upgraded.go_on()
    upgraded.tap("code again")
    kept = StoredGame(upgraded).work[seat].outfits
    assert [each.cards for each in kept] == [each.cards for each in outfits]
    assert len(kept) > 1
    assert outfit_on(Tablet(take_brief(upgraded))) == outfits[0]
