"""The studio's two questions."""

from collections.abc import Callable

from web.context import AppContext
from web.pages.lookbook.plates import framed_look
from web.pages.lookbook.words import title_words
from web.plate.model import portrait
from web.play.models.button import model_title
from web.runtime.effects import Effects
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.storage.looks import Look
from web.storage.models import model_of, solo_player, studio_model
from web.storage.players import roster_in
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.ui.widgets import button
from web.words.text import text


class KeepOrReplace(Dialog):
    """For an outfit that was made from one in the lookbook."""

    def __init__(
        self,
        effects: Effects,
        earlier: Look,
        new: Look,
        keep_both: Callable[[], object],
        replace: Callable[[], object],
    ) -> None:
        self._effects, self._looks = effects, {"earlier": earlier, "new": new}
        self._keep_both, self._replace = keep_both, replace

    def draw(self) -> Markup:
        pictures = (
            tag("figure", framed_look(look), tag("figcaption", text(f"studio.replace.{which}")))
            for which, look in self._looks.items()
        )
        return sheet(
            text("studio.replace.question"),
            tag("div.studio-pair", pictures),
            tag("p", text("studio.replace.body", look=title_words(self._looks["earlier"]))),
            actions=[
                button(text("studio.replace.instead"), do(self.answer, False)),
                button(text("studio.replace.both"), do(self.answer, True), primary=True),
            ],
        )

    def answer(self, keeps_both: bool) -> None:
        self._effects.close_dialog()
        (self._keep_both if keeps_both else self._replace)()


class WhoIsDesigning(Dialog):
    def __init__(
        self, app: AppContext, hand_to: Callable[[str], object], change_model: Callable[[], object]
    ) -> None:
        self._app, self._hand_to, self._change_model = app, hand_to, change_model

    def draw(self) -> Markup:
        store = self._app.store
        now = solo_player(store)
        choices = [
            (each.id, tag("bdi", each.name), model_of(each)) for each in roster_in(store).people
        ]
        choices.append(("", tag("span", text("studio.who.someone_else")), studio_model(store)))
        faces = (
            tag(
                "button",
                tag("span.model-button", portrait(model)),
                name,
                type="button",
                aria_pressed=person_id == (now.id if now else ""),
                data_do=do(self.choose, person_id),
            )
            for person_id, name, model in choices
        )
        change = button(
            model_title(now.name if now else ""), do(self.change_model), symbol="pencil"
        )
        return sheet(text("studio.who.title"), tag("div.studio-designers", faces), actions=change)

    def choose(self, person_id: str) -> None:
        self._app.close_dialog()
        self._hand_to(person_id)

    def change_model(self) -> None:
        self._app.close_dialog()
        self._change_model()
