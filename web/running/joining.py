"""Who a phone may play as, and who it means by the name that it sends."""

from collections.abc import Sequence
from dataclasses import replace

from game import BadSetup
from game.players import likeness, seated
from game.saves.codec import encode
from web.context import AppContext
from web.link.protocol import Ready
from web.storage.models import read_model
from web.storage.players import NO_MODEL, Roster, keep_roster, roster_in
from web.storage.seats import Player


def known_players(roster: Roster, at_the_table: Sequence[Player]) -> list[Player]:
    """The people at the table, and then the device's others, with their models and languages."""
    people = {each.person: each for each in at_the_table if not each.bot and likeness(each.name)}
    for each in roster.people:
        seat = people.get(each.id) or Player(each.name, person=each.id)
        model, language = seat.model or each.model, each.language
        people[each.id] = replace(seat, model=model, language=language, badge=each.badge)
    return list(people.values())


def meant_by(name: str, players: Sequence[Player]) -> Player | None:
    return next((each for each in players if likeness(each.name) == likeness(name)), None)


def tidied_name(name: str) -> str:
    """Or "" if it won't do for a player."""
    try:
        return seated([name], 1, 1)[0]
    except BadSetup:
        return ""


def with_choices(app: AppContext, player: Player, ready: Ready) -> Player:
    """A known player keeps what they have chosen at once. A newcomer's goes with their seat."""
    chosen = read_model(ready.model)
    model = encode(chosen) if chosen else NO_MODEL
    is_own_language = ready.language != app.language.code and len(ready.language) <= len("zh-Hans")
    language = ready.language if is_own_language else ""
    roster = roster_in(app.store)
    if person := roster.known_as(player.person):
        person = replace(person, model=model or person.model, language=language)
        keep_roster(app.store, roster.with_person(person))
        return Player(player.name, person=player.person)
    return Player(player.name, person=player.person, model=model, language=language)
