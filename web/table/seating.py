"""Who is in each seat: one of the device's players, a guest, or a computer."""

from collections.abc import Sequence
from dataclasses import replace

from game.players import are_storable_names
from game.saves.codec import Json
from web.runtime.badges import USUAL_BADGES, Badge
from web.storage.games import SavedGame
from web.storage.players import GUEST, NO_MODEL, Roster
from web.storage.seats import Player


def who_is(player: Player) -> str:
    """At a stored game: a player's id, GUEST, or a computer's level."""
    if player.is_guest:
        return GUEST
    return player.bot or player.person


def badges_for(roster: Roster, players: Sequence[Player]) -> tuple[Badge, ...]:
    """Players keep their own, but for an emblem or a colour that an earlier seat has too."""
    people = [roster.known_as(each.person) for each in players]
    given: dict[int, Badge] = {}
    for seat in sorted(range(len(players)), key=lambda seat: people[seat] is None):
        claimed = [*given.values(), *(each.badge for each in people if each)]
        badge = roster.spare_badge(seat, claimed)
        if person := people[seat]:
            if all(each.emblem != person.badge.emblem for each in given.values()):
                badge = replace(badge, emblem=person.badge.emblem)
            if all(each.colour != person.badge.colour for each in given.values()):
                badge = replace(badge, colour=person.badge.colour)
        given[seat] = badge
    return tuple(given[seat] for seat in range(len(players)))


def badges_of(players: Sequence[Player]) -> tuple[Badge, ...]:
    """At a stored game."""
    return tuple(each.badge or usual for each, usual in zip(players, USUAL_BADGES, strict=False))


def as_dealt(roster: Roster, players: Sequence[Player]) -> tuple[Player, ...]:
    """Each seat gets its badge, and a known player's gets their language."""
    seated = []
    for player, badge in zip(players, badges_for(roster, players), strict=True):
        if person := roster.known_as(player.person):
            player = replace(player, language=person.language, model=NO_MODEL)
        seated.append(replace(player, badge=badge))
    return tuple(seated)


def as_now_known(roster: Roster, saved: SavedGame) -> SavedGame:
    """With each player's present name and language. Seats that would share a name keep theirs."""
    people = [roster.known_as(who_is(each)) for each in saved.players]
    # Two who were merged after they sat at one table keep the ids that tell their seats apart.
    players = tuple(
        replace(
            each,
            name=person.name,
            person=person.id if people.count(person) == 1 else each.person,
            language=person.language,
        )
        if person
        else each
        for each, person in zip(saved.players, people, strict=True)
    )
    if not are_storable_names([each.name for each in players]):
        players = _renamed_where_free(saved.players, players)
    names, state = [each.name for each in players], saved.state
    is_sound = isinstance(state, dict) and state.get("players") == [p.name for p in saved.players]
    if not (isinstance(state, dict) and is_sound and are_storable_names(names)):
        return saved
    return replace(saved, players=players, state=Json(state | {"players": names}))


def _renamed_where_free(then: Sequence[Player], now: Sequence[Player]) -> tuple[Player, ...]:
    names = [each.name for each in then]
    for seat, player in enumerate(now):
        if are_storable_names([*names[:seat], player.name, *names[seat + 1 :]]):
            names[seat] = player.name
    return tuple(replace(each, name=name) for each, name in zip(now, names, strict=True))
