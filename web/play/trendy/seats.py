"""Round the table: each player's face, pile and score, whose turn it is, and the cards to draw."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.trendy import Breakthrough, Card, Turn, View, preview
from web.plate.model import Expression
from web.play.show.faces import Faces
from web.play.show.pieces import counting_up, flying
from web.play.trendy.cards import card_back, card_face, small_card
from web.play.trendy.turn_show import TurnShow, expression_of, scored_so_far
from web.play.trendy.words import card_name
from web.ui.icons import icon
from web.ui.markup import Child, Markup, class_if_longer_than, tag
from web.ui.seats import badges_in_use
from web.words.text import listed, text

# Of all the names together, on a phone.
_LETTERS_IN_A_ROW = 36


class _Seat(NamedTuple):
    seat: int
    expression: Expression
    is_computer: bool
    is_to_play: bool
    score: int | None  # None while the piles are face down
    just_scored: int
    would_score: int  # from the card that is being tried
    top_of_pile: Card | None
    # Cards on their way to the pile, each with its place in the group that broke through.
    arriving: tuple[tuple[int, Card], ...]
    open_hand: tuple[Card, ...] | None


def seats(
    view: View,
    faces: Faces,
    computers: Collection[int],
    show: TurnShow | None,
    trying: Card | None,
    *,
    by_the_book: bool,
) -> Markup:
    nothing = Breakthrough((0,) * len(view.players), (), ())
    tried = trying and not by_the_book and preview(view, trying)
    tried = tried if isinstance(tried, Breakthrough) else nothing
    won = show.turn.outcome if show and isinstance(show.turn.outcome, Breakthrough) else nothing
    beat, turns = show and show.beat, view.history[-1].turns
    scores = scored_so_far(view, show).scores
    piles = won_cards(turns[:-1] if show and not show.is_told else turns, len(view.players))
    each = (
        _Seat(
            seat,
            expression_of(seat, show),
            is_computer=seat in computers,
            is_to_play=seat == view.turn,
            score=None if by_the_book else scores[seat],
            just_scored=won.points[seat] if beat == "count" else 0,
            would_score=tried.points[seat],
            top_of_pile=piles[seat][-1] if piles[seat] else None,
            arriving=tuple(
                (place, up.card)
                for place, up in enumerate(won.banked)
                if up.seat == seat and beat == "piles"
            ),
            open_hand=view.hands[seat] if view.open_hands else None,
        )
        for seat in range(len(view.players))
    )
    drawn = [_seat(seat, faces, badges_in_use()) for seat in each]
    width = class_if_longer_than(_LETTERS_IN_A_ROW // len(drawn), max(faces.names, key=len))
    return tag(
        "div.trendy-players",
        tag("ol.trendy-seats", drawn, class_=width, aria_label=text("trendy.players")),
        _draw_pile(view),
    )


def won_cards(turns: Collection[Turn], seat_count: int) -> list[list[Card]]:
    """Each seat's pile after these turns, from the bottom up."""
    piles: list[list[Card]] = [[] for _ in range(seat_count)]
    for turn in turns:
        if isinstance(turn.outcome, Breakthrough):
            for up in turn.outcome.banked:
                piles[up.seat].append(up.card)
    return piles


def last_cards_warning(view: View) -> Child:
    """From the last lap of draws until the round ends."""
    if view.turn is None or view.pile > len(view.players):
        return None
    words = tag("span", text("trendy.last_cards", count=view.pile))
    return tag("p.trendy-warning", icon("clock"), words, class_=not view.pile and "is-urgent")


@lru_cache(maxsize=32)
def _seat(shown: _Seat, faces: Faces, badges: object) -> Markup:
    robot = shown.is_computer and [icon("robot"), tag("span.unseen", text("trendy.computer"))]
    gain = text("trendy.gain", points=shown.would_score)
    about = tag(
        "div.trendy-seat",
        faces.face(shown.seat, shown.expression),
        tag("span.player", faces.name(shown.seat), robot),
        _pile(shown),
        _score(shown),
        bool(shown.would_score) and tag("b.trendy-gain", gain, aria_hidden=True),
        shown.open_hand is not None and _open_hand(shown.open_hand),
        class_=shown.open_hand is not None and "is-open",
        data_expression=shown.expression,
    )
    return tag("li", about, aria_current=shown.is_to_play or None)


def _pile(shown: _Seat) -> Markup:
    top = shown.top_of_pile
    arriving = (flying(f"won-{place}", card_face(card)) for place, card in shown.arriving)
    if shown.score is not None:
        return tag("span.trendy-won", tag("span", top and card_face(top)), arriving)
    label = text("trendy.won.pile" if top else "trendy.won.no_pile")
    pile = tag("span", top and card_back())
    return tag("span.trendy-won.is-face-down", pile, arriving, role="img", aria_label=label)


def _score(shown: _Seat) -> Child:
    if shown.score is None:
        return None
    number = counting_up(shown.score - shown.just_scored, shown.score, data_score=shown.seat)
    return [
        tag("b.trendy-score", number, aria_hidden=True),
        tag("span.unseen", text("trendy.points", count=shown.score)),
    ]


def _open_hand(hand: tuple[Card, ...]) -> Markup:
    cards = sorted(hand)
    label = text("trendy.holds", count=len(cards), cards=listed(map(card_name, cards)))
    return tag("span.trendy-open", map(small_card, cards), role="img", aria_label=label)


def _draw_pile(view: View) -> Markup:
    return tag(
        "p.trendy-pile",
        tag("span", card_back(), tag("b", view.pile), aria_hidden=True),
        tag("small", text("trendy.to_draw"), aria_hidden=True),
        tag("span.unseen", text("trendy.pile", count=view.pile)),
        class_=not view.pile and "is-empty",
    )
