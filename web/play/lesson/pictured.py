"""A game that needs no deal to explain it: a few pictures, with a line under each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from web.context import AppContext
from web.play.lesson.place import LessonPlace
from web.runtime.intents import do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.ui.markup import Child, tag
from web.ui.read_aloud import Reader
from web.ui.widgets import page_bar
from web.words.text import text


class Panel(NamedTuple):
    picture: Child
    words: Words


class PicturedLesson(NamedTuple):
    panels: Callable[[], Sequence[Panel]]


class PicturedPage(Page):
    def __init__(self, app: AppContext, place: LessonPlace, lesson: PicturedLesson) -> None:
        self.address = place.address
        self._app, self._place, self._panels = app, place, lesson.panels()

    def scene(self) -> Scene:
        place = self._place
        panels = (
            tag(
                "li", tag("div.panel-picture", each.picture, aria_hidden=True), tag("p", each.words)
            )
            for each in self._panels
        )
        speaker = Reader(self._app).button(*(words for _, words in self._panels))
        body = [
            page_bar(text(f"games.{place.game}.name"), speaker, back=do(Go, place.way_back)),
            tag("ol.lesson-panels", panels),
            tag("footer.action-bar", place.way_on()),
        ]
        return Scene("lesson-pictures", body, classes="lesson-pictures with-action-bar")

    def back(self) -> bool:
        self._app.go(self._place.way_back)
        return True
