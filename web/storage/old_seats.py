"""Seats that were stored before every person and computer had an id."""

from collections.abc import Sequence
from dataclasses import replace

from game.fashion.bots.characters import character_of
from web.storage.players import GUEST, id_of_old_name
from web.storage.seats import Player, guest_id


def with_ids(players: Sequence[Player]) -> tuple[Player, ...]:
    names = [each.name for each in players]

    def identified(seat: int, player: Player) -> Player:
        if player.bot:
            return replace(player, character=player.character or character_of(names, seat).id)
        if player.person == GUEST:
            return replace(player, person=guest_id(seat))
        return replace(player, person=player.person or id_of_old_name(player.name))

    return tuple(identified(seat, player) for seat, player in enumerate(players))
