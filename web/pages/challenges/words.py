"""A challenge and its verdict, in words and stars."""

from datetime import date, datetime, time

from game.fashion.challenges import MOST_STARS, Challenge, Tip, Verdict, challenges
from game.fashion.challenges.daily import day_of
from game.fashion.challenges.steps import Step
from game.fashion.themes import Theme
from web.plate.pictograms import pictogram
from web.play.fashion.remarks import clue_words, thing_words
from web.play.fashion.themes import theme_name
from web.runtime.phrase import Words
from web.ui.icons import icon
from web.ui.markup import Markup, join, tag
from web.words.text import calendar_day, sentences, text


def number_of(challenge: Challenge) -> int:
    return list(challenges()).index(challenge.id) + 1


def name_of(challenge: Challenge) -> Words:
    day = day_of(challenge.id)
    return day_words(day) if day else text("challenges.numbered", number=number_of(challenge))


def day_words(day: date) -> Words:
    return calendar_day(1000 * int(datetime.combine(day, time(hour=12)).timestamp()))


def pictured_title(themes: tuple[Theme, ...]) -> Markup:
    first, *others = map(theme_name, themes)
    title = text("challenges.both", first=first, second=others[0]) if others else first
    return join(tag("span.pictograms", map(pictogram, themes)), tag("span", title))


def twist_rule(challenge: Challenge) -> Words:
    if challenge.twist is None:
        return ""
    part = thing_words(challenge.part) if challenge.part else ""
    return text(f"challenges.twists.{challenge.twist}.rule", part=part)


def brief_words(challenge: Challenge) -> list[Words]:
    """To read aloud."""
    return [*map(theme_name, challenge.themes), *filter(None, [twist_rule(challenge)])]


def star_row(count: int) -> Markup:
    stars = (icon("star", solid=place < count) for place in range(MOST_STARS))
    return tag("span.stars", stars, role="img", aria_label=text("challenges.stars", count=count))


def what_worked(challenge: Challenge, verdict: Verdict) -> Words:
    rule = twist_rule(challenge)
    if not verdict.worked:
        return text(f"challenges.nothing_worked.{verdict.fault or 'theme'}", rule=rule)
    key = f"challenges.worked.{verdict.fault or verdict.stars}"
    return text(key, clues=clue_words(verdict.worked), rule=rule)


def nudge(tip: Tip) -> Words:
    """Where to look, without the answer."""
    where = thing_words(tip.steps[-1].where) if tip.change == "fill" else ""
    return text(f"challenges.nudges.{tip.change}", where=where)


def what_to_try(tip: Tip) -> Words:
    clearing = text("challenges.steps.clear") if tip.change == "start-again" else ""
    return sentences(clearing, *map(_step_words, tip.steps))


def _step_words(step: Step) -> Words:
    card = thing_words(step.card.partition("/")[0])
    if step.action == "stick-out":
        return text(f"challenges.cuts.{step.where}", card=card)
    where, part = thing_words(step.where) if step.where else "", thing_words(step.card)
    return text(f"challenges.steps.{step.action}", card=card, where=where, part=part)
