"""A tablet and its phones, on fake devices. Links and codes travel by the clipboard."""

from tests.fake_device import Tablet
from tests.web.play.fashion.tapping import on_to, seated
from tests.web.stored_game import StoredGame
from web.storage.phone_briefs import STORED_BRIEFS


def designing(game, seats=3, **options):
    """A tablet on which the first designer is about to begin."""
    return on_to(seated(game, seats, **options), "design")


def open_list(tablet):
    if tablet.screen != "phones-list":
        tablet.tap(next(c for c in tablet.controls() if c.attributes["data-do"] == '["go","list"]'))


def show_link(tablet, name):
    open_list(tablet)
    tablet.tap(f"Design by code: {name}")
    if tablet.screen == "curtain":
        tablet.go_on()
    tablet.device.pass_time(0)


def link_for(tablet, name):
    show_link(tablet, name)
    tablet.tap("Copy the link")
    tablet.tap("It’s on my phone")
    return tablet.device.copied[-1]


def phone_for(tablet, name):
    return Tablet(link_for(tablet, name).partition("#")[2])


def wear(phone, *places):
    for place in places:
        phone.tap(phone.controls("data-card")[place])


def code_from(phone):
    if phone.screen == "phone-design":
        phone.go_on()
    phone.tap("Copy code")
    return phone.device.copied[-1]


def finished_code(tablet, name):
    phone = phone_for(tablet, name)
    wear(phone, 0)
    return code_from(phone)


def drafts_on(phone):
    return phone.app.store.get(STORED_BRIEFS, phone.device.address.partition("/")[2]).outfits


def type_in(tablet, code):
    if tablet.screen != "phones-type":
        open_list(tablet)
        tablet.tap("Type a code")
    tablet.type("Outfit code", code)
    tablet.tap("Hand it in")


def designers(tablet):
    game_now = StoredGame(tablet)
    return [game_now.names[seat] for seat in game_now.view().designers]
