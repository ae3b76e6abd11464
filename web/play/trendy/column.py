"""One designer's group as it is seen: its count, and its cards with their owners."""

from functools import lru_cache
from typing import NamedTuple

from game.trendy import Card, FaceUp, count
from game.trendy.table import Table
from web.play.show.faces import Faces
from web.play.show.pieces import flying
from web.play.trendy.cards import card_face, designer_logo, small_card
from web.play.trendy.words import cards_by_owner, designer_name
from web.ui.markup import Child, Markup, tag
from web.ui.seats import badges_in_use, emblem
from web.words.text import sentences, text


class GroupColumn(NamedTuple):
    designer: int
    cards: Table
    faces: Faces
    shows_out_gone: bool
    classes: str = ""
    newest_class: str = ""
    # The id of an element, for a card that comes from neither a hand nor a seat.
    newest_flies_from: str = ""
    is_stamped: bool = False

    @property
    def reached(self) -> int:
        """A tried Out has cleared the group already. One that has landed has yet to."""
        is_cleared = self.newest_class == "tried" and self.cards[-1].card.is_out
        return 0 if is_cleared else min(self.designer, count(self.cards, self.designer))

    @property
    def is_one_short(self) -> bool:
        return self.reached == self.designer - 1 and not self.classes

    def picture(self) -> Markup:
        return _picture(self, badges_in_use())

    def description(self) -> Markup:
        return _description(self)


def laid_card_id(designer: int, place: int) -> str:
    return f"laid-{designer}-{place}"


# A turn changes one column at most, as a rule, so the others are not drawn again.
@lru_cache(maxsize=64)
def _picture(column: GroupColumn, badges: object) -> Markup:
    designer, cards, faces = column.designer, column.cards, column.faces

    def laid_card(place: int, up: FaceUp) -> Markup:
        owner = tag("span.player", faces.face(up.seat), faces.name(up.seat))
        card = tag("div", card_face(up.card), owner, id=laid_card_id(designer, place))
        if place < len(cards) - 1:
            return tag("li", card)
        card = flying(column.newest_flies_from, card) if column.newest_flies_from else card
        return tag("li", card, class_=column.newest_class)

    laid = (laid_card(place, up) for place, up in enumerate(cards))
    heading = tag(
        "header",
        tag("span.trendy-designer", designer_logo(designer), tag("span", designer_name(designer))),
        tag("b", text("trendy.count", count=column.reached, number=designer)),
    )
    out_gone = column.shows_out_gone and [
        small_card(Card(f"{designer}X")),
        tag("span", text("trendy.out_gone")),
    ]
    return tag(
        "div.trendy-column",
        heading,
        progress_dots(designer, cards, column.newest_class),
        tag("ol.trendy-laid", laid, class_=len(cards) > 4 and "is-crowded")
        if cards
        else tag("div.trendy-vacant", designer_logo(designer)),
        tag("p.trendy-one-more", column.is_one_short and text("trendy_show.one_more")),
        tag("footer", out_gone),
        tag("b.trendy-stamp", column.is_stamped and text("trendy.out")),
        class_="is-one-short" if column.is_one_short else column.classes,
        aria_hidden=True,
    )


@lru_cache(maxsize=64)
def _description(column: GroupColumn) -> Markup:
    words = text(
        "trendy.group",
        name=designer_name(column.designer),
        count=column.reached,
        number=column.designer,
        shares=cards_by_owner(column.faces.names, column.cards),
    )
    one_more = text("trendy_show.one_more") if column.is_one_short else ""
    out = text("trendy.about_out", out=text("trendy.out_gone")) if column.shows_out_gone else ""
    return tag("p.unseen", sentences(words, one_more, out))


def progress_dots(designer: int, cards: Table, newest_class: str = "") -> Markup:
    """One for each step to a breakthrough, filled with the emblem of whoever took it."""
    dots: list[Child] = []
    for place, up in enumerate(cards, 1):
        mark = place == len(cards) and newest_class
        dots += [tag("i", emblem(up.seat), class_=mark)] * up.card.weight
    dots += [tag("i")] * (designer - len(dots))
    return tag("div.trendy-dots", dots[:designer])
