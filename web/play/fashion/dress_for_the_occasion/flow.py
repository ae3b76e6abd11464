"""The flow of Dress for the Occasion: peek and draft, design, unveil, guess, reveal."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.fashion.dress_for_the_occasion import Move, View
from game.fashion.table import Phase
from game.fashion.themes import Theme
from web.play.context import GameContext
from web.play.curtain import Curtain
from web.play.fashion.drafting import Drafting
from web.play.fashion.dress_for_the_occasion import screens, shows
from web.play.fashion.dress_for_the_occasion.ballots import Ballots
from web.play.fashion.dress_for_the_occasion.first_look import FirstLook
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.pieces import pictures_to_prepare
from web.play.fashion.waiting import waiting_screen
from web.play.fashion.walk_on import walk_on_script
from web.play.results import Ending
from web.play.show.script import Script
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient
from web.ui.markup import Child
from web.words.text import text


class DressFlow:
    def __init__(
        self, client: FashionClient[View, Move], context: GameContext, curtain: Curtain
    ) -> None:
        self._client, self._effects, self._curtain = client, context.app, curtain
        self._context = context
        self._is_revealing = client.now.show.rounds_closed < len(client.view().history)
        self._drafting = Drafting(client, context, curtain.drop)
        self._first_look = FirstLook(client, context.app.device, curtain)
        self._ballots = Ballots(client, context.app, curtain)

    def update(self) -> None:
        self._ballots.update()

    def open_seat(self) -> int | None:
        return self._client.sole_viewer

    def is_designing(self) -> bool:
        is_due = self._client.view().phase is Phase.DESIGN and bool(self._client.movers)
        return is_due and self._first_look.next_seat() is None

    def screen(self) -> Screen | PassTo:
        table = self._client.view()
        if table.phase is Phase.DRAFT:
            return self._draft(table)
        if (seat := self._first_look.next_seat()) is not None:
            return self._first_look.screen(seat)
        if not self._client.movers:
            return waiting_screen(self._context, self._client, screens.while_waiting(table))
        return self._ballots.screen()

    def likely_next(self) -> Iterator[Child]:
        if not self.is_designing() and isinstance(passing := self.screen(), PassTo):
            lifted = Curtain()
            lifted.lift(passing.seat)
            behind = DressFlow(self._client, self._context, lifted)
            behind.update()
            yield cast(Screen, behind.screen()).body
        table = self._client.view()
        yield from pictures_to_prepare(table.hands, table.outfits)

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

    def script(self, step: int) -> Script | None:
        if self._is_revealing:
            return shows.after_the_round(self._client, self._context.game_id, step)
        table = self._client.view()
        looks = [screens.candidate(table, seat) for seat in table.designers if table.outfits]
        return walk_on_script(self._client, looks, step)

    def where(self) -> Words:
        number = self._client.now.show.rounds_closed + 1
        return text("fashion.round_of", number=number, count=self._client.view().rounds)

    def six_themes(self) -> Sequence[Theme]:
        table = self._client.view()
        return table.history[-1].themes if self._is_revealing else table.themes

    def is_secret(self, screen: str) -> bool:
        """The six are public, but not which of them a player cares about."""
        return not self._is_revealing and screen not in ("curtain", "unveiling", "waiting", "paper")

    def beside_curtain(self) -> Child:
        return screens.in_public(self._client.view())

    def line_up(self, number: int) -> Child:
        return screens.looks(self._client.view().players, self._client.view().history[number])

    def ending(self) -> Ending:
        return shows.ending(self._client.view())
