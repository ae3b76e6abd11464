"""After the last round: the results, and the review that they lead to."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from game.awards import Award, awards
from game.trendy import State, View
from web.play.context import GameContext, ResultsSummary
from web.play.results import Ending, results
from web.play.trendy.chart import running_totals
from web.play.trendy.ending import ending
from web.play.trendy.public_table import PublicTable
from web.play.trendy.round_end import faces_at
from web.play.trendy.score_sheet import ScoresSoFar
from web.runtime.intents import Key, do
from web.runtime.page import Scene
from web.storage.seats import computers_in
from web.table.costly_turns import count_costly_turns
from web.table.trendy import READING, TrendyClient
from web.ui.markup import Child, tag
from web.ui.widgets import button
from web.words.text import text

if TYPE_CHECKING:
    from game.trendy.review import CostlyTurn


class AfterTheGame:
    def __init__(
        self, context: GameContext, client: TrendyClient, hindsight: Callable[[], State] | None
    ) -> None:
        """The review needs `hindsight`, which only the host has."""
        self._context, self._client, self._hindsight = context, client, hindsight
        self._costly_turns: tuple[CostlyTurn, ...] | None = None
        self._percent_studied: int | None = None
        self._is_counting, self._counting = False, context.app.tasks.group()
        self._positions = cache(self._round)

    @property
    def _is_reviewing(self) -> bool:
        return self._client.now.show.step == READING and self._hindsight is not None

    def update(self) -> None:
        """The records' count of costly turns gives way to the review, and then starts again."""
        if self._is_reviewing and self._percent_studied is None:
            self._percent_studied = 0
            self._context.app.tasks.work(self._studying(), self._conclude)
        should_count = self._hindsight is not None and not self._is_reviewing
        if should_count != self._is_counting:
            self._is_counting = should_count
            self._counting.cancel()
            if should_count:
                self._counting.work(count_costly_turns(self._context.app.store), lambda _: None)

    def scene(self) -> Scene:
        show, view = self._client.now.show, self._client.view()
        if not self._is_reviewing:
            return self.results()
        from web.play.trendy import review

        if show.replaying is None:
            return _scene(
                "review", review.overview(self, view, self._costly_turns, self._percent_studied)
            )
        index, turn = show.replaying
        costly = next(
            (t for t in self._costly_turns or () if (t.round, t.turn) == (index, turn)), None
        )
        position, computers = self._positions(index)[turn], computers_in(self._client.now.players)
        table = PublicTable(position, faces_at(self._client), computers)
        return _scene("replay", review.replay(self, view, table, costly))

    def ending(self) -> Ending:
        return ending(self._client.view(), faces_at(self._client))

    def results(self) -> Scene:
        view, won = self._client.view(), self.ending()
        more = [
            self._hindsight is not None and button(text("coach.review.open"), do(self.review)),
            len(view.history) > 1 and button(text("trendy.sheet.title"), do(self.show_scores)),
        ]
        to_share = ResultsSummary(won.headline, race=running_totals(view))
        scene = results(self._context, faces_at(self._client), won, self._awards, to_share, more)
        return scene._replace(classes=f"{scene.classes} trendy")

    @cached_property
    def _awards(self) -> tuple[Award, ...]:
        return awards(self._context.game, self._client.view())

    def show_scores(self) -> None:
        self._context.app.show_dialog(ScoresSoFar(self._client.view()))

    def _round(self, index: int) -> tuple[View, ...]:
        from game.trendy.review import positions

        assert self._hindsight
        return positions(self._hindsight(), index)

    def _studying(self) -> Generator[None, None, tuple[CostlyTurn, ...]]:
        from game.trendy.review import costly_turns

        assert self._hindsight
        everyone = range(len(players := self._client.now.players))
        seats = [seat for seat in everyone if not players[seat].bot] or everyone
        steps = costly_turns(self._hindsight(), seats)
        while True:
            try:
                percent = int(10 * next(steps)) * 10
            except StopIteration as finished:
                flagged: tuple[CostlyTurn, ...] = finished.value
                return flagged
            if percent != self._percent_studied:
                self._percent_studied = percent
                self._context.app.act()
            yield

    def _conclude(self, flagged: tuple[CostlyTurn, ...]) -> None:
        self._costly_turns = flagged
        self._context.app.announce(text("coach.review.found", count=len(flagged)))

    def review(self) -> None:
        self._client.show_step(READING)

    def show_results(self) -> None:
        self._client.show_step(0)

    def replay(self, index: int, turn: int | str) -> None:
        """The slider sends its turn as text."""
        self._client.show_step(READING, (index, int(turn)))

    def step(self, by: int) -> None:
        from web.play.trendy.review import caption

        view, replaying = self._client.view(), self._client.now.show.replaying
        stops = [(i, t) for i, each in enumerate(view.history) for t in range(len(each.turns) + 1)]
        if replaying and 0 <= (place := stops.index(replaying) + by) < len(stops):
            self.replay(*stops[place])
            self._context.app.announce(caption(view, *stops[place]))

    def key(self, key: Key) -> bool:
        is_used = bool(key.step) and self._is_reviewing and bool(self._client.now.show.replaying)
        if is_used:
            self.step(key.step)
        return is_used

    def back(self) -> bool:
        if was_reviewing := self._is_reviewing:
            self._client.show_step(READING if self._client.now.show.replaying else 0)
        return was_reviewing


def _scene(name: str, body: Child) -> Scene:
    return Scene(f"trendy-{name}", tag("div.trendy-review", body), classes="trendy")
