"""The face of whoever is in a seat, and of whoever could be."""

from game.fashion.bots.characters import character_by_id
from game.fashion.model import Model
from web.plate.model import portrait
from web.runtime.badges import Badge
from web.runtime.intents import Intent
from web.runtime.phrase import Words
from web.storage.models import model_of, read_model, usual_model
from web.storage.players import Roster
from web.storage.seats import Player
from web.ui.markup import Attribute, Child, Markup, tag


def model_in_seat(roster: Roster, player: Player, badge: Badge) -> Model:
    if player.bot:
        return character_by_id(player.character).model
    person = roster.known_as(player.person)
    return read_model(player.model) or (model_of(person) if person else usual_model(badge))


def face(model: Model) -> Markup:
    return tag("span.model-button", portrait(model))


def face_button(picture: Child, name: Words, action: Intent, **attributes: Attribute) -> Markup:
    return tag(
        "button.face-button", picture, tag("bdi", name), type="button", data_do=action, **attributes
    )
