"""Finished games, the newest first. One that is still whole opens its results again."""

from collections.abc import Sequence

from web.context import AppContext
from web.pages.result_words import headline_of, names_in
from web.runtime.intents import do
from web.runtime.requests import Go
from web.storage.players import Roster
from web.storage.records import KEPT_WHOLE, Result, is_whole
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import calendar_day, text

_AT_A_TIME = 12


class GameList:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._shown = _AT_A_TIME

    def draw(self, results: Sequence[Result], roster: Roster) -> Markup:
        rows = (self._row(each, roster, place) for place, each in enumerate(results[: self._shown]))
        # More each time, so that the oldest of thousands is a few taps away.
        more = button(text("records.older"), do(self.show, 2 * self._shown), kind="small")
        return tag(
            "section.game-list",
            tag("h2", text("records.finished", count=len(results))),
            tag("ol", rows),
            len(results) > self._shown and more,
            tag("p.hint", text("records.kept_whole", most=KEPT_WHOLE)),
        )

    def show(self, count: int) -> None:
        self._app.focus(f"#result-{self._shown}")
        self._shown = count

    def _row(self, result: Result, roster: Roster, place: int) -> Markup:
        names, scores = names_in(result, roster), result.scores
        order = sorted(
            range(len(names)), key=lambda s: (s not in result.winners, -(scores[s] or 0))
        )
        sitters = (
            tag(
                "span",
                result.is_computer(seat) and _robot(),
                tag("bdi", names[seat]),
                " ",
                result.winners and tag("b", scores[seat]),
                " ",
            )
            for seat in order
        )
        words = tag(
            "span.result-words",
            tag("span.kicker", text(f"games.{result.game}.name")),
            tag("span.hint", calendar_day(result.at)),
            tag("strong.display", headline_of(result, roster)),
            tag("span.result-scores", sitters),
        )
        if not is_whole(self._app.store, result.id):
            return tag("li", tag("div.result", words, id=f"result-{place}", tabindex=-1))
        opening = do(Go, f"game/{result.id}")
        row = tag(
            "button.result",
            words,
            icon("next"),
            type="button",
            id=f"result-{place}",
            data_do=opening,
        )
        return tag("li", row)


def _robot() -> Markup:
    return tag(
        "span.result-robot", icon("robot"), role="img", aria_label=text("records.a_computer")
    )
