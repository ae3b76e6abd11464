"""One person's turn before they commit: the card that they are trying, and the coach's hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.trendy import Card, Play
from web.play.trendy.words import card_name, describe_preview, hint_reason
from web.runtime.effects import Effects
from web.runtime.intents import Key
from web.runtime.tasks import Tasks
from web.table.computers import random_source
from web.table.trendy import KIND, TrendyClient
from web.words.text import text

if TYPE_CHECKING:
    from game.trendy.coach import Hint


class CardChoice:
    """It is as secret as the hand, so it is never stored and goes when the curtain falls."""

    def __init__(
        self, effects: Effects, tasks: Tasks, client: TrendyClient, seat: int, game_id: str
    ) -> None:
        self._effects, self._client, self._game_id = effects, client, game_id
        self.seat, self._view = seat, client.view(seat)
        self._cards = sorted(self._view.hand)
        self._tasks = tasks
        self.picked: int | None = None  # a place in the sorted hand
        self.hint: Hint | None = None

    @property
    def card(self) -> Card | None:
        return None if self.picked is None else self._cards[self.picked]

    def pick(self, place: int) -> None:
        self.picked, by_the_book = place, self._client.now.options.by_the_book
        headline, detail = describe_preview(self._view, self._cards[place], by_the_book=by_the_book)
        self._effects.announce(text("trendy.preview.spoken", headline=headline, detail=detail))

    def key(self, key: Key) -> bool:
        if key.name == "Escape" and self.picked is not None:
            self.picked = None
            return True
        if not key.step or key.command:
            return False
        place = min(key.step, 0) if self.picked is None else self.picked + key.step
        self.pick(place % len(self._cards))
        self._effects.focus(f"#card-{self.picked}")
        return True

    def ask_coach(self) -> None:
        from game.trendy.coach import hint

        self.picked = None
        rng = random_source(self._game_id, KIND.stage(self._view, self.seat))
        self._tasks.work(hint(self._view, rng), self._take)

    def play(self) -> None:
        if self.card:
            self._client.submit(self.seat, Play(self.card))

    def throw(self, place: int) -> None:
        self.picked = place
        self.play()

    def _take(self, hint: Hint) -> None:
        self.hint = hint
        # A card that was picked while the coach was thinking stays picked.
        if self.picked is None:
            self.picked = self._cards.index(hint.card)
        reason = hint_reason(self._view.players, hint)
        self._effects.announce(text("coach.spoken", card=card_name(hint.card), reason=reason))
