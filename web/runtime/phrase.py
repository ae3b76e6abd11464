"""Words that are in no language yet. Whoever shows or says them supplies one."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Never, Protocol, TypeAlias


class Conventions(Protocol):
    """What CLDR knows of a language."""

    def plural_form(self, count: int) -> str: ...
    def listed(self, items: Sequence[str]) -> str: ...
    def number(self, value: int) -> str: ...
    def day(self, milliseconds: int) -> str: ...


class Language(NamedTuple):
    code: str
    conventions: Conventions
    # The other languages at the table, in which what is public is shown too.
    company: tuple["Language", ...] = ()
    # Those of them in which someone must act on the screen.
    readers: tuple["Language", ...] = ()
    # The code of the device's language, which is that of any player who has none.
    usual: str = ""
    # Whether each name in a sentence is put between `NAME_MARKS`, for markup to find.
    marks_names: bool = False

    def turned_to(self, other: "Language") -> "Language":
        """`other` alone, for a part of the same screen."""
        return Language(other.code, other.conventions, marks_names=self.marks_names)


# Unicode keeps these for a program's own use.
NAME_MARKS = "\ufdd0", "\ufdd1"


@dataclass(frozen=True, slots=True)
class Phrase:
    form: Callable[..., str]  # takes the language, and then the arguments
    arguments: tuple[Hashable, ...]

    def __repr__(self) -> str:
        # With no address in it, so that an intent that holds one has the same name in every run.
        return f"Phrase({self.form.__name__}, {self.arguments!r})"

    def __str__(self) -> Never:
        raise TypeError("a phrase can't be glued to other text: give it a place in a sentence")


# A `str` is the same in every language, as a player's name is.
Words: TypeAlias = str | Phrase


def said(words: Words, language: Language) -> str:
    return words if isinstance(words, str) else words.form(language, *words.arguments)
