"""The pictures beside the rules of the three modes."""

from dataclasses import replace

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.model import cast_for
from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from web.plate.pictures import card_picture, outfit_picture, template_picture
from web.play.fashion.pieces import mark, token
from web.play.fashion.themes import theme_face
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem


def small_plate(outfit: Outfit, seat: int) -> Markup:
    worn = replace(outfit, model=cast_for(seat))
    return outfit_picture(worn, is_small=True)


def pirate() -> Markup:
    outfit = dressed_in(("puff-blouse", "wide-trousers"), "breton", "black-leather")
    return small_plate(stick_out(outfit, "bones", "pirate-hat"), 2)


def star() -> Markup:
    return small_plate(dressed_in(("vest-top", "mermaid-skirt"), "gold-lame", "galaxy"), 0)


def themes(letters: str | tuple[None, ...]) -> Markup:
    shown = map(Theme, ("pop-star", "pirate-captain", "sleepover"))
    faces = map(theme_face, shown, letters)
    return tag("div.rule-stack", (tag("span.theme-card", face) for face in faces))


def templates() -> Child:
    shown = ("blazer", "ball-skirt", "hoodie")
    return [tag("span.rule-piece", template_picture(each)) for each in shown]


def cards() -> Child:
    return [tag("span.rule-piece", card_picture(card)) for card in ("tartan", "sunset", "leopard")]


def making() -> Child:
    shown = [card_picture(card) for card in ("breton", "black-leather", "bones")]
    return [tag("div.rule-stack.small", shown), icon("next"), pirate()]


def guesses() -> Markup:
    rows = (tag("span.player", emblem(seat), mark(seat != 2)) for seat in (1, 2, 3))
    return tag("div.rule-stack.small", rows)


def house_rules() -> Markup:
    return tag("span.token.won.large", icon("scissors"))


def tokens(count: int) -> Markup:
    return tag("span.tokens.track", [token()] * count)
