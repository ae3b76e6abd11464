"""Giving each outfit a letter: the players' ballots, and the Police's matching."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Never

from game.fashion.outfit import Outfit
from game.fashion.themes import LETTERS, lettered
from web.plate.describe import describe_outfit
from web.plate.pictures import outfit_picture
from web.play.fashion.pieces import (
    footer,
    forward_button,
    full_size_outfit,
    heading,
    line_up,
    plate,
)
from web.play.fashion.themes import letter_badge, theme_face, theme_name, theme_words
from web.runtime.effects import Effects
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.table.fashion.mode import FashionClient, FashionView
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import choice
from web.words.text import text


class Candidate(NamedTuple):
    """An outfit to be guessed, with the words and the badge that stand for it."""

    outfit: Outfit
    name: Words
    badge: Child


class Guessing:
    """One seat's ballot. Its `own` letter is ruled out, if the screen may show which that is."""

    def __init__(
        self,
        client: FashionClient[FashionView, Never],
        effects: Effects,
        seat: int,
        candidates: Sequence[Candidate],
        *,
        own: str | None = None,
        once_each: bool = False,
    ) -> None:
        self._client, self._effects = client, effects
        self.seat, self._candidates, self.own = seat, candidates, own
        self._once_each = once_each
        self._themes = client.view().themes
        self._looking_at: int | None = None

    @property
    def letters(self) -> tuple[str | None, ...]:
        return self._client.work(self.seat).letters or (None,) * len(self._candidates)

    @property
    def _current(self) -> int:
        """The outfit that was asked for, else the first with no letter."""
        if self._looking_at is not None:
            return self._looking_at
        return self.letters.index(None) if None in self.letters else 0

    def _keep(self, letters: Sequence[str | None]) -> None:
        work = self._client.work(self.seat)
        self._client.keep(self.seat, replace(work, letters=tuple(letters)))

    def look_at(self, place: int) -> None:
        self._looking_at = place
        self._describe()

    def mark(self, place: int, letter: str) -> None:
        """And go on to the next outfit that has no letter."""
        letters = [None if self._once_each and given == letter else given for given in self.letters]
        letters[place] = letter
        self._keep(letters)
        self._looking_at = None if None in letters else place
        # The letter is not spoken, since the table may be listening.
        if self._current != place:
            self._describe()

    def _describe(self) -> None:
        candidate = self._candidates[self._current]
        looks = describe_outfit(candidate.outfit, detailed=True)
        said = text("fashion.guess.described", outfit=candidate.name, description=looks)
        self._effects.announce(said)

    def draw(self, area: str, hand_in: Intent, *, lead: str = "lead", back: Child = None) -> Child:
        """`area` has the `title`, the `lead`, and the words for its button."""
        candidate, name = self._candidates[self._current], self._client.view().players[self.seat]
        themes = map(self._theme, LETTERS)
        return tag(
            "div.guessing",
            heading(text(f"{area}.title", name=name), text(f"{area}.{lead}")),
            full_size_outfit(
                plate(candidate.outfit, detailed=True, blinks=True), f"guess-{self._current}"
            ),
            tag("h2", candidate.badge, tag("span", candidate.name), id="guessing-for"),
            tag("div.themes", themes, role="group", aria_labelledby="guessing-for"),
            line_up([self._candidate(place) for place in range(len(self._candidates))]),
            footer(
                back,
                forward_button(text(f"{area}.seal"), hand_in, ready=None not in self.letters),
            ),
            class_=len(self._candidates) <= 2 and "few",
        )

    def _theme(self, letter: str) -> Markup:
        given = zip(self._candidates, self.letters, strict=True)
        badges = [candidate.badge for candidate, guess in given if guess == letter]
        return choice(
            theme_face(lettered(self._themes, letter), letter),
            letter == self.own and tag("span.own-theme", text("fashion.guess.own")),
            tag("span.corner", badges, aria_hidden=True),
            action=do(self.mark, self._current, letter),
            chosen=self.letters[self._current] == letter,
            class_="theme-card",
            disabled=letter == self.own,
        )

    def _candidate(self, place: int) -> Markup:
        candidate, letter = self._candidates[place], self.letters[place]
        label, guess = text("fashion.guess.blank", outfit=candidate.name), None
        if letter:
            theme = lettered(self._themes, letter)
            said = {"outfit": candidate.name, "letter": letter, "theme": theme_name(theme)}
            label, guess = text("fashion.guess.marked", **said), theme_words(theme)
        who = tag("span.player", tag("span.player-name", candidate.name))
        return choice(
            tag("span.unseen", label),
            outfit_picture(candidate.outfit),
            tag("span.corner", candidate.badge, letter_badge(letter or "?"), aria_hidden=True),
            tag("span.caption", who, guess, aria_hidden=True),
            action=do(self.look_at, place),
            chosen=place == self._current,
            class_="candidate" if letter else "candidate blank",
        )
