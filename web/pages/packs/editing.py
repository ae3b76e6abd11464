"""Making or changing a pack: type, paste or open lists, check what was read, and name it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.fashion.theme_pack.pieces import whole_characters
from game.fashion.themes import LARGEST_PACK, MOST_THEMES, tidied
from game.players import likeness
from web.context import AppContext
from web.pages.packs.form import (
    PackForm,
    ThemeList,
    check_form,
    first_without_room,
    form_name,
    themes_from,
)
from web.pages.packs.list_panel import ListPanel
from web.pages.packs.names import names_taken
from web.pages.packs.opening import FileOpener
from web.pages.packs.questions import QuestionDialog
from web.runtime.intents import do, on_text
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words, said
from web.storage.drafts import Draft, discard_draft
from web.storage.packs import LONGEST_NAME, Pack, free_name, save_pack
from web.ui.dialogs import Confirm
from web.ui.markup import Markup, tag
from web.ui.widgets import button, page_bar, problem
from web.words.shipped import SHIPPED
from web.words.text import text

NEW = "new"
# A longer list is read again when the typing pauses, and not at every key.
_READ_AT_ONCE = 3000
_PAUSE_MS = 300
# Far too long for a name, which Save will say. A list pasted there by mistake isn't stored whole.
_LONGEST_TYPED = 1000

# Gets the saved pack's id, or None if the player leaves without saving.
_Done = Callable[[str | None], object]


def new_pack_page(app: AppContext, done: _Done) -> Page:
    return PackEditor(app, NEW, Pack("", ()), done)


class PackEditor(Page):
    def __init__(self, app: AppContext, pack_id: str, pack: Pack, done: _Done) -> None:
        self._app, self._done = app, done
        self.address = f"packs/{pack_id}"
        # A shipped pack stays as it is, and its copy is edited.
        self._own_id = "" if pack_id in (NEW, *SHIPPED) else pack_id
        name = pack.name
        if pack_id in SHIPPED:
            name = free_name(name, {*names_taken(app.store), likeness(name)})
        self._saved_themes = frozenset(pack.themes)
        self._as_saved = PackForm(name, (ThemeList("".join(f"{t}\n" for t in pack.themes)),))
        self._form_name = form_name(pack_id)
        self._form = Draft(app.store, self._form_name, PackForm, self._as_saved, check_form)
        self._opener = FileOpener(app, self._add_lists)
        self._name_problem: Words = ""
        self._is_too_large, self._times_laid_out = False, 0
        self._pause = app.tasks.group()
        self._lay_out()

    def scene(self) -> Scene:
        title = text("packs.editing" if self._own_id else "packs.new")
        lists = self._form.value.lists
        panels = [
            panel.draw(do(self.remove_list, place, lists[place].file_name))
            for place, panel in enumerate(self._panels)
        ]
        too_large = text("packs.paste_too_large", megabytes=LARGEST_PACK // 1_000_000)
        editor = tag(
            "div.pack-editor",
            tag("div.pack-heading", self._name_field(), self._opener.button()),
            self._name_problem and problem(self._name_problem, id="name-problem"),
            self._opener.status(),
            self._is_too_large and problem(too_large, id="paste-problem", tabindex=-1),
            panels,
        )
        body = [page_bar(title, back=do(self.leave)), editor, self._footer()]
        # A box that has the focus is never morphed, so putting other text in it needs a new page.
        key = str(self._times_laid_out)
        return Scene("pack-editor", body, key=key, classes="with-action-bar")

    def _name_field(self) -> Markup:
        name = tag(
            "input",
            id="pack-name",
            type="text",
            value=self._form.value.name,
            dir="auto",
            autocomplete="off",
            placeholder=text("packs.usual_name"),
            aria_invalid=bool(self._name_problem),
            aria_describedby="name-problem" if self._name_problem else None,
            data_input=on_text(self.rename),
        )
        return tag("label.field", tag("span", text("packs.name")), name)

    def _footer(self) -> Markup:
        count = text("packs.count", count=self._kept)
        # Past a full pack, the rest of a list isn't even counted.
        if self._left_out and not self._is_over:
            count = text("packs.left_out_count", themes=count, count=self._left_out)
        label = text("packs.save_first", most=MOST_THEMES) if self._is_over else text("packs.save")
        save = button(label, do(self.save, self._is_over), primary=True, disabled=not self._kept)
        return tag("footer.action-bar", tag("p", count, role="status"), save)

    def rename(self, name: str) -> None:
        name = whole_characters(name[:_LONGEST_TYPED]).replace("\ufffd", "")
        self._form.change(replace(self._form.value, name=name))
        self._name_problem = ""

    def _change_list(self, place: int, changed: ThemeList, in_the_box: str) -> None:
        before = self._form.value.lists[place]
        self._is_too_large = changed.size > max(LARGEST_PACK, before.size)
        if not self._is_too_large:
            self._form.change(self._form.value.with_list(place, changed))
        length = sum(len(each.text) for each in self._form.value.lists)
        if self._is_too_large or changed.text != in_the_box:
            self._lay_out()
            box = self._panels[place].name
            self._app.focus("#paste-problem" if self._is_too_large else f"#{box}-read")
        elif changed.text != before.text and length > _READ_AT_ONCE:
            self._pause.cancel()
            self._pause.after(_PAUSE_MS, self._read)
        else:
            self._read()

    def _add_lists(self, file_name: str, lists: list[ThemeList]) -> None:
        form = self._form.value.joined_by([each.cut_to_size() for each in lists])
        if not form.name and likeness(stem := file_name.rpartition(".")[0] or file_name):
            form = replace(form, name=free_name(stem, names_taken(self._app.store)))
        self._form.change(form)
        self._lay_out()
        self._app.focus(f"#{self._panels[-len(lists)].name}-read")

    def remove_list(self, place: int, _file_name: str) -> None:
        self._form.change(self._form.value.without_list(place))
        self._lay_out()

    def _lay_out(self) -> None:
        self._times_laid_out += 1
        self._panels = [
            ListPanel(place, each, each.saved_among(self._saved_themes), self._change_list)
            for place, each in enumerate(self._form.value.lists)
        ]
        self._read()

    def _read(self) -> None:
        self._pause.cancel()
        self._readings = self._form.value.read(self._saved_themes)
        for panel, reading in zip(self._panels, self._readings, strict=True):
            panel.show(reading)
        self._kept = len(themes_from(self._readings))
        self._left_out = sum(len(each.pieces) for each in self._readings) - self._kept
        self._is_over = any(map(first_without_room, self._readings))

    def save(self, even_if_over: bool) -> None:
        # The latest typing may not have been shown yet.
        self._read()
        for panel in self._panels:
            if question := panel.question:
                settle = partial(self._settle_and_save, panel, even_if_over)
                self._app.show_dialog(QuestionDialog(self._app, question, settle))
                return
        if self._kept and (even_if_over or not self._is_over):
            self._name_and_store()

    def _settle_and_save(self, panel: ListPanel, even_if_over: bool, settled: ThemeList) -> None:
        panel.change(settled)
        self.save(even_if_over)

    def _name_and_store(self) -> None:
        taken = names_taken(self._app.store, but=self._own_id)
        name = tidied(self._form.value.name)
        if len(name) > LONGEST_NAME:
            self._refuse_name(text("packs.long_name", most=LONGEST_NAME))
        elif likeness(name) in taken:
            self._refuse_name(text("packs.repeated_name", name=name))
        else:
            usual = said(text("packs.usual_name"), self._app.language)
            name = name if likeness(name) else free_name(usual, taken)
            self._store(Pack(name, themes_from(self._readings)))

    def _store(self, pack: Pack) -> None:
        pack_id = self._own_id or self._app.device.chance.new_id()
        save_pack(self._app.store, pack_id, pack)
        # The form's room may be just what the pack needs. If not, the form is the copy that lasts.
        discard_draft(self._app.store, self._form_name)
        if not self._app.tell_saved(text("packs.saved", name=pack.name)):
            self._form.change(self._form.value)
        self._done(pack_id)

    def _refuse_name(self, sentence: Words) -> None:
        self._name_problem = sentence
        self._app.focus("#pack-name")

    def leave(self) -> None:
        if self._form.value == self._as_saved:
            self._abandon()
            return
        question, outcome = text("packs.discard.title"), text("packs.discard.body")
        yes = text("packs.discard.yes")
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, self._abandon))

    def _abandon(self) -> None:
        discard_draft(self._app.store, self._form_name)
        self._done(None)

    def back(self) -> bool:
        self.leave()
        return True
