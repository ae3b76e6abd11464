"""Types for code that serves whichever game it is given.

Such code can pass a game's state, views and moves on, but mypy won't let it look inside them or
take one for another.
"""

from importlib import import_module
from typing import NewType, TypeAlias

from game.listings import LISTINGS
from web.table.client import Client
from web.table.kind import GameKind
from web.table.messages import Reply, Request, Update
from web.table.table import Table

AnyState = NewType("AnyState", object)
AnyView = NewType("AnyView", object)
AnyMove = NewType("AnyMove", object)
AnyWork = NewType("AnyWork", object)
AnyOptions = NewType("AnyOptions", object)

AnyKind: TypeAlias = GameKind[AnyState, AnyView, AnyMove, AnyWork, AnyOptions]
AnyTable: TypeAlias = Table[AnyState, AnyView, AnyMove, AnyWork, AnyOptions]
AnyClient: TypeAlias = Client[AnyView, AnyMove, AnyWork, AnyOptions]
AnyRequest: TypeAlias = Request[AnyMove, AnyWork, AnyOptions]
AnyReply: TypeAlias = Reply[AnyView, AnyWork, AnyOptions]
AnyUpdate: TypeAlias = Update[AnyView, AnyWork, AnyOptions]


def kind_of(game: str) -> AnyKind:
    """It lies under web.table where the game's rules lie under game."""
    kind: AnyKind = import_module(LISTINGS[game].module.replace("game", "web.table", 1)).KIND
    return kind
