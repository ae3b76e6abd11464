"""The show, in which each outfit comes with its designer's pitch."""

from collections.abc import Callable, Mapping

from game.fashion.editors_request import View, pitch
from web.play.fashion.catwalk import Parade
from web.play.fashion.remarks import pitch_remark
from web.play.fashion.themes import theme_words
from web.ui.markup import Markup, tag
from web.ui.seats import emblem
from web.words.text import text

_PROMPTS = 6


def show(
    table: View,
    step: int,
    levels: Mapping[int, str],
    show_step: Callable[[int], object],
    *,
    is_for_everyone: bool,
) -> Markup:
    assert table.theme is not None
    count = len(table.designers)
    parade = Parade(theme_words(table.theme), count, show_step, table.theme)
    if not step:
        return parade.overture(is_for_everyone=is_for_everyone)
    seat, outfit = table.designers[step - 1], table.outfits[step - 1]
    prompt = (len(table.history) * count + step) % _PROMPTS
    line = "computer_looks" if table.editor in levels else f"prompts.{prompt}"
    said = tag("p", text(f"editors_request.runway.{line}"))
    if seat in levels:
        reason = pitch(levels[seat], table.players, seat, outfit, table.theme)
        said = tag("p.remark", tag("q", pitch_remark(reason)))
    who = [emblem(seat), tag("bdi", table.players[seat])]
    return parade.walk(step, outfit, who, said, text("editors_request.runway.finale"))
