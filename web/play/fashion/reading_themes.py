"""Reads aloud whichever themes a screen shows. A secret one asks first."""

from collections.abc import Sequence
from itertools import zip_longest

from game.fashion.themes import LETTERS, Theme
from web.play.fashion.themes import AllThemes, theme_face, theme_name, themes_in, with_speakers
from web.runtime.effects import Effects
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.requests import CloseDialog
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.read_aloud import Reader, speaker_button
from web.ui.widgets import button
from web.words.text import text


class ThemeReader:
    """It finds the themes in a screen's markup, so it can't say one that isn't on show."""

    def __init__(self, effects: Effects, reader: Reader, *, is_secret: bool) -> None:
        self._effects, self._reader, self._is_secret = effects, reader, is_secret

    def button(self, screen: Markup) -> Markup | None:
        themes = themes_in(screen) if self._reader.can_read else ()
        return speaker_button(do(self.read_themes, themes)) if themes else None

    def with_cards_to_tap(self, screen: Markup) -> Markup:
        """A tap anywhere on a theme's card reads it, unless the card is a choice in the game."""
        return with_speakers(screen, self._speaker) if self._reader.can_read else screen

    def _speaker(self, theme: Theme) -> Markup:
        label = text("aloud.read_this", words=theme_name(theme))
        action = do(self.read_themes, (theme,))
        return tag(
            "button.card-aloud", icon("speaker"), type="button", aria_label=label, data_do=action
        )

    def read_themes(self, themes: Sequence[Theme]) -> None:
        if len(themes) == 1 and not self._is_secret:
            self._reader.read(theme_name(themes[0]))
        else:
            self.show_list(themes)

    def show_list(self, themes: Sequence[Theme], letters: Sequence[str] = ()) -> None:
        dialog = ThemeList(self._effects, self._reader, themes, letters, self._is_secret)
        self._effects.show_dialog(dialog)

    def show_themes(self, six: Sequence[Theme]) -> None:
        if self._reader.can_read:
            self.show_list(six, LETTERS)
        else:
            self._effects.show_dialog(AllThemes(six))


class ThemeList(Dialog):
    """It asks about a secret itself, so that the falling curtain has only one dialog to close."""

    def __init__(
        self,
        effects: Effects,
        reader: Reader,
        themes: Sequence[Theme],
        letters: Sequence[str],
        must_ask: bool,
    ) -> None:
        self._effects, self._reader, self._must_ask = effects, reader, must_ask
        self._themes, self._letters = themes, letters
        self._asking_about = themes[0] if len(themes) == 1 else None

    def draw(self) -> Markup:
        if self._asking_about:
            return self._question(self._asking_about)
        cards = (
            tag(
                "button.theme-card",
                theme_face(theme, letter),
                icon("speaker"),
                type="button",
                data_do=do(self.read_theme, theme),
            )
            for theme, letter in zip_longest(self._themes, self._letters)
        )
        return sheet(text("aloud.which"), tag("div.themes-aloud", cards))

    def _question(self, theme: Theme) -> Markup:
        no = button(text("common.cancel"), do(CloseDialog))
        yes = button(
            text("aloud.secret.yes"), do(self.agree, theme), primary=True, symbol="speaker"
        )
        warning = tag("p.aloud-warning", icon("ear"), tag("span", text("aloud.secret.body")))
        return sheet(text("aloud.secret.title"), warning, actions=[no, yes])

    def read_theme(self, theme: Theme) -> None:
        if self._must_ask:
            self._asking_about = theme
        else:
            self._reader.read(theme_name(theme))

    def agree(self, theme: Theme) -> None:
        self._must_ask, self._asking_about = False, None
        if len(self._themes) == 1:
            self._effects.close_dialog()
        self.read_theme(theme)
