"""The rules, illustrated with the game's own cards."""

from game.trendy import DESIGNERS, Card, FaceUp
from web.play.rule import rule
from web.play.trendy.cards import card_back, card_face
from web.play.trendy.column import progress_dots
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem
from web.words.text import text


def rules() -> Child:
    pictures: dict[str, Child] = {
        "designers": _fan([card_face(Card(str(designer))) for designer in DESIGNERS]),
        "turn": _group("5", "5", owners=(0, 1)),
        "breakthrough": _group("4", "4", "4", "4", owners=(0, 1, 0, 2), scored=True),
        "supermodel": _group("3", "3S", owners=(1, 0), scored=True),
        "out": _fan([card_face(Card(code)) for code in ("6", "6", "6X")]),
        "round": _fan([card_back()] * 3),
        "game": _fan([card_face(Card(f"{designer}S")) for designer in DESIGNERS]),
    }
    return [rule(f"trendy_rules.{step}", picture) for step, picture in pictures.items()]


def _fan(cards: Child) -> Markup:
    return tag("div.trendy-example", tag("div.trendy-fan", cards))


def _group(*codes: str, owners: tuple[int, ...], scored: bool = False) -> Markup:
    cards = tuple(FaceUp(seat, Card(code)) for seat, code in zip(owners, codes, strict=True))
    designer = cards[0].card.designer
    points = (
        tag("b", emblem(seat), text("trendy.gain", points=designer * owners.count(seat)))
        for seat in sorted(set(owners))
    )
    return tag(
        "div.trendy-example",
        tag("div.trendy-fan", [card_face(up.card) for up in cards]),
        tag("p", points) if scored else progress_dots(designer, cards),
        class_=f"house-{designer}",
    )
