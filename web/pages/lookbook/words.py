"""Looks and their groups in words. What is stored is data, so it follows the language."""

import re
from unicodedata import category

from web.play.fashion.themes import theme_name
from web.runtime.phrase import Words
from web.storage.looks import CHALLENGES, STUDIO, Guessed, Judged, Look, Matched
from web.words.text import text

_LONGEST_FILE_NAME = 60


def theme_words(look: Look) -> Words:
    if look.theme is None:
        return text("lookbook.no_theme")
    return theme_name(look.theme)


def title_words(look: Look) -> Words:
    return look.name or theme_words(look)


def designer_words(look: Look) -> Words:
    return text("lookbook.by", name=look.designer) if look.designer else text("lookbook.by_studio")


def look_name(look: Look) -> Words:
    if not look.designer:
        return title_words(look)
    return text("lookbook.look_name", theme=title_words(look), name=look.designer)


def result_words(look: Look) -> Words:
    match look.result:
        case Guessed(right, of):
            return text("lookbook.result.guessed", count=right, of=of)
        case Judged(won):
            return text("lookbook.result.won" if won else "lookbook.result.walked")
        case Matched(right):
            return text("lookbook.result.matched" if right else "lookbook.result.not_matched")
    return ""


def is_a_triumph(look: Look) -> bool:
    match look.result:
        case Guessed(right, of):
            return right == of
        case Judged(well) | Matched(well):
            return well
    return False


def source_words(source: str) -> Words:
    places = {STUDIO: "lookbook.studio", CHALLENGES: "challenges.title"}
    return text(places.get(source, f"games.{source}.name"))


def file_stem(*titles: str) -> str:
    """Letters and digits with hyphens between, which every device accepts in a file's name."""
    plain = re.sub("['’\u00ad]", "", " ".join(titles).lower())
    words = "".join(each if category(each)[0] in "LMN" else " " for each in plain).split()
    return "-".join(["haute-seat", *words])[:_LONGEST_FILE_NAME].rstrip("-")
