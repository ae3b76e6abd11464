"""Where set-up meets the device's players. Until Start, nothing that it does changes any of them.

A model or a language that is chosen for a seat stays on the seat, so it goes to whoever is
sitting there when the game starts.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.players import are_nearly_alike, likeness
from web.storage.players import Person, Roster
from web.storage.seats import Player

# A seat's choice of no language of its own. A seat with "" has made no choice.
DEVICE_LANGUAGE = "device"


def not_seated(roster: Roster, players: Sequence[Player]) -> list[Person]:
    seated = {each.person for each in players}
    return [each for each in roster.people if not each.ids & seated]


def nearly_named(roster: Roster, players: Sequence[Player], seat: int) -> list[Person]:
    """The players whom this seat's typed name may mean. An exact match is the only one."""
    typed = players[seat]
    if typed.bot or typed.is_guest or roster.known_as(typed.person):
        return []
    near = [each for each in not_seated(roster, players) if are_nearly_alike(each.name, typed.name)]
    return [each for each in near if likeness(each.name) == likeness(typed.name)] or near


def recognised(player: Player, person: Person) -> Player:
    """The seat is this player's, and keeps what was chosen for it."""
    return replace(player, name=person.name, person=person.id)


def language_in_seat(roster: Roster, player: Player) -> str:
    """Or "" for the device's."""
    if player.language == DEVICE_LANGUAGE:
        return ""
    person = roster.known_as(player.person)
    return player.language or (person.language if person else "")


def with_choices(roster: Roster, players: Sequence[Player]) -> Roster:
    """At Start, each known player takes the model and the language of their seat."""
    for player in players:
        if person := roster.known_as(player.person):
            model, language = player.model or person.model, language_in_seat(roster, player)
            roster = roster.with_person(replace(person, model=model, language=language))
    return roster
