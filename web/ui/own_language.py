"""A part of a screen in one player's language, while the rest is in the table's."""

from web.runtime.phrase import Language, Phrase, said
from web.ui.markup import Attribute, Child, Markup, tag
from web.words.catalogue import language_info


def tag_in(code: str, selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """Like `tag`. The language must be one of the scene's, and "" is its first."""
    element = tag(selector, *children, lang=Phrase(_code, ()), dir=Phrase(_way, ()), **attributes)
    element.gaps = tuple(
        Phrase(_only_in, (code, gap)) if isinstance(gap, Phrase) else gap for gap in element.gaps
    )
    return element


def _only_in(language: Language, code: str, phrase: Phrase) -> str:
    own = next((each for each in language.company if each.code == code), language)
    return said(phrase, own._replace(company=()))


def _code(language: Language) -> str:
    return language.code


def _way(language: Language) -> str:
    return "rtl" if language_info(language.code).is_right_to_left else "ltr"
