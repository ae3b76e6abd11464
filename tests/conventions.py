"""A language's conventions outside a browser, from Babel's CLDR."""

from collections.abc import Sequence
from datetime import date
from decimal import localcontext
from functools import cache
from zlib import crc32

from babel import Locale, dates, lists, numbers

from web.runtime.phrase import Language, said
from web.ui.markup import Markup, written
from web.words.catalogue import language_info


class BabelConventions:
    def __init__(self, locale: str) -> None:
        self._locale = Locale.parse(locale, sep="-")

    def plural_form(self, count: int) -> str:
        return self._locale.plural_form(count)

    def listed(self, items: Sequence[str]) -> str:
        return lists.format_list(items, locale=self._locale)

    def number(self, value: int) -> str:
        # Like a browser, it takes a number of any size.
        with localcontext(prec=400):
            return numbers.format_decimal(value, locale=self._locale)

    def day(self, milliseconds: int) -> str:
        return dates.format_date(date.fromtimestamp(milliseconds // 1000), "long", self._locale)


conventions = cache(BabelConventions)


def language(code: str = "en") -> Language:
    return Language(code, conventions(language_info(code).cldr))


@cache
def address_of(picture):
    """It differs whenever the picture would look different."""
    return f"picture:{crc32(picture.file(100).encode()):x}"


def english(words):
    """A phrase as text, or markup as a page."""
    if isinstance(words, Markup):
        return written(words, language(), address_of)
    return said(words, language())
