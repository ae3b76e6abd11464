"""Opens a file of themes, with whichever library it takes, and asks which sheets are meant."""

from collections.abc import Callable

from game import BadThemePack
from game.fashion.theme_pack.files import library_for, sheets_in
from game.fashion.theme_pack.pieces import whole_characters
from game.fashion.themes import LARGEST_PACK
from web.context import AppContext
from web.pages.packs.form import ThemeList
from web.runtime.effects import Effects
from web.runtime.intents import do, on_file
from web.runtime.page import Dialog
from web.runtime.phrase import Words, said
from web.runtime.requests import CloseDialog
from web.ui.dialogs import sheet
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button, file_button, problem, switch
from web.words.text import text

_HINT_LENGTH = 60

# Takes a file's name, and the lists in it.
_Add = Callable[[str, list[ThemeList]], object]


class FileOpener:
    def __init__(self, app: AppContext, add: _Add) -> None:
        self._app, self._add = app, add
        self._awaited_name = ""
        self._waiting = app.tasks.group()
        self._refusal: Words = ""

    def button(self) -> Markup:
        return file_button(text("packs.open"), on_file(self.open_file), largest=LARGEST_PACK)

    def status(self) -> Child:
        if self._awaited_name:
            return tag("p.hint", text("packs.opening", name=self._awaited_name), role="status")
        return self._refusal and problem(self._refusal)

    def open_file(self, name: str, data: bytes) -> None:
        name = whole_characters(name)

        def read(is_installed: bool) -> None:
            self._app.act(lambda: self._read(name, data, is_installed))

        self._awaited_name, self._refusal = name, ""
        self._waiting.cancel()
        self._app.device.downloads.install(library_for(data), self._waiting.once(read))

    def _read(self, name: str, data: bytes, is_installed: bool) -> None:
        self._awaited_name = ""
        try:
            if not is_installed:
                raise BadThemePack("no_reader")
            sheets = sheets_in(data)
        except BadThemePack as error:
            cause = text(f"packs.refused.{error.code}", **error.details)
            self._refusal = text("packs.bad_file", name=name, cause=cause)
            return
        if len(sheets) > 1:
            self._app.show_dialog(_WhichSheets(self._app, name, sheets, self._add))
        else:
            self._add(name, [ThemeList(each, name) for each in sheets.values()])


class _WhichSheets(Dialog):
    def __init__(self, effects: Effects, file: str, sheets: dict[str, str], add: _Add) -> None:
        self._effects, self._file, self._sheets, self._add = effects, file, sheets, add
        self._chosen: set[str] = set()

    def draw(self) -> Markup:
        switches = (
            switch(
                name, do(self.switch_sheet, name), name in self._chosen, hint=_preview_text(content)
            )
            for name, content in self._sheets.items()
        )
        add = button(
            text("packs.sheets.add"), do(self.add), primary=True, disabled=not self._chosen
        )
        return sheet(
            text("packs.sheets.title"),
            tag("p", text("packs.sheets.body", name=self._file)),
            tag("div.pack-sheets", switches),
            actions=[button(text("common.cancel"), do(CloseDialog)), add],
        )

    def switch_sheet(self, name: str) -> None:
        self._chosen ^= {name}

    def add(self) -> None:
        self._effects.close_dialog()
        lists = [
            ThemeList(
                content,
                said(
                    text("packs.sheets.name", file=self._file, sheet=name), self._effects.language
                ),
            )
            for name, content in self._sheets.items()
            if name in self._chosen
        ]
        self._add(self._file, lists)


def _preview_text(content: str) -> str:
    cells = content[:_HINT_LENGTH].replace("\t", "\n").split("\n")
    return " · ".join(filter(None, cells)) + "…" * (len(content) > _HINT_LENGTH)
