"""A round's outfits side by side, and the dialog that has those of a whole game."""

from collections.abc import Callable, Sequence

from game.fashion.table import Look
from web.plate.expressions import expression_for
from web.play.fashion.pieces import captioned, line_up
from web.play.fashion.themes import theme_words
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.requests import Go
from web.storage.looks import Guessed, Judged, Matched
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import button
from web.words.text import text


def looks_line_up(
    names: Sequence[str],
    looks: Sequence[Look],
    results: Sequence[Guessed | Judged | Matched] = (),
    badges: Sequence[Child] = (),
    best: Sequence[bool] = (),
    *,
    names_themes: bool = True,
) -> Markup:
    """Each with its theme and its designer. The rest is by outfit, or empty until it is told."""
    places = [
        captioned(
            look.outfit,
            names_themes and theme_words(look.theme),
            player(look.designer, names[look.designer]),
            badge=bool(badges) and badges[place],
            theme=look.theme,
            expression=expression_for(results[place] if results else None),
        )
        for place, look in enumerate(looks)
    ]
    return line_up(places, best)


class Gallery(Dialog):
    """It opens at the last round."""

    def __init__(
        self,
        rounds: int,
        draw_round: Callable[[int], Child],
        save_line_up: Callable[[int], object],
        read_aloud: Callable[[Markup], Child],
        *,
        has_lookbook: bool,
    ) -> None:
        self._rounds, self._shown, self._has_lookbook = rounds, rounds - 1, has_lookbook
        self._draw_round, self._save_line_up = draw_round, save_line_up
        self._read_aloud = read_aloud

    def draw(self) -> Markup:
        tabs = (
            tag(
                "button",
                number + 1,
                type="button",
                data_do=do(self.show_round, number),
                aria_label=text("fashion.round", number=number + 1),
                aria_pressed=number == self._shown,
            )
            for number in range(self._rounds)
        )
        label = tag("span.hint", text("fashion.gallery_round"))
        save = do(self._save_line_up, self._shown)
        looks = tag("div.gallery", self._draw_round(self._shown), id=f"gallery-{self._shown}")
        return sheet(
            text("fashion.gallery"),
            self._rounds > 1 and tag("div.options.gallery-rounds", label, tabs),
            looks,
            actions=[
                self._read_aloud(looks),
                button(text("fashion.save_line_up"), save, symbol="share"),
                self._has_lookbook and button(text("fashion.lookbook"), do(Go, "lookbook")),
            ],
            wide=True,
        )

    def show_round(self, number: int) -> None:
        self._shown = number
