"""The table: five groups, and how a card that is tried or has just been played changes them."""

from game.trendy import (
    DESIGNERS,
    Breakthrough,
    Card,
    Ending,
    FaceUp,
    Laid,
    Out,
    View,
    group,
    preview,
)
from game.trendy.table import Table
from web.play.trendy.cards import face
from web.play.trendy.lane import Lane
from web.play.trendy.motion import STILL, Motion, latest_turn
from web.play.trendy.words import designer_name
from web.runtime.phrase import Words
from web.ui.markup import Markup, tag
from web.ui.seats import player
from web.words.text import text


def table(
    view: View,
    *,
    trying: Card | None = None,
    motion: Motion = STILL,
    news: bool = False,
    by_the_book: bool = False,
) -> Markup:
    """`trying` is a card to preview. With `news`, a breakthrough's headline lies over the table."""
    turn = latest_turn(view)
    headline = None
    if news and turn and isinstance(turn.outcome, Breakthrough):
        headline = _news(view, turn.outcome, by_the_book)
    outs_gone = {each.card.designer for each in view.history[-1].turns if each.card.is_out}
    lanes = (
        Lane(
            designer,
            group(view.table, designer),
            view.players,
            None if by_the_book else designer in outs_gone,
        )
        for designer in DESIGNERS
    )
    return tag(
        "section.trendy-table",
        tag(
            "ul",
            [_group(view, lane, trying, motion) for lane in lanes],
            class_=headline and "is-bare",
        ),
        headline,
        aria_label=text("trendy.table"),
        class_=motion.clears and "is-clearing",
        data_landing=True,
        data_origin=motion.origin,
        data_from_hand=motion.from_hand,
    )


def _group(view: View, lane: Lane, trying: Card | None, motion: Motion) -> Markup:
    turn = latest_turn(view)
    played = turn.card if turn and turn.card.designer == lane.designer else None
    is_arriving = played is not None and motion.origin is not None
    shown = lane._replace(newest="arrives" if is_arriving else "")
    before = shown._replace(
        cards=_departed(view, lane.designer),
        look="is-complete" if played and not played.is_out else "",
    )
    if trying:
        shown = _previewed(view, lane, trying)
    elif motion.lingers:
        shown = before
    elif view.history[-1].ending is Ending.EMPTY_HANDS:
        shown = shown._replace(look="is-doomed")

    # What has just left is drawn once more, over the lane, and ends its animation unseen.
    leaving = before._replace(look=f"is-leaving {before.look or 'is-swept'}")
    return tag(
        "li.trendy-group",
        lane.description(),
        shown.picture(),
        motion.clears and bool(leaving.cards) and leaving.picture(),
        class_=f"house-{lane.designer}{' is-in-front' if is_arriving else ''}",
    )


def _previewed(view: View, lane: Lane, card: Card) -> Lane:
    if card.designer == lane.designer and view.turn is not None:
        look = "is-tried is-doomed" if card.is_out else "is-tried"
        return lane._replace(
            cards=(*lane.cards, FaceUp(view.turn, card)), look=look, newest="tried"
        )
    is_swept = isinstance(preview(view, card), Breakthrough)
    return lane._replace(look="is-doomed") if is_swept else lane


def _departed(view: View, designer: int) -> Table:
    """This designer's cards that the latest turn took off the table."""
    turn = latest_turn(view)
    if turn is None or isinstance(turn.outcome, Laid):
        return ()
    if isinstance(turn.outcome, Out):
        return group((*turn.outcome.removed, FaceUp(turn.seat, turn.card)), designer)
    return group(turn.outcome.banked + turn.outcome.discarded, designer)


def _news(view: View, outcome: Breakthrough, by_the_book: bool) -> Markup:
    designer = outcome.banked[0].card.designer
    scorers = sorted(enumerate(outcome.points), key=lambda scorer: -scorer[1])

    def gain(points: int) -> Words:
        if by_the_book:
            return text("trendy.won.count", count=points // designer)
        return text("trendy.gain", points=points)

    shares = (
        tag("li", player(seat, view.players[seat]), tag("b", gain(points)))
        for seat, points in scorers
        if points
    )
    return tag(
        "div.trendy-news",
        tag("div.trendy-fan", map(face, sorted(up.card for up in outcome.banked))),
        tag(
            "div",
            tag("p.display", text("trendy.breaks_through", name=designer_name(designer))),
            tag("ul", shares),
        ),
        class_=f"house-{designer}",
    )
