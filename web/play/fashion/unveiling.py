"""Before anyone guesses, the outfits walk on for everyone together."""

from collections.abc import Sequence
from typing import Never

from game.fashion.themes import LETTERS
from web.play.fashion.catwalk import Parade, tell_of_entrance
from web.play.fashion.flow import Screen
from web.play.fashion.guessing import Candidate
from web.play.fashion.themes import theme_face
from web.runtime.effects import Effects
from web.runtime.phrase import Words
from web.storage.seats import is_alone
from web.table.fashion.mode import FashionClient, FashionView
from web.ui.markup import tag
from web.words.text import text


class Unveiling:
    def __init__(
        self, client: FashionClient[FashionView, Never], looks: Sequence[Candidate]
    ) -> None:
        self._client, self._looks = client, looks

    @property
    def is_on(self) -> bool:
        return bool(self._looks) and self._client.now.show.step <= len(self._looks)

    def screen(self, title: Words = "") -> Screen:
        """`title` stands on the closed curtains."""
        step, themes = self._client.now.show.step, self._client.view().themes
        listed = (tag("li", face) for face in map(theme_face, themes, LETTERS))
        bill = [
            tag("span.theme-words", text("fashion.unveiling.question")),
            bool(step) and tag("ol.runway-themes", listed, aria_label=text("fashion.themes")),
        ]
        parade = Parade(bill, len(self._looks), self._client.show_step)
        if not step:
            overture = parade.overture(title, is_for_everyone=self._client.sole_viewer is None)
            return Screen("unveiling", overture, "0")
        look = self._looks[step - 1]
        hush = not is_alone(self._client.now.players) and tag("p", text("fashion.unveiling.hush"))
        who, finale = [look.badge, tag("span", look.name)], text("fashion.unveiling.finale")
        walk = parade.walk(step, look.outfit, who, hush, finale)
        return Screen("unveiling", walk, str(step), music=True)

    def tell_of_step(self, effects: Effects) -> None:
        if self.is_on and (step := self._client.now.show.step):
            tell_of_entrance(effects, self._looks[step - 1].outfit)
