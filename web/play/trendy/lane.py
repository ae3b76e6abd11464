"""One designer's group as it is seen: its count, its gauge, and its cards with their owners."""

from functools import lru_cache
from typing import NamedTuple

from game.trendy import count
from game.trendy.table import Table
from web.play.trendy.cards import crest, face
from web.play.trendy.words import designer_name, holdings
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.seats import badges_in_use, emblem, player
from web.words.text import sentences, text


class Lane(NamedTuple):
    designer: int
    cards: Table
    names: tuple[str, ...]
    out_has_gone: bool | None  # None if the players must remember for themselves
    look: str = ""  # classes for the lane
    newest: str = ""  # a class for its last card

    def picture(self) -> Markup:
        return _picture(self, badges_in_use())

    def description(self) -> Markup:
        return _description(self)


# A turn changes one lane at most, as a rule, so the others are not drawn again.
@lru_cache(maxsize=64)
def _picture(lane: Lane, badges: object) -> Markup:
    designer, cards = lane.designer, lane.cards
    reached = 0 if cards and cards[-1].card.is_out else min(designer, count(cards, designer))
    laid = (
        tag(
            "li",
            tag("div", face(up.card), player(up.seat, lane.names[up.seat])),
            class_=place == len(cards) and lane.newest,
        )
        for place, up in enumerate(cards, 1)
    )
    heading = tag(
        "header",
        tag("span.trendy-designer", crest(designer), tag("span", designer_name(designer))),
        tag("b", text("trendy.count", count=reached, number=designer)),
    )
    return tag(
        "div.trendy-lane",
        heading,
        gauge(designer, cards, lane.newest),
        tag("ol.trendy-laid", laid, class_=len(cards) > 4 and "is-crowded")
        if cards
        else tag("div.trendy-vacant", crest(designer)),
        lane.out_has_gone is not None
        and tag("footer", _about_the_out(lane), class_=lane.out_has_gone and "has-gone"),
        class_=lane.look,
        aria_hidden=True,
    )


@lru_cache(maxsize=64)
def _description(lane: Lane) -> Markup:
    words = text(
        "trendy.group",
        name=designer_name(lane.designer),
        count=count(lane.cards, lane.designer),
        number=lane.designer,
        shares=holdings(lane.names, lane.cards),
    )
    out = "" if lane.out_has_gone is None else text("trendy.about_out", out=_about_the_out(lane))
    return tag("p.unseen", sentences(words, out))


def gauge(designer: int, cards: Table, newest: str = "") -> Markup:
    """One place for each step to a breakthrough, filled with the emblem of whoever took it."""
    places: list[Child] = []
    for place, up in enumerate(cards, 1):
        mark = place == len(cards) and newest
        places += [tag("i", emblem(up.seat), class_=mark)] * up.card.weight
    places += [tag("i")] * (designer - len(places))
    return tag("div.trendy-gauge", places[:designer])


def _about_the_out(lane: Lane) -> Words:
    return text("trendy.out_gone" if lane.out_has_gone else "trendy.out_to_come")
