"""Words in the language of those whom they are for, where players read different ones."""

from web.runtime.phrase import Language, Phrase, Words, said
from web.ui.markup import Attribute, Child, Markup, join, tag
from web.words.catalogue import language_info


def for_readers(words: Words) -> Words:
    """Also in the language of everyone else who must act on this screen."""
    return Phrase(_for_readers, (words,)) if isinstance(words, Phrase) else words


def for_everyone(words: Words) -> Words:
    """Also in the language of everyone else who can see this screen."""
    return Phrase(_for_everyone, (words,)) if isinstance(words, Phrase) else words


def for_each_reader_in_turn(blocks: Phrase) -> Phrase:
    """Like `for_readers`, for whole paragraphs."""
    return Phrase(_in_turn, (blocks,))


def tag_in(code: str, selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """Like `tag`, in one language alone. That must be one of the scene's. "" is the device's."""
    element = tag(selector, *children, lang=Phrase(_code, ()), dir=Phrase(_way, ()), **attributes)
    element.gaps = tuple(
        Phrase(_only_in, (code, gap)) if isinstance(gap, Phrase) else gap for gap in element.gaps
    )
    return element


def _for_readers(language: Language, phrase: Phrase) -> str:
    return _with_others(language, language.readers, phrase)


def _for_everyone(language: Language, phrase: Phrase) -> str:
    return _with_others(language, language.company, phrase)


def _with_others(language: Language, others: tuple[Language, ...], phrase: Phrase) -> str:
    first = said(phrase, language)
    if not others:
        return first
    rest = ([" ", _written_in(language.turned_to(each), "span", phrase)] for each in others)
    return tag("span.addressed", join(first), tag("span.also", rest))


def _in_turn(language: Language, blocks: Phrase) -> Markup:
    rest = (
        _written_in(language.turned_to(each), "div.in-turn", blocks) for each in language.readers
    )
    return join(said(blocks, language), rest)


def _written_in(language: Language, selector: str, phrase: Phrase) -> Markup:
    return tag(selector, said(phrase, language), lang=language.code, dir=_way(language))


def _only_in(language: Language, code: str, phrase: Phrase) -> str:
    wanted = code or language.usual
    own = next((each for each in language.company if each.code == wanted), language)
    return said(phrase, language.turned_to(own))


def _code(language: Language) -> str:
    return language.code


def _way(language: Language) -> str:
    return "rtl" if language_info(language.code).is_right_to_left else "ltr"
