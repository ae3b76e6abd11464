"""The reveal of one outfit's theme."""

from collections.abc import Iterable, Sequence

from game.fashion.table import Look
from game.fashion.themes import Theme
from web.plate.expressions import expression_for
from web.play.fashion.pieces import centrepiece, footer, mark, plate
from web.play.fashion.themes import letter_badge, theme_face, theme_words
from web.runtime.phrase import Words
from web.storage.looks import Guessed, Matched
from web.ui.markup import Child, Markup, tag
from web.ui.seats import emblem, player
from web.words.text import text


def reveal_screen(
    names: Sequence[str],
    look: Look,
    letter: str,
    result: Guessed | Matched,
    guesses: Iterable[Markup],
    upshot: Words,
    *foot: Child,
) -> Child:
    title = tag(
        "h1",
        tag(
            "span.reveal-who",
            emblem(look.designer),
            tag("span", text("fashion.reveal.dressed_for", name=names[look.designer])),
        ),
        " ",
        tag("span.theme-card", theme_face(look.theme, letter)),
    )
    story = tag("div.reveal-story", title, tag("ol.guesses", guesses), tag("p.upshot", upshot))
    picture = plate(look.outfit, theme=look.theme, expression=expression_for(result), blinks=True)
    return [tag("div.reveal", centrepiece(picture, "reveal"), story), footer(foot)]


def guess_row(
    seat: int,
    name: str,
    letter: str,
    theme: Theme,
    is_right: bool,
    remark: Words,
    gain: Child = None,
) -> Markup:
    """Who guessed what, whether it was right, and a computer's reason."""
    return tag(
        "li",
        player(seat, name),
        tag("span.guessed", letter_badge(letter), " ", theme_words(theme)),
        tag("span.guess-outcome", gain, mark(is_right)),
        remark and tag("q.remark", remark),
        class_=is_right and "right",
    )
