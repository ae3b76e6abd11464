"""The review's two screens: the whole game at a glance, and one turn with every hand open."""

from collections.abc import Sequence
from typing import Protocol

from game.trendy import View
from game.trendy.review import CostlyTurn
from web.play.trendy.cards import card_face
from web.play.trendy.chart import chart
from web.play.trendy.panel import hand_on_show, panel
from web.play.trendy.public_table import PublicTable
from web.play.trendy.words import card_mention, describe_turn, hint_reason, why_it_ended
from web.runtime.intents import do, on_text
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import button, icon_button, page_bar
from web.words.text import text


class ReviewControls(Protocol):
    def review(self) -> None: ...
    def show_results(self) -> None: ...
    def replay(self, index: int, turn: int | str) -> None: ...
    def step(self, by: int) -> None: ...


def overview(
    controls: ReviewControls,
    game: View,
    flagged: Sequence[CostlyTurn] | None,
    percent: int | None,
) -> Child:
    """`flagged` is None while the expert is still studying the game."""
    rounds = (
        button(
            text("trendy.sheet.round", number=index + 1),
            do(controls.replay, index, 0),
            kind="small",
        )
        for index in range(len(game.history))
    )
    if flagged is None:
        label = text("coach.review.studying")
        found: Child = tag("label", label, tag("progress", max=100, value=percent))
    else:
        found = [
            tag("p.hint", text("coach.review.found", count=len(flagged))),
            bool(flagged) and tag("ol", [_entry(controls, game, each) for each in flagged]),
        ]
    return [
        page_bar(text("coach.review.title"), back=do(controls.show_results)),
        tag(
            "div.play.trendy-overview",
            tag(
                "section",
                tag("h2", text("coach.review.race")),
                chart(game, [(each.round, each.turn) for each in flagged or ()]),
                tag("h2", text("coach.review.step_through")),
                tag("div.actions", rounds),
            ),
            tag("section.trendy-costly-turns", tag("h2", text("coach.review.thoughts")), found),
        ),
    ]


def _entry(controls: ReviewControls, game: View, costly: CostlyTurn) -> Markup:
    when = text("coach.review.when", round=costly.round + 1, turn=costly.turn + 1)
    cards = {"played": card_mention(costly.played), "better": card_mention(costly.hint.card)}
    entry = tag(
        "button",
        tag(
            "span",
            player(costly.seat, game.players[costly.seat]),
            tag("span.hint", when),
            tag("span", text("coach.review.instead", **cards), " ", _worth(costly)),
        ),
        card_face(costly.played),
        card_face(costly.hint.card),
        type="button",
        data_do=do(controls.replay, costly.round, costly.turn),
    )
    return tag("li", entry)


def _worth(costly: CostlyTurn) -> Words:
    if costly.gain > 1:
        return text("coach.review.gain", count=costly.gain)
    return text("coach.review.chance")


def caption(game: View, index: int, turn: int) -> Words:
    played = game.history[index]
    if turn < len(played.turns):
        return describe_turn(game.players, played.turns[turn])
    return why_it_ended(played)


def replay(
    controls: ReviewControls,
    game: View,
    table: PublicTable,
    costly: CostlyTurn | None,
) -> Child:
    """The position before a turn, with the card that was played shown as a preview."""
    position = table.view
    index, turn = len(position.history) - 1, len(position.history[-1].turns)
    turns = game.history[index].turns
    is_over = turn == len(turns)
    words: Child = tag("p", caption(game, index, turn))
    if costly:
        said = {
            "card": card_mention(costly.hint.card),
            "why": hint_reason(game.players, costly.hint),
        }
        words = tag("p.trendy-expert-says", text("coach.review.expert", **said))
    heading = text("coach.review.end")
    if not is_over:
        heading = text("coach.review.turn", number=turn + 1, name=game.players[turns[turn].seat])
    is_last = is_over and index + 1 == len(game.history)
    lower_panel = panel(
        heading,
        _movers_hand(game, position, costly),
        words,
        button(
            text("coach.review.earlier"), do(controls.step, -1), disabled=(index, turn) == (0, 0)
        ),
        button(text("coach.review.later"), do(controls.step, 1), primary=True, disabled=is_last),
    )
    slider = tag(
        "input",
        type="range",
        max=len(turns),
        value=turn,
        aria_label=text("coach.review.slider"),
        aria_valuetext=caption(game, index, turn),
        data_input=on_text(controls.replay, index),
    )
    bar = tag(
        "header.bar",
        icon_button("back", text("coach.review.back"), do(controls.review)),
        tag("p.bar-game", text("trendy.sheet.round", number=index + 1)),
        slider,
    )
    board = table.draw(lower_panel, trying=None if is_over else turns[turn].card)
    return [bar, tag("div.play", board)]


def _movers_hand(game: View, position: View, costly: CostlyTurn | None) -> Child:
    """At the round's end, the hand shown is what its last player had left."""
    turns, turn = game.history[len(position.history) - 1].turns, len(position.history[-1].turns)
    seat = turns[min(turn, len(turns) - 1)].seat
    hand = position.hands[seat] or ()
    flags = {}
    if turn < len(turns):
        flags[sorted(hand).index(turns[turn].card)] = text("coach.review.played")
    if costly:
        flags[sorted(hand).index(costly.hint.card)] = text("coach.review.experts")
    return hand_on_show(hand, text("trendy.hand_of", name=game.players[seat]), flags)
