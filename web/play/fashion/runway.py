"""The runway's stage, and the show on it: closed curtains, and then one outfit at a time."""

from collections.abc import Callable

from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from web.plate.backdrops import backdrop_for
from web.plate.describe import describe_outfit
from web.plate.pictures import backdrop_picture
from web.play.fashion.pieces import forward_button
from web.play.show.beats import Beat, Cue
from web.play.show.effects import camera_flashes
from web.play.show.figure import moving_figure
from web.play.show.script import Script, without_beats
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.own_language import for_readers
from web.ui.widgets import button
from web.words.text import text

# As in figure.css: four strides, and then the flourish.
_STRIDES_MS, _FLOURISH_MS = 1800, 1200


def runway_stage(bill: Child, *on_stage: Child, state: str, theme: Theme | None = None) -> Markup:
    """`state` is "closed", "open", or "open first" for the curtains to part.

    The backdrop of a public `theme` hangs behind the model.
    """
    backdrop = backdrop_for(theme)
    scenery = [
        tag("div.runway-floor"),
        backdrop and backdrop_picture(backdrop),
        tag("div.runway-crowd"),
        tag("div.runway-drapes"),
        tag("div.runway-pelmet"),
        state != "closed" and camera_flashes(),
    ]
    return tag(
        "div.runway",
        tag("div.runway-scenery", scenery, aria_hidden=True),
        tag("div.runway-bill", bill),
        on_stage,
        class_=state,
    )


def walk_beat(outfit: Outfit) -> Beat:
    cues = [Cue("runway"), Cue("cloth", _STRIDES_MS), Cue("cameras", _STRIDES_MS + 300)]
    return Beat("walk", _STRIDES_MS + _FLOURISH_MS, cues, describe_outfit(outfit))


class RunwayShow:
    """Step 0 is before the first outfit, and the one after the last ends the show."""

    def __init__(
        self,
        screen: str,
        bill: Child,
        count: int,
        show_step: Callable[[int], object],
        theme: Theme | None = None,
    ) -> None:
        self._bill = [tag("p.kicker", text("fashion.runway.tonight")), bill]
        self._screen, self._count, self._show_step, self._theme = screen, count, show_step, theme

    def closed_curtains(self, title: Words = "", *, is_for_everyone: bool) -> Script:
        words = tag(
            "div.runway-words",
            tag("h1", for_readers(title or text("fashion.runway.seats"))),
            is_for_everyone and tag("p", for_readers(text("fashion.runway.lead"))),
            tag(
                "div.actions", forward_button(text("fashion.runway.begin"), do(self._show_step, 1))
            ),
        )
        return without_beats(self._screen, runway_stage(self._bill, words, state="closed"))

    def walk(self, step: int, outfit: Outfit, who: Child, said: Child, last_label: Words) -> Script:
        label = text("fashion.runway.next") if step < self._count else last_label
        back = button(text("common.back"), do(self._show_step, step - 1), kind="quiet")
        words = tag(
            "div.runway-words",
            tag("p.kicker", text("fashion.runway.look", number=step, count=self._count)),
            tag("h1", who),
            said,
            tag(
                "div.actions",
                step > 1 and back,
                forward_button(label, do(self._show_step, step + 1)),
            ),
        )
        model = tag("div.runway-model", moving_figure(outfit, "walk"))
        state = "open first" if step == 1 else "open"
        body = runway_stage(self._bill, model, words, state=state, theme=self._theme)
        return Script(self._screen, [walk_beat(outfit)], lambda _: body, music=True)
