"""Set-up's first question, who is here, and the table that each answer gives."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeAlias

from game.fashion.model import Model
from game.listings import Listing
from web.pages.setup.faces import face
from web.pages.setup.known_players import not_seated
from web.pages.setup.new_seats import NewSeats, seat_of
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.seats import Player
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.words.text import text

Party: TypeAlias = Literal["alone", "one_tablet", "phones"]
USUAL_SEATS = 3
_SYMBOLS: dict[Party, str] = {"one_tablet": "tablet", "phones": "phone"}


def party_choice(chosen: Party, actions: Mapping[Party, Intent], linked: int, me: Model) -> Markup:
    def about(party: Party) -> Words:
        if party == "phones" and linked:
            return text("lobby.count", count=linked)
        return text(f"setup.party.about_{party}")

    each = (
        tag(
            "button",
            face(me) if party == "alone" else icon(_SYMBOLS[party]),
            tag("strong", text(f"setup.party.{party}")),
            tag("small", about(party)),
            type="button",
            aria_pressed=party == chosen,
            data_do=action,
        )
        for party, action in actions.items()
    )
    return tag("div.setup-party", each, role="group", aria_labelledby="who-plays")


def table_for_one(new: NewSeats, listing: Listing) -> tuple[Player, ...]:
    """The first person stays, as do the computers, and more of them make up the numbers."""
    me = next((each for each in new.seated if not each.bot), None) or new.person(0)
    players = (me, *(each for each in new.seated if each.bot))[: listing.most]
    while len(players) < USUAL_SEATS:
        players += (replace(new, seated=players).computer(),)
    return players


def table_of_people(new: NewSeats, listing: Listing) -> tuple[Player, ...]:
    """The computers give way to the device's other players, or else to default names."""
    people = [each for each in new.seated if not each.bot]
    players = (*people, *map(seat_of, not_seated(new.roster, people)))[: listing.most]
    seats = listing.fewest if len(players) > 1 else USUAL_SEATS
    while len(players) < seats:
        players += (replace(new, seated=players).person(len(players)),)
    return players
