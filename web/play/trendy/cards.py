"""Cards as pictures. Whoever shows one also names it in words."""

from functools import cache

from game.trendy import Card
from web.play.trendy.words import designer_name
from web.runtime.phrase import Words
from web.runtime.picture import Picture
from web.ui.drawings import whole_drawing
from web.ui.markup import Markup, class_if_longer_than, tag
from web.words.text import text

_LONGEST_AT_FULL_SIZE = 14
_SHARE = 0.25


@cache
def card_face(card: Card) -> Markup:
    name = _special(card) or designer_name(card.designer)
    return tag(
        "span.trendy-card",
        _art(str(card)),
        tag("b", card.designer),
        designer_logo(card.designer),
        tag("small", name, class_=class_if_longer_than(_LONGEST_AT_FULL_SIZE, name)),
        class_=f"house-{card.designer} face-{card}",
        aria_hidden=True,
    )


@cache
def card_back() -> Markup:
    return tag("span.trendy-card.face-down", _art("back"), aria_hidden=True)


@cache
def small_card(card: Card) -> Markup:
    """A card too small for its picture."""
    return tag(
        "span.trendy-token", card.designer, class_=_small_card_classes(card), aria_hidden=True
    )


@cache
def designer_logo(designer: int) -> Markup:
    return tag("i.trendy-crest", Markup(whole_drawing("designers", f"{designer}-emblem")))


def _art(name: str) -> Markup:
    picture = Picture(whole_drawing, ("designers", name), _SHARE)
    return tag("img", src=picture, alt="", draggable="false")


def _special(card: Card) -> Words:
    if card.is_supermodel:
        return text("trendy.supermodel")
    return text("trendy.out") if card.is_out else ""


def _small_card_classes(card: Card) -> str:
    kind = " is-supermodel" if card.is_supermodel else " is-out" if card.is_out else ""
    return f"house-{card.designer}{kind}"
