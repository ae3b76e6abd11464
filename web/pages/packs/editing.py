"""Making or changing a pack: type, paste or open lists, check what was read, and name it."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.themes import MOST_THEMES, tidied
from game.players import likeness
from web.context import AppContext
from web.pages.packs.form import PackForm, ThemeList, check_form, form_name, themes_from
from web.pages.packs.list_panel import ListPanel
from web.pages.packs.names import names_taken
from web.pages.packs.opening import FileOpener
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
        self._lay_out()

    def scene(self) -> Scene:
        title = text("packs.editing" if self._own_id else "packs.new")
        lists = self._form.value.lists
        panels = [
            panel.draw(reading, do(self.remove_list, place, lists[place].file_name))
            for place, (panel, reading) in enumerate(zip(self._panels, self._readings, strict=True))
        ]
        reasons = self._reasons()
        editor = tag(
            "div.pack-editor",
            tag("div.pack-heading", self._name_field(), self._opener.button()),
            self._name_problem and problem(self._name_problem, id="name-problem"),
            self._opener.status(),
            panels,
        )
        kept = reasons.count(None)
        footer = self._footer(kept, len(reasons) - kept, is_over="too_many" in reasons)
        body = [page_bar(title, back=do(self.leave)), editor, footer]
        # A box that has the focus is never morphed, so another list needs a new page.
        files = "/".join(each.file_name for each in lists)
        return Scene("pack-editor", body, key=files, classes="with-action-bar")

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

    def _footer(self, kept: int, left_out: int, *, is_over: bool) -> Markup:
        count = text("packs.count", count=kept)
        if left_out:
            count = text("packs.left_out_count", themes=count, count=left_out)
        label = text("packs.save_first", most=MOST_THEMES) if is_over else text("packs.save")
        save = button(label, do(self.save, is_over), primary=True, disabled=not kept)
        return tag("footer.action-bar", tag("p", count, role="status"), save)

    def rename(self, name: str) -> None:
        self._form.change(replace(self._form.value, name=name))
        self._name_problem = ""

    def _change_list(self, place: int, changed: ThemeList) -> None:
        is_typing = changed.text != self._form.value.lists[place].text
        self._form.change(self._form.value.with_list(place, changed))

        def read_if_paused() -> None:
            if any(each is changed for each in self._form.value.lists):
                self._read()

        if is_typing and sum(len(each.text) for each in self._form.value.lists) > _READ_AT_ONCE:
            self._app.tasks.after(_PAUSE_MS, read_if_paused)
        else:
            self._read()

    def _add_lists(self, file_name: str, lists: list[ThemeList]) -> None:
        form = self._form.value.joined_by(lists)
        if not form.name and likeness(stem := file_name.rpartition(".")[0] or file_name):
            form = replace(form, name=free_name(stem, names_taken(self._app.store)))
        self._form.change(form)
        self._lay_out()
        self._app.focus(f"#{self._panels[-len(lists)].name}-read")

    def remove_list(self, place: int, _file_name: str) -> None:
        self._form.change(self._form.value.without_list(place))
        self._lay_out()

    def _lay_out(self) -> None:
        lists = enumerate(self._form.value.lists)
        self._panels = [ListPanel(place, each, self._change_list) for place, each in lists]
        self._read()

    def _read(self) -> None:
        self._readings = self._form.value.read(self._saved_themes)

    def _reasons(self) -> list[str | None]:
        """Why each candidate is left out, or None for a theme."""
        return [each.left_out for reading in self._readings for each in reading.candidates]

    def save(self, even_if_over: bool) -> None:
        self._read()
        reasons = self._reasons()
        # The latest typing may not have been shown yet.
        if None not in reasons or ("too_many" in reasons and not even_if_over):
            return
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

    def closed(self) -> None:
        self._opener.give_up()
