"""The flow of Dress for the Occasion: peek and draft, design, unveil, guess, reveal."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.fashion.dress_for_the_occasion import Move, View
from game.fashion.table import Phase
from game.fashion.themes import Theme
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.drafting import Drafting
from web.play.fashion.dress_for_the_occasion import screens
from web.play.fashion.dress_for_the_occasion.ballots import Ballots
from web.play.fashion.dress_for_the_occasion.first_look import FirstLook
from web.play.fashion.flow import PassTo, Screen, tell_outcome
from web.play.fashion.pieces import stock
from web.play.fashion.unveiling import Unveiling
from web.play.fashion.waiting import waiting_screen
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.storage.looks import Guessed
from web.storage.seats import computers_in
from web.table.fashion.mode import FashionClient
from web.ui.markup import Child
from web.words.text import text


class DressFlow:
    def __init__(
        self, client: FashionClient[View, Move], context: GameContext, curtain: Curtain
    ) -> None:
        self._client, self._effects, self._curtain = client, context.app, curtain
        self._context, self._levels = context, computers_in(client.now.players)
        self._is_revealing = client.now.show.rounds_closed < len(client.view().history)
        self._drafting = Drafting(client, context, curtain.drop)
        self._first_look = FirstLook(client, context.app.device, curtain)
        self._ballots, table = Ballots(client, context.app, curtain), client.view()
        looks = [screens.candidate(table, seat) for seat in table.designers if table.outfits]
        self._unveiling = Unveiling(client, looks)

    def update(self) -> None:
        self._ballots.update()

    def open_seat(self) -> int | None:
        return self._client.sole_viewer

    def is_designing(self) -> bool:
        is_due = self._client.view().phase is Phase.DESIGN and bool(self._client.movers)
        return is_due and self._first_look.next_seat() is None

    def screen(self) -> Screen | PassTo:
        table = self._client.view()
        if self._is_revealing:
            return self._reveal(table, self.revealed())
        if table.phase is Phase.DRAFT:
            return self._draft(table)
        if (seat := self._first_look.next_seat()) is not None:
            return self._first_look.screen(seat)
        if self._unveiling.is_on:
            return self._unveiling.screen()
        if not self._client.movers:
            return waiting_screen(self._context, self._client, screens.meanwhile(table))
        return self._ballots.screen()

    def likely_next(self) -> Iterator[Child]:
        table, step = self._client.view(), self.revealed()
        if self._is_revealing and step <= len(table.players):
            yield self._reveal(table, step + 1).body
        yield from stock(table.themes, table.hands, table.outfits)
        if not self.is_designing() and isinstance(passing := self.screen(), PassTo):
            lifted = Curtain()
            lifted.lift(passing.seat)
            behind = DressFlow(self._client, self._context, lifted)
            behind.update()
            yield cast(Screen, behind.screen()).body

    def _draft(self, table: View) -> Screen | PassTo:
        draft, picks = table.draft, str(len(table.draft.picks))
        is_first_pick = draft.turn in self._client.seats and not draft.templates(draft.turn)
        if is_first_pick and draft.turn not in self._curtain.lifted:
            return PassTo(draft.turn, text("dress_for_the_occasion.curtain.peek"))
        holder = self._curtain.holder
        secret = holder is not None and screens.secret_theme(self._client.view(holder))
        reminder = "" if secret else text("dress_for_the_occasion.lay_it_flat")
        body = self._drafting.draw(table.hands, draft, secret, reminder)
        return Screen(
            "peek" if is_first_pick else "draft", body, picks, self._drafting.picker(draft)
        )

    def _reveal(self, table: View, step: int) -> Screen:
        go_on = do(self._client.show_step, step + 1)
        if step == 0:
            body = screens.gather(table, go_on, is_for_everyone=self._client.sole_viewer is None)
            return Screen("gather", body)
        if step <= len(table.players):
            return Screen("reveal", screens.reveal(table, step, self._levels, go_on), str(step))
        return Screen("round", screens.round_scores(table, do(self._client.close_round)))

    def tell_of_step(self) -> None:
        table, step = self._client.view(), self.revealed()
        self._unveiling.tell_of_step(self._effects)
        if self._is_revealing and 1 <= step <= len(table.players):
            past = table.history[-1]
            designer = past.looks[step - 1].designer
            upshot = screens.upshot(table.players, past, designer)
            tell_outcome(self._effects, upshot, is_right=bool(past.guessed_by(designer)))

    def where(self) -> Words:
        number = self._client.now.show.rounds_closed + 1
        return text("fashion.round_of", number=number, count=self._client.view().rounds)

    def six_themes(self) -> Sequence[Theme]:
        table = self._client.view()
        return table.history[-1].themes if self._is_revealing else table.themes

    def beside_curtain(self) -> Child:
        return screens.in_public(self._client.view())

    def revealed(self) -> int:
        return self._client.now.show.step

    def results_of(self, number: int) -> list[Guessed]:
        return screens.results(self._client.view().history[number])

    def line_up(self, number: int) -> Child:
        return screens.looks(self._client.view().players, self._client.view().history[number])

    def verdict(self) -> tuple[Words, Child]:
        return screens.verdict(self._client.view())
