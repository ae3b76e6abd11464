"""A lesson's address, and where leaving it leads."""

from typing import NamedTuple

from web.runtime.intents import do
from web.runtime.requests import Go
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text


class LessonPlace(NamedTuple):
    game: str
    # Of the game that it was opened from. With none, it leads back to set-up.
    game_id: str = ""

    @property
    def address(self) -> str:
        return f"lesson/{self.game}/{self.game_id}".removesuffix("/")

    @property
    def way_back(self) -> str:
        return f"game/{self.game_id}" if self.game_id else f"setup/{self.game}"

    def way_on(self) -> Markup:
        label = text("lesson.back_to_game" if self.game_id else "lesson.play")
        return button(label, do(Go, self.way_back), primary=True)

    def picture(self) -> Markup:
        return tag("img.cover", src=f"covers/{self.game}.svg", alt="")
