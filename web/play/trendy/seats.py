"""Round the table: each player's score and last card, whose turn it is, and the pile."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.trendy import Breakthrough, Card, View, preview
from web.play.trendy.cards import back, token
from web.play.trendy.words import card_name
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import badges_in_use, player
from web.words.text import listed, text


class _Seat(NamedTuple):
    seat: int
    name: str
    is_computer: bool
    is_to_play: bool
    score: int | None  # None while the piles are face down
    has_pile: bool
    gain: int  # from the card that is being tried
    last_card: Card | None
    open_hand: tuple[Card, ...] | None


def seats(
    view: View, computers: Collection[int], trying: Card | None = None, *, by_the_book: bool = False
) -> Markup:
    is_face_down = by_the_book and not view.history[-1].ending
    outcome = None if is_face_down else trying and preview(view, trying)
    gains = outcome.points if isinstance(outcome, Breakthrough) else (0,) * len(view.players)
    last_cards = {turn.seat: turn.card for turn in view.history[-1].turns[-len(view.players) :]}
    each = (
        _Seat(
            seat,
            name,
            is_computer=seat in computers,
            is_to_play=seat == view.turn,
            score=None if is_face_down else view.scores[seat],
            has_pile=bool(view.history[-1].points[seat]),
            gain=gains[seat],
            last_card=last_cards.get(seat),
            open_hand=view.hands[seat] if view.open_hands else None,
        )
        for seat, name in enumerate(view.players)
    )
    drawn = [_seat(seat, badges_in_use()) for seat in each]
    return tag(
        "div.trendy-rim",
        tag("ol.trendy-seats", drawn, aria_label=text("trendy.players")),
        _pile(view),
    )


def last_cards_warning(view: View) -> Child:
    """From the last lap of draws until the round ends."""
    if view.turn is None or view.pile > len(view.players):
        return None
    words = tag("span", text("trendy.last_cards", count=view.pile))
    return tag("p.trendy-warning", icon("clock"), words, class_=not view.pile and "is-urgent")


@lru_cache(maxsize=32)
def _seat(shown: _Seat, badges: object) -> Markup:
    robot = shown.is_computer and [icon("robot"), tag("span.unseen", text("trendy.computer"))]
    gain = text("trendy.gain", points=shown.gain)
    about = tag(
        "div.trendy-seat",
        player(shown.seat, shown.name, robot),
        _score(shown),
        bool(shown.gain) and tag("b.trendy-gain", gain, aria_hidden=True),
        _last_card(shown.last_card) if shown.open_hand is None else _open_hand(shown.open_hand),
        class_=shown.open_hand is not None and "is-open",
    )
    return tag("li", about, aria_current=shown.is_to_play or None)


def _score(shown: _Seat) -> Child:
    if shown.score is None:
        label = text("trendy.won.pile" if shown.has_pile else "trendy.won.no_pile")
        return tag("span.trendy-won", shown.has_pile and back(), role="img", aria_label=label)
    return [
        tag("b.trendy-score", shown.score, data_score=shown.seat, aria_hidden=True),
        tag("span.unseen", text("trendy.points", count=shown.score)),
    ]


def _open_hand(hand: tuple[Card, ...]) -> Markup:
    cards = sorted(hand)
    label = text("trendy.holds", count=len(cards), cards=listed(map(card_name, cards)))
    return tag("span.trendy-open", map(token, cards), role="img", aria_label=label)


def _last_card(card: Card | None) -> Markup:
    if card is None:
        return tag("span.trendy-last", tag("span", text("trendy.yet_to_play")))
    return tag(
        "span.trendy-last",
        tag("span", text("trendy.last_card")),
        token(card),
        tag("span.unseen", card_name(card)),
    )


def _pile(view: View) -> Markup:
    return tag(
        "p.trendy-pile",
        tag("span", back(), tag("b", view.pile), aria_hidden=True),
        tag("small", text("trendy.to_draw"), aria_hidden=True),
        tag("span.unseen", text("trendy.pile", count=view.pile)),
        class_=not view.pile and "is-empty",
    )
