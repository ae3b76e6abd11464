"""All the rules of a game, in a dialog."""

from collections.abc import Callable

from web.play.lesson.offer import lesson_button
from web.play.lesson.place import LessonPlace
from web.runtime.page import Dialog, Page
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.words.text import text


class RulesDialog(Dialog):
    def __init__(self, game: str, steps: Callable[[], Child], over: Page) -> None:
        self._game, self._steps = game, steps
        # A phone that left its page for a lesson would leave its table too.
        can_come_back = over.address.startswith(("setup/", "game/"))
        self._lesson = LessonPlace(game, over.game_id) if can_come_back else None

    def draw(self) -> Markup:
        title = text("common.rules_of", game=text(f"games.{self._game}.name"))
        lesson = self._lesson and tag("p.rules-lesson", lesson_button(self._lesson, "strong"))
        return sheet(title, lesson, tag("ol.rules", self._steps()), wide=True)
