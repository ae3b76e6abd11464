"""Asks who tapped Done too soon: in a dialog, or in one half of a shared tablet."""

from collections.abc import Callable, Iterable, Sequence

from web.play.fashion.designing.designers import Designers
from web.runtime.intents import Intent, do
from web.runtime.page import Dialog
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text


class TakeBackDialog(Dialog):
    def __init__(self, designers: Designers, take_back: Callable[[int], object]) -> None:
        self._designers, self._take_back = designers, take_back

    def draw(self) -> Markup:
        names = self._designers.client.view().players
        who = _who(names, self._designers.finished(), self._take_back)
        lead = tag("p", text("fashion.take_back.lead"))
        return sheet(text("fashion.take_back.open"), lead, actions=who)


def question_in_half(
    names: Sequence[str], seats: Iterable[int], take_back: Callable[[int], object], cancel: Intent
) -> Markup:
    return tag(
        "div.half-message",
        tag("h2", text("fashion.take_back.open"), tabindex=-1),
        tag("p", text("fashion.take_back.lead")),
        _who(names, seats, take_back),
        button(text("common.cancel"), cancel, primary=True),
    )


def _who(
    names: Sequence[str], seats: Iterable[int], take_back: Callable[[int], object]
) -> list[Markup]:
    return [
        button(text("fashion.take_back.who", name=names[seat]), do(take_back, seat))
        for seat in seats
    ]
