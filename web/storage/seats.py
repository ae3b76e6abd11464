"""Who sits in one seat, at set-up or in a stored game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.saves.codec import OPTIONAL, Json
from web.runtime.badges import Badge
from web.storage.players import NO_MODEL

BotLevel = Literal["beginner", "steady", "expert"]


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: BotLevel | None = None
    # With none, the device's.
    language: str = field(default="", metadata=OPTIONAL)
    # The id of one of the device's players, or GUEST. Older games have only the name.
    person: str = field(default="", metadata=OPTIONAL)
    badge: Badge | None = field(default=None, metadata=OPTIONAL)
    # Only at set-up, for a guest or a newcomer: a child may choose a model before typing a name.
    model: Json = field(default=NO_MODEL, metadata=OPTIONAL)
    # A computer's, by id.
    character: str = field(default="", metadata=OPTIONAL)


def people_in(players: tuple[Player, ...]) -> dict[int, str]:
    return {seat: player.name for seat, player in enumerate(players) if not player.bot}


def computers_in(players: Sequence[Player]) -> dict[int, BotLevel]:
    return {seat: player.bot for seat, player in enumerate(players) if player.bot}
