"""The rules of Trendy and Fashion Police: no browser, no clock, and no wording for players."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any, TypeAlias, cast

from game.contract import Game
from game.errors import BadSave, BadSetup, BadThemePack, IllegalMove
from game.listings import LISTINGS

__all__ = ["GAMES", "BadSave", "BadSetup", "BadThemePack", "IllegalMove"]

_AnyGame: TypeAlias = Game[Any, Any, Any]


class _Games(Mapping[str, _AnyGame]):
    """Imports a game when it is chosen, so that the page starts without any of them."""

    def __getitem__(self, key: str) -> _AnyGame:
        return cast(_AnyGame, import_module(LISTINGS[key].module))

    def __contains__(self, key: object) -> bool:
        return key in LISTINGS

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


GAMES: Mapping[str, _AnyGame] = _Games()
