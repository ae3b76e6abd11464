"""The guesses of the people at this screen: behind the curtain, or written down and typed in."""

from game.fashion.dress_for_the_occasion import Guess, Move, View
from web.play.curtain import Curtain
from web.play.fashion.dress_for_the_occasion import screens
from web.play.fashion.flow import PassTo, Screen
from web.play.fashion.guessing import Guessing
from web.play.frame import bar_tool
from web.runtime.effects import Effects
from web.runtime.intents import do
from web.table.fashion.mode import FashionClient
from web.words.text import text


class Ballots:
    def __init__(
        self, client: FashionClient[View, Move], effects: Effects, curtain: Curtain
    ) -> None:
        self._client, self._effects, self._curtain = client, effects, curtain
        self._guessing: Guessing | None = None

    @property
    def _is_on_paper(self) -> bool:
        """Someone who has a screen to themselves is quicker without."""
        return self._client.now.options.on_paper and len(self._client.seats) > 1

    @property
    def _entering_step(self) -> int:
        """The show goes on past the runway: a step to write, and one to enter what was written."""
        return len(self._client.view().outfits) + 2

    def _still_guessing_elsewhere(self) -> list[int]:
        """Guesses entered in the open would help them. A computer sees no screen."""
        now = self._client.now
        return sorted(s for s in now.awaiting - self._client.movers if not now.players[s].bot)

    def _next_guesser(self) -> int:
        """Whoever has begun, else the first in the order of play."""
        client = self._client
        waiting = [seat for seat in client.view().designers if seat in client.movers]
        return next((seat for seat in waiting if client.work(seat).letters), waiting[0])

    def _guesser_on_show(self) -> int | None:
        if not self._is_on_paper:
            return self._curtain.holder if self._curtain.holder in self._client.movers else None
        is_written = self._client.now.show.step == self._entering_step
        is_open = is_written and self._client.movers and not self._still_guessing_elsewhere()
        return self._next_guesser() if is_open else None

    def update(self) -> None:
        seat = self._guesser_on_show()
        if seat is None or not self._client.view().outfits:
            self._guessing = None
            return
        own = None if self._is_on_paper else self._client.view(seat).letter
        if not self._guessing or (self._guessing.seat, self._guessing.own) != (seat, own):
            table = self._client.view()
            others = [screens.candidate(table, n) for n in range(len(table.players)) if n != seat]
            self._guessing = Guessing(self._client, self._effects, seat, others, own=own)

    def screen(self) -> Screen | PassTo:
        if guessing := self._guessing:
            name, hand_in = (
                "enter" if self._is_on_paper else "guess",
                do(self.hand_in, guessing.seat),
            )
            back = self._is_on_paper and bar_tool(
                text("dress_for_the_occasion.enter.back"),
                do(self._client.show_step, self._entering_step - 1),
                "back",
            )
            body = guessing.draw(f"dress_for_the_occasion.{name}", hand_in, back=back)
            return Screen(name, body, str(guessing.seat), [guessing.seat])
        if not self._is_on_paper:
            return PassTo(self._next_guesser(), text("dress_for_the_occasion.curtain.guess"))
        enter = do(self._client.show_step, self._entering_step)
        body = screens.paper(self._client.view(), self._still_guessing_elsewhere(), enter)
        return Screen("paper", body)

    def hand_in(self, seat: int) -> None:
        client = self._client
        letters = client.work(seat).letters
        client.submit(seat, Guess((*letters[:seat], None, *letters[seat:]), self._is_on_paper))
        self._curtain.drop()
        self._effects.announce(
            text("dress_for_the_occasion.guess.sealed", name=client.view().players[seat])
        )
