"""The outfits of a whole game, a round at a time, for the results."""

from collections.abc import Callable, Sequence

from game.fashion.table import Look
from web.plate.expressions import expression_for
from web.play.fashion.flow import Selection
from web.play.fashion.pieces import captioned, line_up
from web.play.fashion.themes import theme_words
from web.runtime.intents import do
from web.storage.looks import Guessed, Judged, Matched
from web.ui.markup import Child, Markup, tag
from web.ui.seats import player
from web.ui.widgets import icon_button
from web.words.text import text


def looks_line_up(
    names: Sequence[str],
    looks: Sequence[Look],
    results: Sequence[Guessed | Judged | Matched],
    badges: Sequence[Child],
) -> Markup:
    """A round's outfits, each with its theme, its designer and how it did."""
    return line_up(
        [
            captioned(
                look.outfit,
                theme_words(look.theme),
                player(look.designer, names[look.designer]),
                badge=badge,
                theme=look.theme,
                expression=expression_for(result),
            )
            for look, result, badge in zip(looks, results, badges, strict=True)
        ]
    )


def gallery(
    rounds: int,
    chosen: Selection[int],
    draw_round: Callable[[int], Child],
    save_line_up: Callable[[int], object],
) -> Child:
    """It opens at the last round."""
    shown = rounds - 1 if chosen.value is None else chosen.value
    tabs = (
        tag(
            "button",
            number + 1,
            type="button",
            data_do=do(chosen.select, number),
            aria_label=text("fashion.round", number=number + 1),
            aria_pressed=number == shown,
        )
        for number in range(rounds)
    )
    save = icon_button("share", text("fashion.save_line_up"), do(save_line_up, shown))
    return [
        tag(
            "div.gallery-heading",
            tag("h2", text("fashion.gallery")),
            tag("div.options", tag("span.hint", text("fashion.gallery_round")), tabs),
            save,
        ),
        tag("div.gallery", draw_round(shown), id=f"gallery-{shown}"),
    ]
