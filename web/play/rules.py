"""All the rules of a game, in a dialog."""

from collections.abc import Callable

from web.runtime.page import Dialog
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.words.text import text


class RulesDialog(Dialog):
    def __init__(self, game: str, steps: Callable[[], Child]) -> None:
        self._game, self._steps = game, steps

    def draw(self) -> Markup:
        title = text("common.rules_of", game=text(f"games.{self._game}.name"))
        return sheet(title, tag("ol.rules", self._steps()), wide=True)
