"""What the people at one screen are doing, when nobody there is choosing a card."""

from dataclasses import dataclass

from game.trendy import Turn, View


class Watching:
    """It is someone else's turn, or the curtain is down, or the round is over."""


@dataclass(frozen=True)
class LookingAtTheDraw:
    """Others may play on at their phones meanwhile, so it holds the view from its own moment."""

    turn: Turn
    view: View

    @property
    def seat(self) -> int:
        return self.turn.seat
