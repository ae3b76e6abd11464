"""A challenge as a tile, with the player's stars and their best outfit."""

from datetime import date

from game.fashion.challenges import MOST_STARS, Challenge
from game.fashion.challenges.daily import id_of_day, theme_of_day
from game.fashion.themes import Theme
from web.pages.challenges.words import day_words, number_of, pictured_title, star_row
from web.plate.expressions import expression_for_stars
from web.plate.pictures import card_picture, outfit_picture
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.storage.stars import Best
from web.ui.markup import Child, Markup, tag
from web.words.text import text


def challenge_tile(challenge: Challenge, best: Best | None) -> Markup:
    twist = challenge.twist
    return _tile(
        challenge.id,
        number_of(challenge),
        challenge.themes,
        best,
        twist and tag("span.challenge-twist", text(f"challenges.twists.{twist}.name")),
        tag("span.challenge-hand", map(card_picture, challenge.hand), aria_hidden=True),
    )


def day_tile(day: date, best: Best | None, label: Words = "") -> Markup:
    """It leaves out the hand, which takes the computers' knowledge to work out."""
    return _tile(id_of_day(day), label or day_words(day), (theme_of_day(day),), best)


def _tile(
    challenge_id: str, label: Child, themes: tuple[Theme, ...], best: Best | None, *more: Child
) -> Markup:
    stars = best.stars if best else 0
    words = tag(
        "span.challenge-words",
        tag("span.challenge-head", tag("span.challenge-number", label), star_row(stars)),
        tag("span.challenge-title.pictured", pictured_title(themes)),
        more,
    )
    outfit = best.outfit if best else None
    return tag(
        "button.challenge-card",
        words,
        outfit is not None
        and outfit_picture(outfit, is_small=True, expression=expression_for_stars(stars)),
        type="button",
        class_=stars == MOST_STARS and "mastered",
        data_do=do(Go, f"challenges/{challenge_id}"),
    )
