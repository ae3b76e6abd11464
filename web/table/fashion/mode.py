"""The table's part in Fashion Police. Each mode says only how it differs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from game.contract import Game
from game.errors import require_possible
from game.fashion.model import is_model
from game.fashion.moves import Design
from game.fashion.outfit import shapes_to_cut
from game.fashion.table import Look, Phase
from game.fashion.themes import Theme
from game.slices import Sliced
from web.storage import looks
from web.storage.games import MOST_BEATS, Show
from web.storage.looks import Outcome
from web.storage.seats import Player
from web.table.client import Client
from web.table.fashion.briefs import Brief, Task, check_sketches
from web.table.fashion.stored import LONGEST_WORDS, FashionOptions, FashionWork
from web.table.kind import Finish, GameKind, State
from web.table.messages import Move, Update

# A computer takes longer over what the table is in suspense about.
_PAUSES_MS = {Phase.THEME: 2000, Phase.JUDGE: 2500, Phase.MATCH: 3000}
_USUAL_PAUSE_MS = 1200


class PastRound(Protocol):
    @property
    def looks(self) -> Sequence[Look]: ...


class FashionView(Protocol):
    """What the views of all three modes have."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def awaiting(self) -> frozenset[int]: ...
    @property
    def designers(self) -> tuple[int, ...]: ...
    @property
    def themes(self) -> tuple[Theme, ...]: ...
    @property
    def history(self) -> Sequence[PastRound]: ...
    @property
    def hands(self) -> tuple[tuple[str, ...], ...]: ...
    @property
    def scissors(self) -> bool: ...
    @property
    def dealt_shapes(self) -> bool: ...
    @property
    def shapes(self) -> tuple[tuple[str, ...], ...]: ...


def shapes_dealt(view: FashionView, seat: int) -> tuple[str, ...]:
    return shapes_to_cut(view.shapes[seat]) if view.dealt_shapes else ()


def brief_for(view: FashionView, seat: int, *tasks: Task, secret: bool = False) -> Brief:
    dealt = shapes_dealt(view, seat)
    name, hand = view.players[seat], view.hands[seat]
    return Brief(seat, name, hand, tasks, secret, scissors=view.scissors, dealt_shapes=dealt)


ModeView = TypeVar("ModeView", bound=FashionView)
FashionClient: TypeAlias = Client[ModeView, Move, FashionWork, FashionOptions]


@dataclass(kw_only=True)
class Mode(GameKind[State, ModeView, Move, FashionWork, FashionOptions]):
    rules: Game[State, ModeView, Move]
    view: type[ModeView]
    move: object
    thinking: Callable[[str, ModeView, int, Random, str | None], Sliced[Move]]
    # From a designer's own view, while the round is being designed.
    brief: Callable[[ModeView, int], Brief]
    # Whether the house rules that were chosen are this mode's, and those being played by.
    is_played_by: Callable[[ModeView, FashionOptions], bool]
    ending_of: Callable[[ModeView], Finish]
    # How each outfit did in the finished round of this number.
    outcomes: Callable[[ModeView, int], Sequence[Outcome]]
    last_themes: Callable[[ModeView], Sequence[Theme]]
    is_ballot: Callable[[ModeView, tuple[str | None, ...]], bool] = lambda view, letters: False
    # What a team-mate's move can change, so that a seat can't agree to what it hasn't seen.
    at_stake: Callable[[ModeView, int], object] = lambda view, seat: None
    # How many outfits walk the runway before the next move.
    runway: Callable[[ModeView], int] = lambda view: 0
    is_planning: Callable[[ModeView, int], bool] = lambda view, seat: False
    # The step at which a round's reveal opens.
    reveal_opens: Callable[[ModeView], int] = lambda view: 0
    # Whether the last round has its own ending before the finale, and not the finale in its place.
    ends_last_round: bool = False
    # Whether whoever has the next move may have the outfits walk again.
    has_encore: bool = False
    # Whose outfits walk the runway, in order.
    walkers: Callable[[ModeView], Sequence[int]] = lambda view: view.designers
    looks_away: Callable[[ModeView, int], bool] = lambda view, seat: False
    scores_of: Callable[[ModeView], Sequence[int]] = lambda view: ()
    # The kinds of move that only change a plan.
    provisional_moves: tuple[type, ...] = ()
    work, options = FashionWork, FashionOptions

    def names(self, view: ModeView) -> tuple[str, ...]:
        return view.players

    def rounds_played(self, view: ModeView) -> int:
        return len(view.history)

    def stage(self, view: ModeView, seat: int) -> object:
        return seat, len(view.history), view.phase, self.at_stake(view, seat)

    def ending(self, view: ModeView) -> Finish:
        return self.ending_of(view)

    def revealed_looks(self, view: ModeView, show: Show) -> list[list[looks.Look]]:
        rounds = [self.looks_of(view, number) for number in range(len(view.history))]
        if show.rounds_closed < len(rounds):
            del rounds[-1][max(show.step, self.reveal_opens(view)) :]
        return rounds

    def is_revealing(self, view: ModeView, show: Show) -> bool:
        """Whether the last round's outfits are still being shown one by one."""
        step = max(show.step, self.reveal_opens(view)) if view.history else 0
        return show.rounds_closed < len(view.history) and step <= len(view.history[-1].looks)

    def looks_of(self, view: ModeView, number: int) -> list[looks.Look]:
        players_own_work = zip(view.history[number].looks, self.outcomes(view, number), strict=True)
        return [
            looks.Look(each.outfit, each.theme, view.players[each.designer], each.designer, outcome)
            for each, outcome in players_own_work
        ]

    def themes_of_last_round(self, view: ModeView) -> Sequence[Theme]:
        return self.last_themes(view)

    def holds_play(self, view: ModeView, show: Show) -> bool:
        walking = self.runway(view)
        return super().holds_play(view, show) or (walking > 0 and show.step <= walking)

    def allowed_show_steps(self, view: ModeView, show: Show, seat: int) -> Collection[Show]:
        steps = self._steps_on(view, show, seat)
        return [*steps, replace(show, beat=show.beat + 1)] if self.holds_play(view, show) else steps

    def _steps_on(self, view: ModeView, show: Show, seat: int) -> list[Show]:
        closed, step = show.rounds_closed, show.step
        if closed < len(view.history):
            step = max(step, self.reveal_opens(view))
            is_over = step >= self._last_step(view)
            return [Show(closed + 1) if is_over else Show(closed, step + 1)]
        if self.holds_play(view, show):
            return [Show(closed, to) for to in (step - 1, step + 1) if to > 0]
        may_recall = self.has_encore and self.runway(view) and seat in view.awaiting
        return [Show(closed, 1)] if may_recall else []

    def _last_step(self, view: ModeView) -> int:
        """Of a reveal. The step after its last outfit is the round's end, or the finale."""
        has_both = self.ends_last_round and view.phase is Phase.OVER
        return len(view.history[-1].looks) + 1 + has_both

    def seat_on_show(self, view: ModeView, show: Show) -> int | None:
        step, designers = show.step, self.walkers(view)
        if show.rounds_closed < len(view.history):
            step = max(step, self.reveal_opens(view))
            designers = [look.designer for look in view.history[-1].looks]
        return designers[step - 1] if 0 < step <= len(designers) else None

    def must_look_away(self, view: ModeView, seat: int) -> bool:
        return self.looks_away(view, seat)

    def scores(self, view: ModeView) -> Sequence[int]:
        return self.scores_of(view)

    def task(self, view: ModeView) -> str:
        return view.phase.value

    def players_own_work(self, work: FashionWork) -> FashionWork:
        return FashionWork(outfits=work.outfits, letters=work.letters, words=work.words)

    def for_one_task(
        self, update: Update[ModeView, FashionWork, FashionOptions]
    ) -> Update[ModeView, FashionWork, FashionOptions]:
        (own,) = update.own
        seen = cast(Any, own.view)
        hands = tuple(hand if seat == own.seat else () for seat, hand in enumerate(seen.hands))
        view = replace(seen, history=(), hands=hands)
        # The timer stays on the tablet, and only the designer's own model is needed.
        models = (update.options.model(own.seat),) * len(update.players)
        options = replace(update.options, minutes=0, seating="in_turn", models=models)
        own = replace(own, view=view, work=self.players_own_work(own.work))
        return replace(update, public=view, own=(own,), options=options)

    def as_played(self, move: Move, seat: int, options: FashionOptions) -> Move:
        """A model that changed with the theme would be a clue."""
        if not isinstance(move, Design):
            return move
        worn = (replace(outfit, model=options.model(seat)) for outfit in move.outfits)
        return cast(Move, Design(tuple(worn)))

    def is_provisional(self, move: Move) -> bool:
        return isinstance(move, self.provisional_moves)

    def seconds_allowed(self, view: ModeView, seat: int, options: FashionOptions) -> int:
        is_timed = options.minutes and view.phase is Phase.DESIGN and seat in view.designers
        return 60 * options.minutes * len(self.brief(view, seat).tasks) if is_timed else 0

    def may_adjust(
        self, view: ModeView, show: Show, old: FashionOptions, new: FashionOptions
    ) -> bool:
        return new.models == old.models or show.rounds_closed < len(view.history)

    def check(self, view: ModeView, show: Show, options: FashionOptions) -> None:
        played, seats = len(view.history), len(view.players)
        require_possible(options.first in (None, *range(seats)), "first player")
        require_possible(options.scissors == view.scissors, "options")
        require_possible(options.dealt_shapes == view.dealt_shapes, "options")
        require_possible(self.is_played_by(view, options), "options")
        require_possible(len(options.models) in (0, seats), "models")
        require_possible(all(map(is_model, options.models)), "models")
        require_possible(max(0, played - 1) <= show.rounds_closed <= played, "rounds seen")
        # A runway's last step follows its last outfit, and guesses on paper take one more.
        last = self.runway(view) and self.runway(view) + 1 + options.on_paper
        last = self._last_step(view) if show.rounds_closed < played else last
        require_possible(0 <= show.step <= last and not show.replaying, "step")
        require_possible(0 <= show.beat < MOST_BEATS, "step")

    def check_work(self, view: ModeView, seat: int, work: FashionWork) -> None:
        require_possible(len(work.words) <= LONGEST_WORDS, "work")
        if work.outfits or work.is_away:
            require_possible(view.phase is Phase.DESIGN and seat in view.designers, "sketches")
            check_sketches(self.brief(view, seat), work.outfits)
        if work.letters:
            require_possible(seat in view.awaiting or view.phase is Phase.GUESS, "ballot")
            require_possible(self.is_ballot(view, work.letters), "ballot")

    def lets_people_go_first(self, view: ModeView, people: Collection[int]) -> bool:
        return any(self.is_planning(view, seat) for seat in people)

    def think(self, computer: Player, view: ModeView, seat: int, rng: Random) -> Sliced[Move]:
        return self.thinking(str(computer.bot), view, seat, rng, computer.character or None)

    def pause(self, view: ModeView) -> int:
        return _PAUSES_MS.get(view.phase, _USUAL_PAUSE_MS)
