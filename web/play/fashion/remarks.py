"""A computer's reasons, each as a line in its own voice."""

from collections.abc import Sequence
from itertools import count, takewhile
from zlib import crc32

from game.fashion.bots.characters import Character
from game.fashion.bots.reasons import Reason
from game.fashion.knowledge.clues import Clue
from web.play.fashion.themes import theme_name
from web.runtime.phrase import Words
from web.words.text import capitalised, has_text, sentences, text


def guess_remark(reason: Reason) -> Words:
    """For a guess, or for the Police's match."""
    return _line("guess", reason)


def pitch_remark(reason: Reason) -> Words:
    return _line("pitch", reason)


def verdict_remark(reason: Reason) -> Words:
    return _line("verdict", reason)


def judge_remark(judge: Character, loves: str | None, *, is_a_triumph: bool) -> Words:
    """A challenge's judge, on whatever is to its taste."""
    voice = f"remarks.voices.{judge.id}"
    if loves:
        return capitalised(text(f"{voice}.judge-loves", clues=thing_words(loves)))
    return text(f"{voice}.judge-{'cheers' if is_a_triumph else 'misses'}")


def name_of(character: Character) -> Words:
    return text(f"remarks.names.{character.id}")


def taste_of(character: Character) -> Words:
    return text(f"remarks.tastes.{character.id}")


def thing_words(thing: str) -> Words:
    """A card, a part, a garment or a shape, inside a sentence: "the skulls"."""
    return text(f"remarks.things.{thing}")


def clue_words(clues: Sequence[Clue]) -> Words:
    phrases = [
        text("remarks.colour", colour=text(f"remarks.colours.{clue.name}"))
        if clue.kind == "colour"
        else thing_words(clue.name)
        for clue in clues
    ]
    if len(phrases) == 2:
        return text("remarks.pair", first=phrases[0], second=phrases[1])
    return sentences(*phrases)


def _line(occasion: str, reason: Reason) -> Words:
    """In the character's own voice, or for a rare reason in words that they all share."""
    own = f"remarks.voices.{reason.character}.{occasion}-{reason.ground}"
    shared = f"remarks.shared.{occasion}-{reason.ground}{'' if reason.clues else '_only'}"
    ways = list(takewhile(has_text, (f"{own}-{number}" for number in count())))
    ways = ways or [own if has_text(own) else shared]
    # The same reason is always said the same way, so a redraw or a reload changes nothing.
    gist = " ".join([reason.theme.name, *(clue.name for clue in reason.clues)])
    key = ways[crc32(gist.encode()) % len(ways)]
    line = text(key, clues=clue_words(reason.clues), theme=theme_name(reason.theme))
    return capitalised(line)
