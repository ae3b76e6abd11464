"""Every sentence that a player reads, as a `Phrase`.

A key starts with its area: `text("home.title")`. A sentence has named places, `{name}`, and may be
a table of CLDR's plural forms, chosen by `count`. Any language may give a `zero`.
"""

from collections.abc import Iterable
from functools import lru_cache

from web.runtime.phrase import NAME_MARKS, Language, Phrase, Words, said
from web.words.catalogue import PSEUDO, entry, language_info
from web.words.direction import isolated


def text(key: str, /, **places: Words | int) -> Phrase:
    return Phrase(_sentence, (key, *places.items()))


def has_text(key: str) -> bool:
    return entry("en", key) is not None


def listed(items: Iterable[Words | int]) -> Phrase:
    """ "Ada, Bo and Cy"."""
    return Phrase(_list, tuple(items))


def sentences(*whole: Words) -> Phrase:
    """One after another."""
    return Phrase(_in_a_row, tuple(filter(None, whole)))


def capitalised(sentence: Words) -> Phrase:
    """For a sentence that may start with a place."""
    return Phrase(_capitalised, (sentence,))


def calendar_day(milliseconds: int) -> Phrase:
    return Phrase(_day, (milliseconds,))


@lru_cache(maxsize=2048)
def _sentence(language: Language, key: str, *places: tuple[str, Words | int]) -> str:
    sentence = entry(language.code, key) or entry("en", key)
    if sentence is None:
        raise KeyError(f"no sentence {key!r}")
    if isinstance(sentence, dict):
        count = dict(places)["count"]
        assert isinstance(count, int)
        form = (
            "zero" if count == 0 and "zero" in sentence else language.conventions.plural_form(count)
        )
        sentence = sentence.get(form, sentence["other"])
    filling = {name: _placed(language, value) for name, value in places}
    return _stretched_if_pseudo(language, sentence).format_map(filling)


def _stretched_if_pseudo(language: Language, words: str) -> str:
    if language.code != PSEUDO:
        return words
    from web.words.pseudo_language import stretched

    return stretched(words)


def _placed(language: Language, value: Words | int) -> str:
    if isinstance(value, int):
        return language.conventions.number(value)
    if isinstance(value, str):
        name = isolated(value, among_right_to_left=language_info(language.code).is_right_to_left)
        return name.join(NAME_MARKS) if name and language.marks_names else name
    return said(value, language)


def _list(language: Language, *items: Words | int) -> str:
    return language.conventions.listed([_placed(language, item) for item in items])


def _in_a_row(language: Language, *whole: Words) -> str:
    return language_info(language.code).space.join(said(each, language) for each in whole)


def _capitalised(language: Language, sentence: Words) -> str:
    words = said(sentence, language)
    first = next((place for place, letter in enumerate(words) if letter.isalnum()), 0)
    return words[:first] + words[first : first + 1].upper() + words[first + 1 :]


def _day(language: Language, milliseconds: int) -> str:
    return _stretched_if_pseudo(language, language.conventions.day(milliseconds))
