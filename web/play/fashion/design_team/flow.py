"""The flow of Design Team: look away, plan, design, unveil, match, reveal.

The curtain is lifted for the whole team at once, and only stands between them and the Police.
"""

from collections.abc import Iterator, Sequence

from game.fashion.design_team import Match, Move, View
from game.fashion.table import Phase, handed_in
from game.fashion.themes import Theme
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.design_team import finale, screens, shows
from web.play.fashion.design_team.planning import Planning
from web.play.fashion.flow import Screen
from web.play.fashion.guessing import Guessing
from web.play.fashion.pieces import pictures_to_prepare
from web.play.fashion.waiting import waiting_screen
from web.play.fashion.walk_on import walk_on_script
from web.play.results import Ending
from web.play.show.script import Script
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.storage.seats import computers_in, is_alone
from web.table.fashion.mode import FashionClient
from web.ui.markup import Child
from web.words.text import text


class TeamFlow:
    def __init__(
        self, client: FashionClient[View, Move], context: GameContext, curtain: Curtain
    ) -> None:
        self._client, self._effects, self._curtain = client, context.app, curtain
        self._context, self._levels = context, computers_in(client.now.players)
        table = client.view()
        self._is_revealing = client.now.show.rounds_closed < len(table.history)
        self._planning, looks = Planning(client, context), screens.candidates(table)
        self._guessing = Guessing(client, context.app, table.police, looks, once_each=True)

    def update(self) -> None:
        if self._client.view().phase is Phase.PLAN:
            self._planning.update()
        if self._client.view().phase is Phase.MATCH and self._curtain.drop():
            self._effects.sound("nudge")

    def open_seat(self) -> int | None:
        if self._client.view().police in self._levels and self._client.sole_viewer is None:
            return next(iter(self._own_designers()), None)
        return self._client.sole_viewer

    def _own_designers(self) -> list[int]:
        return [seat for seat in self._client.view().designers if seat in self._client.seats]

    def is_designing(self) -> bool:
        return self._client.view().phase is Phase.DESIGN and bool(
            self._client.movers and self._curtain.lifted
        )

    def screen(self) -> Screen:
        table = self._client.view()
        if table.phase is Phase.PLAN and self._curtain.holder in table.designers:
            return Screen("plan", self._planning.draw(), seats=self._own_designers())
        if not self._client.movers:
            return waiting_screen(self._context, self._client, screens.while_waiting(table))
        if table.phase is Phase.MATCH:
            lead = "lead_alone" if is_alone(self._client.now.players) else "lead"
            body = self._guessing.draw("design_team.match", do(self.hand_in), lead=lead)
            return Screen("match", body, seats=[table.police])
        lift = do(self._curtain.lift, self._own_designers()[0])
        readers = [table.police, *self._own_designers()]
        return Screen("look-away", screens.look_away(table, lift), seats=readers)

    def likely_next(self) -> Iterator[Child]:
        for seat in self._own_designers():
            yield from pictures_to_prepare([self._client.view(seat).hands[seat]], ())
        table = self._client.view()
        yield from pictures_to_prepare((), (entry.outfit for entry in table.entries))

    def hand_in(self) -> None:
        self._client.submit(self._guessing.seat, Match(handed_in(self._guessing.letters)))

    def script(self, step: int) -> Script | None:
        if self._is_revealing:
            return shows.after_the_round(self._client, self._context.game_id, step)
        table = self._client.view()
        welcome = text("design_team.look_now", name=table.players[table.police])
        title = "" if table.police in self._levels else welcome
        return walk_on_script(self._client, screens.candidates(table), step, title)

    def where(self) -> Words:
        number = self._client.now.show.rounds_closed + 1
        return text("fashion.round_of", number=number, count=self._client.view().rounds)

    def six_themes(self) -> Sequence[Theme]:
        view = self._client.view(self._curtain.holder)
        return view.history[-1].themes if self._is_revealing else view.themes

    def is_secret(self, screen: str) -> bool:
        return not self._is_revealing and self._client.view().phase is not Phase.MATCH

    def beside_curtain(self) -> Child:
        return None

    def line_up(self, number: int) -> Child:
        return screens.looks(self._client.view(), self._client.view().history[number])

    def ending(self) -> Ending:
        return finale.ending(self._client.view())
