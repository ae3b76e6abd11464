"""Each moment at the table, as a function of what its audience may know."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.trendy import Card, View
from web.play.curtain import Curtain
from web.play.trendy.choosing import Choosing
from web.play.trendy.dock import dock, hand_face_down, hand_on_show, hand_to_play, own_hand, recap
from web.play.trendy.motion import STILL, Motion, latest_turn
from web.play.trendy.seats import last_cards_warning, seats
from web.play.trendy.table import table
from web.play.trendy.words import advice, card_mention, forecast, report, why_it_ended
from web.runtime.intents import Intent, do
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import text

# Up to this many letters, the curtain has room for the name twice in one row.
_SHORT_NAME = 11


class Board(NamedTuple):
    """All that lies on the table."""

    view: View
    computers: Collection[int]
    motion: Motion = STILL
    by_the_book: bool = False

    def above(self, near_side: Child, *, trying: Card | None = None, news: bool = True) -> Markup:
        return tag(
            "div.trendy-board",
            seats(self.view, self.computers, trying, by_the_book=self.by_the_book),
            table(
                self.view,
                trying=trying,
                motion=self.motion,
                news=news and not trying,
                by_the_book=self.by_the_book,
            ),
            last_cards_warning(self.view),
            near_side,
        )


def curtained(board: Board, curtain: Curtain, seat: int) -> Markup:
    view = board.view
    call = curtain.draw(seat, view.players[seat], text("trendy.curtain"))
    look = len(view.players[seat]) > _SHORT_NAME and "has-long-name"
    near_side = [call, recap(view, seat, by_the_book=board.by_the_book)]
    return board.above(
        tag("div.trendy-dock.is-curtained", near_side, class_=look, data_private=True)
    )


def turn(board: Board, choosing: Choosing, *, hints: bool, was_curtained: bool) -> Markup:
    """A curtain would have told what happened since this seat's last turn. Else this does."""
    view, seat, card = board.view, choosing.seat, choosing.card
    hint = choosing.hint if hints else None
    has_recap = not was_curtained and bool(view.history[-1].turns)
    words: Child = [
        tag("p", text("trendy.turn.prompt")),
        has_recap and recap(view, seat, by_the_book=board.by_the_book),
    ]
    if card:
        headline, detail = forecast(view, card, by_the_book=board.by_the_book)
        if hint and hint.card is card:
            detail = advice(view.players, hint)
        words = tag("p", tag("strong", headline), " ", detail)
    near_side = dock(
        text("trendy.turn.title", name=view.players[seat]),
        hand_to_play(view, choosing, hint.card if hint else None),
        words,
        hints and button(text("coach.ask"), do(choosing.ask_coach), symbol="bulb"),
        button(text("trendy.turn.play"), do(choosing.play), primary=True, disabled=card is None),
    )
    return board.above(near_side, trying=card, news=not was_curtained)


def drawn(board: Board, seat: int, pass_on: Intent) -> Markup:
    """The next seat is not lit up yet, or its player would be tempted to look."""
    view = replace(board.view, turn=seat)
    near_side = dock(
        text("trendy.drawn.title", name=view.players[seat]),
        own_hand(view, has_just_drawn=True),
        tag("p", text("trendy.drawn.card", card=card_mention(view.hand[-1]))),
        button(text("trendy.drawn.done"), pass_on, primary=True),
    )
    return board._replace(view=view).above(near_side, news=False)


def waiting(board: Board, seat: int, hurry: Child) -> Markup:
    view, last = board.view, latest_turn(board.view)
    name, open_hand = view.players[seat], view.hands[seat]
    if view.seat is not None:
        cards = own_hand(view, has_just_drawn=board.motion.from_hand)
    elif open_hand is not None:
        cards = hand_on_show(open_hand, text("trendy.hand_of", name=name), {})
    else:
        cards = hand_face_down(view.hand_sizes[seat])
    near_side = dock(
        text("trendy.waiting.title", name=name),
        cards,
        tag("p", report(view.players, last, by_the_book=board.by_the_book)) if last else None,
        hurry,
    )
    return board.above(near_side)


def round_over(board: Board, go_on: Intent, *, is_last: bool) -> Markup:
    onwards = text("show.finale.open" if is_last else "trendy.ending.scores")
    near_side = tag(
        "div.trendy-dock.is-over",
        tag("h1", text("trendy.ending.title", number=len(board.view.history))),
        tag("p", why_it_ended(board.view.history[-1])),
        button(onwards, go_on, primary=True),
    )
    return board.above(near_side)
