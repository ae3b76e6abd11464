"""Who sits in one seat, at set-up or in a stored game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.saves.codec import OPTIONAL, Json
from web.runtime.badges import Badge
from web.storage.players import GUEST, NO_MODEL

BotLevel = Literal["beginner", "steady", "expert"]


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: BotLevel | None = None
    # With none, the device's.
    language: str = field(default="", metadata=OPTIONAL)
    # A person's id, unique at the table: a known player's, a newcomer's, or a guest's.
    person: str = field(default="", metadata=OPTIONAL)
    badge: Badge | None = field(default=None, metadata=OPTIONAL)
    # What was chosen for this seat, until there is a known player to keep it.
    model: Json = field(default=NO_MODEL, metadata=OPTIONAL)
    # A computer's, by id.
    character: str = field(default="", metadata=OPTIONAL)

    @property
    def is_guest(self) -> bool:
        """A guest never becomes a known player, so has no records and no saved model."""
        return self.person.startswith(GUEST)


def guest_id(unique: object) -> str:
    return f"{GUEST}-{unique}"


def people_in(players: tuple[Player, ...]) -> dict[int, str]:
    return {seat: player.name for seat, player in enumerate(players) if not player.bot}


def is_alone(players: Sequence[Player]) -> bool:
    """Whether one person plays, with only computers for company."""
    return sum(not player.bot for player in players) == 1


def computers_in(players: Sequence[Player]) -> dict[int, BotLevel]:
    return {seat: player.bot for seat, player in enumerate(players) if player.bot}
