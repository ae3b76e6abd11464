"""A phone's player finds and saves their own outfits, without leaving the table."""

from collections.abc import Sequence

from web.context import AppContext
from web.pages.lookbook.exporting import export_look
from web.play.fashion.pieces import plate
from web.play.fashion.themes import theme_name
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.storage.looks import Look
from web.ui.dialogs import sheet
from web.ui.markup import Markup, tag
from web.words.text import text


class MyOutfits(Dialog):
    def __init__(self, app: AppContext, looks: Sequence[Look]) -> None:
        self._app, self._looks = app, looks

    def draw(self) -> Markup:
        outfits = (
            tag(
                "button",
                plate(look.outfit, theme=look.theme),
                tag("strong", theme_name(look.theme)) if look.theme else None,
                type="button",
                data_do=do(self.save, place),
            )
            for place, look in enumerate(self._looks)
        )
        hint = tag("p.hint", text("phone.outfits.hint"))
        return sheet(text("phone.outfits.title"), hint, tag("div.phone-works", outfits), wide=True)

    def save(self, place: int) -> None:
        export_look(self._app, self._looks[place])
