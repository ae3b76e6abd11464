"""The players of a game, as a show draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.fashion.model import Model
from web.plate.model import Expression
from web.play.show.pieces import face
from web.ui.markup import Child, Markup, tag


class Faces(NamedTuple):
    """Both are by seat."""

    names: Sequence[str]
    models: Sequence[Model]

    def face(self, seat: int, expression: Expression = "smile", *more: Child) -> Markup:
        return face(seat, self.models[seat], expression, *more)

    def name(self, seat: int) -> Markup:
        return tag("bdi.player-name", self.names[seat])
