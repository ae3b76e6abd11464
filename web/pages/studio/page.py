"""The studio's page: the editor, and then the finished outfit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.fashion.model import Model
from game.fashion.outfit import Outfit
from web.context import AppContext
from web.editor import Editor
from web.pages.lookbook.browsing import Listed
from web.pages.lookbook.keeping import (
    Whereabouts,
    find_look,
    keep_studio_look,
    todays_place,
    update_look,
)
from web.pages.lookbook.naming import Naming, naming_button
from web.pages.lookbook.words import theme_words, title_words
from web.pages.packs.choosing import themes_of
from web.pages.studio.draft import dealt, reopened
from web.pages.studio.wardrobe import Wardrobe
from web.plate.describe import describe_outfit
from web.plate.looks import look_picture
from web.plate.pictograms import pictogram
from web.play.models.button import model_button
from web.play.models.chooser import ModelChooser
from web.runtime.intents import Key, Part, do
from web.runtime.page import Page, Scene
from web.runtime.phrase import Words
from web.runtime.requests import Go
from web.storage.autosave import Autosave
from web.storage.models import keep_studio_model, studio_model
from web.storage.studio import STUDIO_DRAFT, StudioDraft
from web.ui.dialogs import Confirm
from web.ui.markup import Markup, join, long_past, tag
from web.ui.widgets import button, page_bar, problem
from web.words.text import text

# The studio's designer has no name.
_ME = ""


class StudioPage(Page):
    address = "studio"

    def __init__(self, app: AppContext, reopening: str = "") -> None:
        """`reopening` is the end of an address: an outfit's mark, and its issue."""
        self._app = app
        self._is_finished = False
        self._reopening = reopening
        self._saved = Autosave(app.store, STUDIO_DRAFT, self._dealt(""))
        # It may have been renamed in the lookbook.
        listed = self._in_lookbook()
        self._lay_out(replace(self._work, name=listed.look.name) if listed else self._work)

    @property
    def _work(self) -> StudioDraft:
        return self._saved.value

    def opened(self) -> None:
        if not self._reopening:
            return
        mark, _, issue_id = self._reopening.partition("/")
        if (listed := find_look(self._app.store, Whereabouts(issue_id, mark))) is None:
            self._app.tell(text("lookbook.gone"))
            return
        work = reopened(listed.entry.look, self._app.device.chance.random_number())
        work = replace(work, pack=self._work.pack, kept=(issue_id, mark))
        self._replace_work(text("lookbook.reopen"), partial(self._lay_out, work))

    def part(self, name: str) -> Part | None:
        return self._editor if name == self._editor.name else None

    def key(self, key: Key) -> bool:
        return not self._is_finished and self._editor.key(key)

    def back(self) -> bool:
        was_finished, self._is_finished = self._is_finished, False
        return was_finished

    def scene(self) -> Scene:
        if self._is_finished:
            return Scene("studio-finished", self._finished(), classes="studio")
        outfit = self._work.outfit
        bar = page_bar(
            text("studio.title"),
            button(text("studio.deal"), do(self.ask_to_deal), kind="small quiet", symbol="plus"),
            button(text("studio.wardrobe"), do(self.browse), kind="small", symbol="hanger"),
        )
        heading = tag(
            "div.studio-heading",
            model_button(outfit.model, _ME, do(self.choose_model)),
            tag("div", self._theme()),
        )
        done = button(text("studio.done"), do(self.finish), primary=True, disabled=not outfit.cards)
        editor = self._editor.draw(heading, done)
        return Scene("studio", join(bar, tag("div.play", editor)), classes="studio")

    def browse(self) -> None:
        wardrobe = Wardrobe(
            self._work,
            self._app.store,
            self._app.language,
            on_change=self._restock,
            announce=self._app.announce,
        )
        self._app.show_dialog(wardrobe)

    def choose_model(self) -> None:
        self._app.show_dialog(ModelChooser(_ME, self._work.outfit.model, self._recast))

    def _recast(self, model: Model) -> None:
        self._editor.change_model(model)
        keep_studio_model(self._app.store, model)

    def ask_to_deal(self) -> None:
        self._replace_work(text("studio.deal"), self._deal)

    def _replace_work(self, yes: Words, replace_it: Callable[[], None]) -> None:
        """Ask first, if that would lose an outfit."""
        if self._is_safe_in_lookbook() or not self._work.outfit.cards:
            replace_it()
        else:
            question, outcome = text("studio.discard.question"), text("studio.discard.body")
            self._app.show_dialog(Confirm(self._app, question, outcome, yes, replace_it))

    def _is_safe_in_lookbook(self) -> bool:
        listed = self._in_lookbook()
        return bool(
            listed and listed.look.outfit == self._work.outfit and not self._app.store.trouble
        )

    def _in_lookbook(self) -> Listed | None:
        return (
            find_look(self._app.store, Whereabouts(*self._work.kept)) if self._work.kept else None
        )

    def finish(self) -> None:
        self._is_finished = True
        self._app.sound("runway")
        self._keep()

    def _keep(self) -> None:
        store, work = self._app.store, self._work
        look = work.look
        updated = update_look(store, Whereabouts(*work.kept), look) if work.kept else None
        is_kept = updated or keep_studio_look(self._app, look)
        # Even if the lookbook is full, as the players may now make room.
        self._saved.change(replace(work, kept=updated or todays_place(self._app.device, look)))
        if is_kept:
            self._app.tell_saved(text("studio.updated" if updated else "studio.kept"))

    def ask_for_name(self) -> None:
        def rename(name: str) -> None:
            self._saved.change(replace(self._work, name=name))
            self._keep()

        self._app.show_dialog(Naming(self._app, self._work.name, rename))

    def export(self) -> None:
        from web.pages.lookbook.exporting import export_look

        export_look(self._app, self._work.look)

    def carry_on(self) -> None:
        self._is_finished = False

    def _dealt(self, pack: str) -> StudioDraft:
        model, themes = studio_model(self._app.store), themes_of(self._app.store, pack)
        return replace(dealt(self._app.device.chance.random_number(), model, themes), pack=pack)

    def _deal(self) -> None:
        self._is_finished = False
        self._lay_out(self._dealt(self._work.pack))
        self._app.announce(text("studio.dealt", theme=theme_words(self._work.look)))

    def _lay_out(self, work: StudioDraft) -> None:
        self._saved.change(work)
        self._editor = Editor(
            "editor",
            work.hand,
            work.outfit,
            shapes=True,
            undo=work.undo,
            on_change=self._edited,
            announce=self._app.announce,
            focus=self._app.focus,
            sound=self._app.sound,
        )

    def _restock(self, work: StudioDraft) -> None:
        self._saved.change(work)
        self._editor.restock(work.hand, work.outfit)
        self._edited(work.outfit)

    def _edited(self, outfit: Outfit) -> None:
        hand, undo = self._editor.hand, self._editor.saved_undo
        self._saved.change(replace(self._work, hand=hand, outfit=outfit, undo=undo))

    def _theme(self) -> Markup:
        look = self._work.look
        kicker = text("studio.dress_for" if look.theme and not look.name else "lookbook.by_studio")
        title, picture = title_words(look), pictogram(look.theme) if look.theme else None
        return join(
            tag("p.kicker", kicker),
            tag("h2.pictured", picture, tag("bdi", title), class_=long_past(26, title)),
        )

    def _finished(self) -> Markup:
        outfit = self._work.outfit
        return join(
            page_bar(text("studio.title"), back=do(self.carry_on)),
            tag(
                "div.play.studio-finished",
                tag(
                    "div.studio-plate",
                    look_picture(self._work.look, describe_outfit(outfit)),
                ),
                tag(
                    "div.studio-caption",
                    self._theme(),
                    naming_button(self._work.name, do(self.ask_for_name)),
                    bool(self._app.store.trouble) and problem(text("studio.not_kept")),
                    tag(
                        "div.actions",
                        button(text("studio.deal"), do(self.ask_to_deal), primary=True),
                        button(text("studio.carry_on"), do(self.carry_on)),
                    ),
                    tag(
                        "div.actions",
                        button(
                            text("studio.export"),
                            do(self.export),
                            kind="small quiet",
                            symbol="share",
                        ),
                        button(
                            text("studio.lookbook"),
                            do(Go, "lookbook"),
                            kind="small quiet",
                            symbol="book",
                        ),
                    ),
                ),
            ),
        )
