"""The runway's stage, and the show on it: closed curtains, and then one outfit at a time."""

from collections.abc import Callable

from game.fashion.outfit import Outfit
from game.fashion.themes import Theme
from web.plate.backdrops import backdrop_for
from web.plate.describe import describe_outfit
from web.plate.pictures import backdrop_picture
from web.play.fashion.pieces import onward, plate
from web.runtime.effects import Effects
from web.runtime.intents import do
from web.runtime.phrase import Words
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import text

_FLASHES = 4


def catwalk(bill: Child, *on_stage: Child, state: str, theme: Theme | None = None) -> Markup:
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
        state != "closed" and tag("div.runway-flashes", [tag("i")] * _FLASHES),
    ]
    return tag(
        "div.runway",
        tag("div.runway-scenery", scenery, aria_hidden=True),
        tag("div.runway-bill", bill),
        on_stage,
        class_=state,
    )


class Parade:
    """Step 0 is before the first outfit, and the one after the last ends the show."""

    def __init__(
        self,
        bill: Child,
        count: int,
        show_step: Callable[[int], object],
        theme: Theme | None = None,
    ) -> None:
        self._bill = [tag("p.kicker", text("fashion.runway.tonight")), bill]
        self._count, self._show_step, self._theme = count, show_step, theme

    def overture(self, title: Words = "", *, is_for_everyone: bool) -> Markup:
        words = tag(
            "div.runway-words",
            tag("h1", title or text("fashion.runway.seats")),
            is_for_everyone and tag("p", text("fashion.runway.lead")),
            tag("div.actions", onward(text("fashion.runway.begin"), do(self._show_step, 1))),
        )
        return catwalk(self._bill, words, state="closed")

    def walk(self, step: int, outfit: Outfit, who: Child, said: Child, finale: Words) -> Markup:
        label = text("fashion.runway.next") if step < self._count else finale
        back = button(text("common.back"), do(self._show_step, step - 1), kind="quiet")
        words = tag(
            "div.runway-words",
            tag("p.kicker", text("fashion.runway.look", number=step, count=self._count)),
            tag("h1", who),
            said,
            tag("div.actions", step > 1 and back, onward(label, do(self._show_step, step + 1))),
        )
        model = tag("div.runway-model", plate(outfit, blinks=True))
        state = "open first" if step == 1 else "open"
        return catwalk(self._bill, model, words, state=state, theme=self._theme)


def tell_of_entrance(effects: Effects, outfit: Outfit) -> None:
    effects.show_sound("runway")
    effects.announce(describe_outfit(outfit))
