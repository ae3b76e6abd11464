"""A tablet and phones that have no link. Codes are read off their screens."""

from tests.fake_device import Tablet
from tests.web.link.room import code_on, intents_named
from tests.web.play.fashion.tapping import on_to, seated
from tests.web.stored_game import StoredGame


def designing(game, seats=3, **options):
    """A tablet on which the first designer is about to begin."""
    return on_to(seated(game, seats, **options), "design")


def designers(tablet):
    game = StoredGame(tablet)
    return [game.names[seat] for seat in game.view().designers]


def open_lobby(tablet):
    if not tablet.device.scanning:
        if not intents_named(tablet, "show_phones"):
            tablet.tap("Menu")
        tablet.tap(intents_named(tablet, "show_phones")[0])


def ask_for_codes(tablet, name):
    open_lobby(tablet)
    tablet.tap(f"Design by code: {name}")
    tablet.tap("Close")


def take_brief(tablet):
    """The address in the next code that the tablet has to give."""
    while tablet.screen != "brief":
        tablet.go_on()
    address = code_on(tablet).partition("#")[2]
    tablet.tap("It’s on my phone")
    return address


def phone_for(tablet, name):
    ask_for_codes(tablet, name)
    return Tablet(take_brief(tablet))


def wear(phone, *places):
    for place in places:
        phone.tap(phone.controls("data-card")[place])


def finished_code(phone):
    while phone.screen == "design":
        if not phone.controls("data-primary"):
            wear(phone, 0)
        phone.go_on()
    return code_on(phone)


def hand_in(tablet, code):
    open_lobby(tablet)
    tablet.type("Or paste", code)


def outfit_on(phone):
    editor = next(each.part for each in phone.controls("data-card"))
    return phone.app.page.part(editor).outfit
