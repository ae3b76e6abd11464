"""A game's state as text, and back."""

from dataclasses import dataclass
from typing import Any

from game import GAMES
from game.errors import BadSave
from game.saves import codec, document
from game.saves.codec import Json

__all__ = ["dumps", "loads"]


@dataclass(frozen=True, slots=True)
class _Snapshot:
    game: str
    state: Json


def dumps(state: object) -> str:
    for key, rules in GAMES.items():
        if isinstance(state, rules.State):
            return document.write("state", _Snapshot(key, codec.encode(state)))
    raise TypeError(f"{type(state).__name__} is not the state of a game")


def loads(text: str | bytes) -> Any:
    """The state, or `BadSave` if the text is unreadable or no real game could have led to it."""
    snapshot = document.read(text, "state", _Snapshot)
    return checked_state(snapshot.game, snapshot.state)


def checked_state(game: str, data: Json) -> Any:
    if game not in GAMES:
        raise BadSave("malformed", where="game")
    rules = GAMES[game]
    state = codec.decode(data, rules.State, "state")
    rules.check(state)
    return state
