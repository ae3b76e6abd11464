"""What lies over the table for a Supermodel, an Out or a breakthrough."""

from functools import cache

from game.trendy import Breakthrough, Card
from web.play.show.effects import camera_flashes
from web.play.show.faces import Faces
from web.play.show.figure import moving_figure
from web.play.show.pieces import flying
from web.play.trendy.cards import card_face
from web.play.trendy.column import laid_card_id
from web.play.trendy.designers import outfit_by
from web.play.trendy.turn_show import TurnShow
from web.play.trendy.words import designer_name
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.words.text import text


def over_the_table(show: TurnShow, faces: Faces, *, by_the_book: bool) -> Markup:
    moment: Child = None
    if show.beat == "entrance":
        moment = _entrance(show.turn.card, is_brief=isinstance(show.turn.outcome, Breakthrough))
    elif isinstance(show.turn.outcome, Breakthrough):
        moment = show.beat != "lands" and _banner(show, show.turn.outcome, faces, by_the_book)
    elif show.gag and (show.beat == "stamp" or (show.is_told and show.origin)):
        moment = tag("p.trendy-remark", show.gag, id="remark")
    return tag("div", moment)


def skip_button(show: TurnShow) -> Markup:
    """It takes a tap anywhere on the table, and is seen only when it has the focus."""
    skip = show.playback.finish_beat
    return tag("button.trendy-skip", text("show.skip"), type="button", data_do=skip)


@cache
def designer_bowing(designer: int) -> Markup:
    figure = moving_figure(outfit_by(designer), "flourish", "delighted")
    return tag("div.trendy-bow", figure, aria_hidden=True)


def _entrance(card: Card, *, is_brief: bool) -> Markup:
    return tag(
        "div.trendy-entrance",
        tag("div", card_face(card)),
        tag("p.display", text("trendy_show.counts_two")),
        camera_flashes(),
        id="entrance",
        class_=is_brief and "is-brief",
    )


def _banner(show: TurnShow, outcome: Breakthrough, faces: Faces, by_the_book: bool) -> Markup:
    """The group gathers on it, leaves for the piles, and gives its place to what each has won."""
    designer = show.turn.card.designer
    cards = (
        tag(
            "li",
            show.beat == "bow"
            and flying(laid_card_id(designer, place), card_face(up.card), faces.face(up.seat)),
            id=f"won-{place}",
        )
        for place, up in enumerate(outcome.banked)
    )

    def gain(points: int) -> Words:
        if by_the_book:
            return text("trendy.won.count", count=points // designer)
        return text("trendy.gain", points=points)

    shares = (
        tag("li", faces.face(seat, "delighted"), tag("p", faces.name(seat), tag("b", gain(points))))
        for seat, points in sorted(enumerate(outcome.points), key=lambda scorer: -scorer[1])
        if points
    )
    return tag(
        "div.trendy-banner",
        designer_bowing(designer),
        tag("p.display", text("trendy.breaks_through", name=designer_name(designer))),
        tag("ul.trendy-shares", shares) if show.is_told else tag("ol", cards, aria_hidden=True),
        tag("p.trendy-gag", show.gag),
        id="banner",
        class_=f"house-{designer}",
    )
