"""What the table knows of Trendy, beside its rules."""

from collections.abc import Collection, Generator
from dataclasses import dataclass, field, replace
from random import Random
from types import NoneType
from typing import Literal, TypeAlias

from game import trendy
from game.errors import require_possible
from game.fashion.model import Model, is_model
from game.saves.codec import OPTIONAL
from game.trendy import Breakthrough, Play, State, View
from web.storage.games import MOST_BEATS, Show
from web.storage.seats import Player
from web.table.client import Client
from web.table.kind import Finish, GameKind

ROUND_COUNTS = range(2, 7)
# The step of the show for a round's totals or the finale, and for the review after the results.
READING = 1
# A computer's pause starts again with each beat, and is longer than any, so it cuts none short.
_PAUSE_MS, _AFTER_BREAKTHROUGH_MS = 1300, 2000


@dataclass(frozen=True, slots=True)
class TrendyOptions:
    length: Literal["single", "fixed", "target"] = "fixed"
    rounds: int | None = None  # of a fixed length; None is one for each player
    open_hands: bool = False
    hints: bool = True
    # Piles lie face down until the round ends, and nothing lists the Outs or gives a hint.
    by_the_book: bool = field(default=False, metadata=OPTIONAL)
    # By seat.
    models: tuple[Model, ...] = field(default=(), metadata=OPTIONAL)

    @property
    def gives_hints(self) -> bool:
        return self.hints and not self.by_the_book

    def rounds_for(self, seats: int) -> int | None:
        return {"single": 1, "fixed": self.rounds or seats, "target": None}[self.length]


# A seat has no work to keep: a picked card is as secret as the hand, and goes with the curtain.
TrendyClient: TypeAlias = Client[View, Play, None, TrendyOptions]


class TrendyKind(GameKind[State, View, Play, None, TrendyOptions]):
    rules = trendy
    view, move, work, options = View, Play, NoneType, TrendyOptions

    def names(self, view: View) -> tuple[str, ...]:
        return view.players

    def rounds_played(self, view: View) -> int:
        return sum(bool(each.ending) for each in view.history)

    def stage(self, view: View, seat: int) -> str:
        return f"{len(view.history)}/{len(view.history[-1].turns)}"

    def ending(self, view: View) -> Finish:
        return Finish(view.winners)

    def scores(self, view: View) -> tuple[int, ...]:
        return view.scores

    def allowed_show_steps(self, view: View, show: Show, seat: int) -> Collection[Show]:
        next_beat = replace(show, beat=show.beat + 1)
        if not self.holds_play(view, show):
            return [next_beat] if view.turn is not None and view.history[-1].turns else []
        if show.step != READING:
            return [Show(show.rounds_closed, READING), next_beat]
        return [Show(show.rounds_closed + 1), next_beat]

    def check(self, view: View, show: Show, options: TrendyOptions) -> None:
        require_possible(options.rounds is None or options.rounds in ROUND_COUNTS, "options")
        require_possible(options.rounds_for(len(view.players)) == view.rounds, "options")
        require_possible(options.open_hands == view.open_hands, "options")
        require_possible(len(options.models) in (0, len(view.players)), "models")
        require_possible(all(map(is_model, options.models)), "models")

        still_open = self.rounds_played(view) - show.rounds_closed
        is_between_rounds = still_open == 1 and view.turn is not None
        is_finished = still_open == 0 and view.turn is None
        require_possible(show.rounds_closed >= 0 and still_open in (0, 1), "progress")
        require_possible(not (is_between_rounds and view.history[-1].turns), "progress")
        may_read = still_open == 1 or is_finished
        require_possible(show.step == 0 or (show.step == READING and may_read), "progress")
        require_possible(0 <= show.beat < MOST_BEATS, "progress")
        if show.replaying:
            index, turn = show.replaying
            require_possible(is_finished and show.step == READING, "progress")
            require_possible(0 <= index < len(view.history), "progress")
            require_possible(0 <= turn <= len(view.history[index].turns), "progress")

    def think(
        self, computer: Player, view: View, seat: int, rng: Random
    ) -> Generator[None, None, Play]:
        from game.trendy.bots import thinking

        return thinking(str(computer.bot), view, rng)

    def pause(self, view: View) -> int:
        turns = view.history[-1].turns
        has_broken_through = turns and isinstance(turns[-1].outcome, Breakthrough)
        return _AFTER_BREAKTHROUGH_MS if has_broken_through else _PAUSE_MS


KIND = TrendyKind()
