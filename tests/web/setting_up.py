"""Works set-up's seats on the fake device, as a player would. Seats count from 1, as on screen."""

import json


def _tap(tablet, intent, *arguments):
    wanted = [intent, *arguments]
    found = (
        c for c in tablet.controls() if json.loads(c.attributes["data-do"])[: len(wanted)] == wanted
    )
    tablet.tap(next(found))


def open_seat(tablet, number):
    _tap(tablet, "open_seat", number - 1)
    return tablet


def to_computer(tablet, number, level="steady"):
    _tap(open_seat(tablet, number), "seat_computer")
    tablet.app.send(json.dumps(["choose_level", number - 1], separators=(",", ":")), level)
    assert tablet.app.page.players[number - 1].bot == level


def to_guest(tablet, number):
    _tap(open_seat(tablet, number), "seat_guest")


def plays_in(tablet, number, language):
    (menu,) = open_seat(tablet, number).controls("data-input")
    tablet.app.send(menu.attributes["data-input"], language)
    tablet.go_on()


def wears(tablet, number, feature):
    """Such as "Locs"."""
    _tap(open_seat(tablet, number), "choose_model")
    tablet.tap(feature)
    tablet.go_on()
    tablet.go_on()


def names_at(tablet):
    return [each.name for each in tablet.app.page.players]
