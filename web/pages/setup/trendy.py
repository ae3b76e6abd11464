"""The options of a game of Trendy."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import Literal

from game.trendy.state import TARGET
from web.context import AppContext
from web.pages.setup.faces import model_in_seat
from web.pages.setup.form import Choices
from web.runtime.intents import do
from web.storage.players import roster_in
from web.storage.seats import Player
from web.table.opening import deal
from web.table.seating import badges_for
from web.table.trendy import ROUND_COUNTS, TrendyOptions
from web.ui.markup import Child
from web.ui.widgets import options, switch
from web.words.text import text

_LENGTHS: tuple[Literal["single", "fixed", "target"], ...] = ("single", "fixed", "target")
# Rough figures, for the estimate of a game's length.
_TURNS_A_ROUND = 50
_POINTS_A_ROUND = 130
_SECONDS_A_PERSON, _SECONDS_A_COMPUTER = 8, 2


class TrendyForm:
    options = TrendyOptions

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def usual(self, players: tuple[Player, ...]) -> TrendyOptions:
        return TrendyOptions()

    def draw(
        self,
        chosen: TrendyOptions,
        players: tuple[Player, ...],
        choose: Callable[[TrendyOptions], object],
        resize: Callable[[int], object],
    ) -> Choices:
        def switched(option: str, is_on: bool, then: TrendyOptions) -> Child:
            label, hint = text(f"trendy.setup.{option}"), text(f"trendy.setup.about_{option}")
            return switch(label, do(choose, then), is_on, hint=hint)

        seats, is_fixed = len(players), chosen.length == "fixed"
        lengths = (
            (
                text(f"trendy.setup.{each}"),
                do(choose, replace(chosen, length=each)),
                each == chosen.length,
            )
            for each in _LENGTHS
        )
        counts = (
            (
                n,
                do(choose, replace(chosen, rounds=None if n == seats else n)),
                n == chosen.rounds_for(seats),
            )
            for n in ROUND_COUNTS
        )
        about = text(f"trendy.setup.about_{chosen.length}")
        styles = (
            (text(f"trendy.setup.{style}"), do(choose, then), then == chosen)
            for style, then in {
                "with_help": replace(chosen, by_the_book=False),
                "by_the_book": replace(chosen, by_the_book=True),
            }.items()
        )
        style = "by_the_book" if chosen.by_the_book else "with_help"
        in_view = [
            options(text("trendy.setup.style"), styles, hint=text(f"trendy.setup.about_{style}")),
            options(text("trendy.setup.length"), lengths, hint="" if is_fixed else about),
            is_fixed and options(text("trendy.setup.rounds"), counts, hint=about),
        ]
        is_open = chosen.open_hands
        folded = [
            switched("open_hands", is_open, replace(chosen, open_hands=not is_open)),
            not chosen.by_the_book
            and switched("hints", chosen.hints, replace(chosen, hints=not chosen.hints)),
        ]
        return Choices(in_view, folded, [text("trendy.setup.open_hands")] * is_open)

    def minutes(self, chosen: TrendyOptions, players: tuple[Player, ...]) -> int:
        seats = len(players)
        rounds = chosen.rounds_for(seats) or ceil(TARGET * seats / _POINTS_A_ROUND)
        lap = sum(_SECONDS_A_COMPUTER if player.bot else _SECONDS_A_PERSON for player in players)
        minutes = rounds * _TURNS_A_ROUND * lap / seats / 60
        return ceil(minutes) if minutes < 10 else 5 * round(minutes / 5)

    def without_seat(self, chosen: TrendyOptions, seat: int) -> TrendyOptions:
        return chosen

    def as_entered(self, chosen: TrendyOptions, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return players

    def deal(self, chosen: TrendyOptions, players: tuple[Player, ...]) -> str:
        roster = roster_in(self._app.store)
        seats = zip(players, badges_for(roster, players), strict=True)
        chosen = replace(chosen, models=tuple(model_in_seat(roster, *each) for each in seats))
        rules = {"rounds": chosen.rounds_for(len(players)), "open_hands": chosen.open_hands}
        return deal(self._app.store, self._app.device, "trendy", players, chosen, **rules)
