"""The end of any game: who won, the standings, the awards, and what to do next."""

from collections.abc import Collection, Sequence
from typing import Protocol

from game.awards import awards
from web.play.awards import award_cards
from web.play.context import GameContext, ResultsSummary
from web.runtime.intents import do
from web.runtime.page import Scene
from web.runtime.phrase import Language, Phrase, Words, said
from web.runtime.requests import Go
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import button, icon_button
from web.words.text import listed, text


class _View(Protocol):
    @property
    def players(self) -> Sequence[str]: ...


def results(
    context: GameContext,
    view: _View,
    shown: ResultsSummary,
    summary: Child,
    *,
    feature: Child,
    more: Child,
) -> Scene:
    """`view` is the public one. `feature` is the large part, and `more` adds buttons."""
    host, headline = context.host, shown.headline
    kicker = tag(
        "div.results-kicker",
        host and icon_button("trophy", text("records.title"), do(Go, "records")),
        tag("p.kicker", text("common.results.kicker")),
        host and icon_button("share", text("common.results.share"), do(host.share, shown)),
    )
    body = [
        tag("div.confetti", [tag("i")] * 18, aria_hidden=True),
        tag(
            "section.results-summary",
            kicker,
            tag("h1", headline, class_=Phrase(_long_or_not, (headline,))),
            summary,
            tag(
                "div.actions",
                host and button(text("common.results.rematch"), host.rematch, primary=True),
                more,
                host and button(text("common.results.change"), host.change_setup),
                host and button(text("common.home"), do(Go), kind="quiet"),
            ),
            not host and tag("p.hint", text("link.guest.stay")),
        ),
        award_cards(view.players, awards(context.game, view)),
        tag("div.results-feature", feature),
    ]
    return Scene("results", body, classes="results")


def _long_or_not(language: Language, headline: Words) -> str:
    words = said(headline, language)
    return "long" if len(words) > 40 or max(map(len, words.split())) > 13 else ""


def winners_headline(names: Sequence[str], winners: Collection[int]) -> Words:
    who = listed(names[seat] for seat in sorted(winners))
    return text("common.results.wins", names=who, count=len(winners))


def standings(
    names: Sequence[str],
    scores: Sequence[int],
    winners: Collection[int],
    notes: Sequence[Words] = (),
) -> Markup:
    order = sorted(range(len(names)), key=lambda seat: (seat not in winners, -scores[seat]))
    crown = [icon("crown", solid=True), tag("span.unseen", text("common.results.winner"))]
    rows = (
        tag(
            "li",
            player(seat, names[seat]),
            seat in winners and crown,
            bool(notes) and tag("span.hint", notes[seat]),
            tag("strong.score", scores[seat], data_score=seat),
            class_=seat in winners and "winner",
        )
        for seat in order
    )
    return tag("ol.standings", rows)
