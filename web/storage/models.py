"""The model that each player has chosen, and the studio's."""

from dataclasses import replace

from game import BadSave
from game.fashion.model import Model, cast_for, is_model
from game.saves.codec import Json, decode, encode
from web.runtime.badges import COLOURS, Badge
from web.storage.documents import DocumentStore
from web.storage.players import Person, keep_roster, roster_in
from web.storage.settings import settings_in


def usual_model(badge: Badge) -> Model:
    """By colour, so that a table is mixed, and a player looks the same in any seat."""
    return cast_for(COLOURS.index(badge.colour))


def model_of(person: Person) -> Model:
    return read_model(person.model) or usual_model(person.badge)


def keep_model(store: DocumentStore, person_id: str, model: Model) -> None:
    """Nothing is kept for a guest."""
    roster = roster_in(store)
    if person := roster.known_as(person_id):
        keep_roster(store, roster.with_person(replace(person, model=encode(model))))


def studio_model(store: DocumentStore) -> Model:
    return read_model(roster_in(store).studio_model) or cast_for(0)


def keep_studio_model(store: DocumentStore, model: Model) -> None:
    keep_roster(store, replace(roster_in(store), studio_model=encode(model)))


def solo_player(store: DocumentStore) -> Person | None:
    return roster_in(store).known_as(settings_in(store).solo_player)


def solo_model(store: DocumentStore) -> Model:
    """For the studio and the challenges."""
    person = solo_player(store)
    return model_of(person) if person else studio_model(store)


def keep_solo_model(store: DocumentStore, model: Model) -> None:
    if person := solo_player(store):
        keep_model(store, person.id, model)
    else:
        keep_studio_model(store, model)


def read_model(stored: Json) -> Model | None:
    try:
        model = decode(stored, Model, "model")
    except BadSave:
        return None
    return model if is_model(model) else None
