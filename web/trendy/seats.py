"""Round the table: each player's score and last card, whose turn it is, and the pile."""

from collections.abc import Collection

from game.trendy import Breakthrough, Card, Turn, View, preview
from web.icons import icon
from web.markup import Child, Markup, tag
from web.seats import player
from web.text import listed, text
from web.trendy.cards import back, token
from web.trendy.words import card_name


def seats(view: View, computers: Collection[int], trying: Card | None = None) -> Markup:
    outcome = trying and preview(view, trying)
    gains = outcome.points if isinstance(outcome, Breakthrough) else (0,) * len(view.players)
    last_turns = {turn.seat: turn for turn in view.history[-1].turns[-len(view.players) :]}
    each = (
        _seat(view, seat, seat in computers, gains[seat], last_turns.get(seat))
        for seat in range(len(view.players))
    )
    return tag(
        "div.trendy-rim",
        tag("ol.trendy-seats", each, aria_label=text("trendy.players")),
        _pile(view),
    )


def last_cards_warning(view: View) -> Child:
    """From the last lap of draws until the round ends."""
    if view.turn is None or view.pile > len(view.players):
        return None
    words = tag("span", text("trendy.last_cards", count=view.pile))
    return tag("p.trendy-warning", icon("clock"), words, class_=not view.pile and "is-urgent")


def _seat(view: View, seat: int, is_computer: bool, gain: int, last: Turn | None) -> Markup:
    robot = is_computer and [icon("robot"), tag("span.unseen", text("trendy.computer"))]
    score, hand = view.scores[seat], view.hands[seat]
    about = tag(
        "div.trendy-seat",
        player(seat, view.players[seat], robot),
        tag("b.trendy-score", score, data_score=seat, aria_hidden=True),
        tag("span.unseen", text("trendy.points", count=score)),
        bool(gain) and tag("b.trendy-gain", text("trendy.gain", points=gain), aria_hidden=True),
        _open_hand(hand) if view.open_hands and hand is not None else _last_play(last),
    )
    return tag("li", about, aria_current=seat == view.turn or None)


def _open_hand(hand: tuple[Card, ...]) -> Markup:
    cards = sorted(hand)
    label = text("trendy.holds", count=len(cards), cards=listed(map(card_name, cards)))
    return tag("span.trendy-open", map(token, cards), role="img", aria_label=label)


def _last_play(turn: Turn | None) -> Markup:
    if turn is None:
        return tag("span.trendy-last", tag("span", text("trendy.yet_to_play")))
    return tag(
        "span.trendy-last",
        tag("span", text("trendy.last_card")),
        token(turn.card),
        tag("span.unseen", card_name(turn.card)),
    )


def _pile(view: View) -> Markup:
    return tag(
        "p.trendy-pile",
        tag("span", back(), tag("b", view.pile), aria_hidden=True),
        tag("small", text("trendy.to_draw"), aria_hidden=True),
        tag("span.unseen", text("trendy.pile", count=view.pile)),
        class_=not view.pile and "is-empty",
    )
