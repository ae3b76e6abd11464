"""Which languages a game's screen is in."""

from collections.abc import Sequence

from web.runtime.page import Scene
from web.table.client import Client
from web.table.messages import Move, Options, View, Work


def addressed(
    scene: Scene,
    client: Client[View, Move, Work, Options],
    seats: Sequence[int] = (),
    *,
    is_private: bool = False,
) -> Scene:
    """To the `seats` that must act on it, and first of all to the first.

    With none, it is for everyone at this screen, and first in the device's language.
    """
    players = client.now.players
    if client.sole_viewer is not None:
        seats, is_private = (client.sole_viewer,), True
    people = {seat: player.language for seat, player in enumerate(players) if not player.bot}
    readers = [people[seat] for seat in seats if seat in people]
    readers = readers or ["", *(people[seat] for seat in client.seats if seat in people)]
    onlookers = () if is_private else tuple(people.values())
    return scene._replace(languages=tuple(readers), onlookers=onlookers)
