"""Which languages a game's screen is in."""

from web.table.client import Client
from web.table.messages import Move, Options, View, Work


def languages_for(
    client: Client[View, Move, Work, Options], seat: int | None = None, *, is_private: bool = False
) -> tuple[str, ...]:
    """The language of the seat that it is for, else the device's, and then everyone else's."""
    players = client.now.players
    if client.sole_viewer is not None:
        seat, is_private = client.sole_viewer, True
    others = () if is_private else (player.language for player in players if not player.bot)
    return "" if seat is None else players[seat].language, *others
