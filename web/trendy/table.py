"""The table: five groups, each with its count, its cards and whose they are."""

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
from web.markup import Child, Markup, tag
from web.seats import emblem, player
from web.text import text
from web.trendy.cards import crest, face
from web.trendy.motion import STILL, Motion, latest_turn
from web.trendy.words import designer_name, holdings


def table(
    view: View, *, trying: Card | None = None, motion: Motion = STILL, news: bool = False
) -> Markup:
    """`trying` is a card to preview. With `news`, a breakthrough's headline lies over the table."""
    turn = latest_turn(view)
    outcome = turn and turn.outcome
    return tag(
        "section.trendy-table",
        tag("ul", [_group(view, designer, trying, motion) for designer in DESIGNERS]),
        news and isinstance(outcome, Breakthrough) and _news(view, outcome),
        aria_label=text("trendy.table"),
        class_=motion.clears and "is-clearing",
        data_origin=motion.origin,
        data_from_hand=motion.from_hand,
    )


def _group(view: View, designer: int, trying: Card | None, motion: Motion) -> Markup:
    cards, turn = group(view.table, designer), latest_turn(view)
    is_latest = turn is not None and turn.card.designer == designer
    arrival = "arrives" if is_latest and motion.origin is not None else ""
    departed = _departed(view, designer) if motion.clears or motion.lingers else ()

    if trying and view.turn is not None and trying.designer == designer:
        fate = "is-doomed" if trying.is_out else ""
        lane = _lane(
            view, designer, (*cards, FaceUp(view.turn, trying)), "tried", f"is-tried {fate}"
        )
    elif trying and isinstance(preview(view, trying), Breakthrough):
        lane = _lane(view, designer, cards, "", "is-doomed")
    elif view.history[-1].ending is Ending.EMPTY_HANDS:
        lane = _lane(view, designer, cards, arrival, "is-doomed")
    elif motion.lingers:
        lane = _lane(view, designer, departed, arrival, "is-complete" if is_latest else "")
    else:
        lane = _lane(view, designer, cards, arrival)

    # What has just left is drawn once more, over the lane, and ends its animation unseen.
    is_banked = is_latest and turn is not None and not turn.card.is_out
    farewell = f"is-leaving {'is-complete' if is_banked else 'is-swept'}"
    return tag(
        "li.trendy-group",
        tag("p.unseen", _described(view, designer, cards)),
        lane,
        bool(departed) and motion.clears and _lane(view, designer, departed, arrival, farewell),
        class_=f"house-{designer}",
        data_group=designer,
    )


def _departed(view: View, designer: int) -> Table:
    """This designer's cards that the latest turn took off the table."""
    turn = latest_turn(view)
    if turn is None or isinstance(turn.outcome, Laid):
        return ()
    if isinstance(turn.outcome, Out):
        return group((*turn.outcome.removed, FaceUp(turn.seat, turn.card)), designer)
    return group(turn.outcome.banked + turn.outcome.discarded, designer)


def _lane(view: View, designer: int, cards: Table, newest: str, look: str = "") -> Markup:
    """A group as it is seen. `newest` is a class for its last card."""
    marks = [newest if place == len(cards) else "" for place in range(1, len(cards) + 1)]
    reached = sum(up.card.weight for up in cards)
    laid = (
        tag("li", tag("div", face(up.card), player(up.seat, view.players[up.seat])), class_=mark)
        for up, mark in zip(cards, marks, strict=True)
    )
    has_gone = _out_has_gone(view, designer)
    return tag(
        "div.trendy-lane",
        tag(
            "header",
            tag("span.trendy-designer", crest(), tag("span", designer_name(designer))),
            tag("b", text("trendy.count", count=reached, number=designer)),
        ),
        gauge(designer, cards, newest),
        tag("ol.trendy-laid", laid) if cards else tag("div.trendy-vacant", tag("span", crest())),
        tag(
            "footer",
            text("trendy.out_gone" if has_gone else "trendy.out_to_come"),
            class_=has_gone and "has-gone",
        ),
        class_=look,
        aria_hidden=True,
    )


def gauge(designer: int, cards: Table, newest: str = "") -> Markup:
    """One place for each step to a breakthrough, filled with the emblem of whoever took it."""
    places: list[Child] = []
    for place, up in enumerate(cards, 1):
        mark = newest if place == len(cards) else ""
        places += [tag("i", emblem(up.seat), class_=mark)] * up.card.weight
    places += [tag("i")] * (designer - len(places))
    return tag("div.trendy-gauge", places[:designer])


def _out_has_gone(view: View, designer: int) -> bool:
    out = Card(f"{designer}X")
    return any(turn.card is out for turn in view.history[-1].turns)


def _described(view: View, designer: int, cards: Table) -> str:
    return text(
        "trendy.group",
        name=designer_name(designer),
        count=sum(up.card.weight for up in cards),
        number=designer,
        shares=holdings(view, cards),
        out=text("trendy.out_gone" if _out_has_gone(view, designer) else "trendy.out_to_come"),
    )


def _news(view: View, outcome: Breakthrough) -> Markup:
    designer = outcome.banked[0].card.designer
    scorers = sorted(enumerate(outcome.points), key=lambda scorer: -scorer[1])
    shares = (
        tag("li", player(seat, view.players[seat]), tag("b", text("trendy.gain", points=points)))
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
