"""Each moment at the table, as a function of what its audience may know."""

from dataclasses import replace

from web.play.curtain import Curtain
from web.play.trendy.card_choice import CardChoice
from web.play.trendy.panel import hand_face_down, hand_on_show, hand_to_play, own_hand, panel, recap
from web.play.trendy.public_table import PublicTable
from web.play.trendy.turn_show import latest_turn
from web.play.trendy.words import (
    card_mention,
    describe_preview,
    describe_turn,
    hint_reason,
    why_it_ended,
)
from web.runtime.intents import Intent, do
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import text

# Up to this many letters, the curtain has room for the name twice in one row.
_SHORT_NAME = 11


def curtained(table: PublicTable, curtain: Curtain, seat: int) -> Markup:
    view = table.view
    call = curtain.draw(seat, view.players[seat], text("trendy.curtain"))
    look = len(view.players[seat]) > _SHORT_NAME and "has-long-name"
    lower_panel = [call, recap(table, seat)]
    return table.draw(
        tag("div.trendy-panel.is-curtained", lower_panel, class_=look, data_private=True)
    )


def turn(table: PublicTable, choice: CardChoice, *, hints: bool, was_curtained: bool) -> Markup:
    """A curtain would have told what happened since this seat's last turn. Else this does."""
    view, seat, card = table.view, choice.seat, choice.card
    hint = choice.hint if hints else None
    has_recap = not was_curtained and bool(view.history[-1].turns)
    words: Child = [
        tag("p", text("trendy.turn.prompt")),
        has_recap and recap(table, seat),
    ]
    if card:
        headline, detail = describe_preview(view, card, by_the_book=table.by_the_book)
        if hint and hint.card is card:
            detail = hint_reason(view.players, hint)
        words = tag("p", tag("strong", headline), " ", detail)
    lower_panel = panel(
        text("trendy.turn.title", name=view.players[seat]),
        hand_to_play(view, choice, hint.card if hint else None),
        words,
        hints and button(text("coach.ask"), do(choice.ask_coach), symbol="bulb"),
        button(text("trendy.turn.play"), do(choice.play), primary=True, disabled=card is None),
    )
    return table.draw(lower_panel, trying=card)


def drawn(table: PublicTable, seat: int, pass_on: Intent) -> Markup:
    """The next seat is not lit up yet, or its player would be tempted to look."""
    view = replace(table.view, turn=seat)
    lower_panel = panel(
        text("trendy.drawn.title", name=view.players[seat]),
        own_hand(view, has_just_drawn=True),
        tag("p", text("trendy.drawn.card", card=card_mention(view.hand[-1]))),
        button(text("trendy.drawn.done"), pass_on, primary=True),
    )
    return table._replace(view=view).draw(lower_panel)


def waiting(table: PublicTable, seat: int, hurry: Child) -> Markup:
    view, last = table.view, table.is_latest_turn_told and latest_turn(table.view)
    name, open_hand = view.players[seat], view.hands[seat]
    if view.seat is not None:
        origin = table.show.origin if table.show else None
        cards = own_hand(view, has_just_drawn=bool(origin and origin.is_hand))
    elif open_hand is not None:
        cards = hand_on_show(open_hand, text("trendy.hand_of", name=name), {})
    else:
        cards = hand_face_down(view.hand_sizes[seat])
    lower_panel = panel(
        text("trendy.waiting.title", name=name),
        cards,
        tag("p", describe_turn(view.players, last, by_the_book=table.by_the_book))
        if last
        else None,
        hurry,
    )
    return table.draw(lower_panel)


def round_over(table: PublicTable, go_on: Intent, *, is_last: bool) -> Markup:
    onwards = text("show.finale.open" if is_last else "trendy.ending.scores")
    lower_panel = tag(
        "div.trendy-panel.is-over",
        tag("h1", text("trendy.ending.title", number=len(table.view.history))),
        tag("p", why_it_ended(table.view.history[-1])),
        table.show and table.show.playback.way_on(onwards, go_on),
        class_=not table.is_latest_turn_told and "is-untold",
    )
    return table.draw(lower_panel)
