"""How a theme is worded and shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from game.fashion.themes import LETTERS, Theme
from web.plate.pictograms import pictogram
from web.runtime.page import Dialog
from web.runtime.phrase import Language, Phrase, Words, said
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, class_if_longer_than, join, tag, with_gaps_filled
from web.words.shipped import translatable
from web.words.text import text

# No card's theme is longer. The players' own may be, and are then set smaller.
_SHORT = 26


def theme_name(theme: Theme) -> Words:
    return translatable(theme.name) if theme.own else text(f"themes.{theme.name}")


def theme_words(theme: Theme) -> Markup:
    name = theme_name(theme)
    also = isinstance(name, Phrase) and Phrase(_in_the_other_languages, (name,))
    words = tag("bdi.theme-words", name, also, class_=class_if_longer_than(_SHORT, name))
    return join(pictogram(theme), words, Phrase(_on_show, (theme,)))


def _on_show(language: Language, theme: Theme) -> str:
    """It draws nothing, and leaves a mark for `themes_in`."""
    return ""


def themes_in(screen: Markup) -> tuple[Theme, ...]:
    """Each theme that `theme_words` has drawn there, once."""
    return tuple(dict.fromkeys(_marked(screen.gaps)))


def _marked(parts: Iterable[object]) -> Iterator[Theme]:
    for part in parts:
        if isinstance(part, Phrase) and part.form is _on_show:
            yield cast(Theme, part.arguments[0])
        elif isinstance(part, Phrase):
            # One half of a shared tablet wraps its phrases in its own language.
            yield from _marked(part.arguments)


def _in_the_other_languages(language: Language, name: Phrase) -> Markup:
    return join(
        [" ", tag("span.theme-also", tag("bdi", said(name, other)), lang=other.code)]
        for other in language.company
    )


def place_for_speaker(theme: Theme) -> Phrase:
    """For a card that is no button itself. It draws nothing unless `with_speakers` fills it."""
    return Phrase(_no_speaker, (theme,))


def _no_speaker(language: Language, theme: Theme) -> str:
    return ""


def with_speakers(screen: Markup, speaker: Callable[[Theme], Markup]) -> Markup:
    return with_gaps_filled(
        screen,
        lambda gap: speaker(cast(Theme, gap.arguments[0])) if gap.form is _no_speaker else None,
    )


def letter_badge(letter: str) -> Markup:
    return tag("span.letter", letter)


def theme_face(theme: Theme, letter: str | None = None, *more: Child) -> Markup:
    """What is printed on a `.theme-card`."""
    return join(letter and letter_badge(letter), " ", theme_words(theme), " ", more)


def six_themes(themes: Sequence[Theme], *, dealing: bool = False) -> Markup:
    cards = (
        tag("li.theme-card", theme_face(theme, letter, place_for_speaker(theme)))
        for letter, theme in zip(LETTERS, themes, strict=True)
    )
    return tag("ol.themes", cards, class_=dealing and "dealing", aria_label=text("fashion.themes"))


class AllThemes(Dialog):
    def __init__(self, themes: Sequence[Theme]) -> None:
        self._themes = themes

    def draw(self) -> Markup:
        return sheet(text("fashion.themes"), tag("div.all-themes", six_themes(self._themes)))
