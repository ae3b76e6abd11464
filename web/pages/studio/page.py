"""The studio's page: the editor, and then the finished outfit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.fashion.model import Model
from game.fashion.outfit import Outfit
from web.context import AppContext
from web.editor import Editor
from web.pages.lookbook.keeping import keep_outfits
from web.pages.lookbook.naming import Naming, naming_button
from web.pages.lookbook.words import theme_words, title_words
from web.pages.packs.choosing import themes_of
from web.pages.studio.dialogs import KeepOrReplace, WhoIsDesigning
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
from web.storage.lookbook.adding import replace_outfit, studio_group, studio_twin
from web.storage.lookbook.book import Lookbook
from web.storage.looks import STUDIO, Place, SavedOutfit
from web.storage.models import keep_solo_model, solo_model, solo_player
from web.storage.players import roster_in
from web.storage.settings import change_settings
from web.storage.studio import StudioDraft, open_studio_draft
from web.ui.dialogs import Confirm
from web.ui.markup import Child, Markup, class_if_longer_than, join, tag
from web.ui.read_aloud import Reader
from web.ui.widgets import button, page_bar, problem
from web.words.text import text

# Undo can lead back to any of so many outfits that a draft was kept as.
_MOST_RELATED = 20


class StudioPage(Page):
    address = "studio"

    def __init__(self, app: AppContext, reopening: str = "") -> None:
        """`reopening` is the end of an address: an outfit's id, and its group's."""
        self._app, self._lookbook = app, Lookbook(app.store)
        self._is_finished = False
        self._reopening = reopening
        self._saved = open_studio_draft(app.store, self._dealt(""))
        work = self._work
        if not work.outfit.cards:
            work = replace(work, outfit=replace(work.outfit, model=solo_model(app.store)))
        # It may have been renamed in the lookbook.
        saved = self._last_kept()
        self._lay_out(replace(work, name=saved.look.name) if saved else work)

    @property
    def _work(self) -> StudioDraft:
        return self._saved.value

    def opened(self) -> None:
        if not self._reopening:
            return
        outfit_id, _, group_id = self._reopening.partition("/")
        if (saved := self._lookbook.outfit_at((group_id, outfit_id))) is None:
            self._app.tell(text("lookbook.gone"))
            return
        work = reopened(saved.look, self._app.device.chance.random_number())
        work = replace(work, pack=self._work.pack, kept=((group_id, outfit_id),))
        self._replace_work(text("lookbook.reopen"), partial(self._lay_out, work))

    def likely_next(self) -> Iterator[Child]:
        return self._editor.likely_next()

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
            self._speaker(),
            button(text("studio.deal"), do(self.ask_to_deal), kind="small quiet", symbol="plus"),
            button(text("studio.wardrobe"), do(self.browse), kind="small", symbol="hanger"),
        )
        heading = tag(
            "div.studio-heading",
            model_button(outfit.model, self._designer, do(self.choose_model)),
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
            on_change=self._replace_hand,
            announce=self._app.announce,
        )
        self._app.show_dialog(wardrobe)

    @property
    def _designer(self) -> str:
        person = solo_player(self._app.store)
        return person.name if person else ""

    def choose_model(self) -> None:
        app = self._app
        if roster_in(app.store).people:
            app.show_dialog(WhoIsDesigning(app, self._hand_to, self._change_model))
        else:
            self._change_model()

    def _hand_to(self, person_id: str) -> None:
        change_settings(self._app.store, solo_player=person_id)
        self._editor.change_model(solo_model(self._app.store))

    def _change_model(self) -> None:
        def wear(model: Model) -> None:
            self._editor.change_model(model)
            keep_solo_model(self._app.store, model)

        self._app.show_dialog(ModelChooser(self._designer, self._work.outfit.model, wear))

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
        return self._twin() is not None and not self._app.store.trouble

    def _last_kept(self) -> SavedOutfit | None:
        return self._lookbook.outfit_at(self._work.kept[-1]) if self._work.kept else None

    def _twin(self) -> Place | None:
        work, now = self._work, self._app.device.clock.now()
        return studio_twin(self._lookbook, work.look, work.kept, now, solo_player(self._app.store))

    def finish(self) -> None:
        earlier = self._last_kept()
        group = self._lookbook.find(self._work.kept[-1][0]) if earlier else None
        if twin := self._twin():
            self._show_kept(twin, text("studio.kept"))
        elif earlier and group and group.source == STUDIO:
            both, instead = self._keep_as_new, self._keep_in_place
            self._app.show_dialog(
                KeepOrReplace(self._app, earlier.look, self._work.look, both, instead)
            )
        else:
            self._keep_as_new()

    def _keep_as_new(self) -> None:
        # A name stays with the outfit that was given it.
        look = replace(self._work.look, name="") if self._last_kept() else self._work.look
        designer = solo_player(self._app.store)
        group = studio_group(self._lookbook, look, self._app.device.clock.now(), designer)
        self._app.device.site.ask_to_keep_storage()
        is_kept = keep_outfits(self._app, group)
        self._saved.change(replace(self._work, name=look.name))
        # The place is noted even if the lookbook is full, as the players may now make room.
        self._show_kept((group.id, group.outfits[0].id), text("studio.kept") if is_kept else "")

    def _keep_in_place(self) -> None:
        replace_outfit(self._lookbook, self._work.kept[-1], self._work.look)
        self._show_kept(self._work.kept[-1], text("studio.updated"))

    def _show_kept(self, place: Place, news: Words) -> None:
        work, saved = self._work, self._lookbook.outfit_at(place)
        kept = (*(each for each in work.kept if each != place), place)[-_MOST_RELATED:]
        self._saved.change(replace(work, kept=kept, name=saved.look.name if saved else work.name))
        if not self._is_finished:
            self._is_finished = True
            self._app.sound("runway")
        if news:
            self._app.tell_saved(news)

    def ask_for_name(self) -> None:
        def rename(name: str) -> None:
            self._saved.change(replace(self._work, name=name))
            if saved := self._last_kept():
                self._lookbook.change(self._work.kept[-1][0], saved.named(name))
                self._app.tell_saved(text("studio.updated"))
            else:
                self._keep_as_new()

        self._app.show_dialog(Naming(self._app, self._work.name, rename))

    def export(self) -> None:
        from web.pages.lookbook.exporting import export_look

        export_look(self._app, self._work.look)

    def carry_on(self) -> None:
        self._is_finished = False

    def _dealt(self, pack: str) -> StudioDraft:
        model, themes = solo_model(self._app.store), themes_of(self._app.store, pack)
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

    def _replace_hand(self, work: StudioDraft) -> None:
        self._saved.change(work)
        self._editor.replace_hand(work.hand, work.outfit)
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
            tag("h2.pictured", picture, tag("bdi", title), class_=class_if_longer_than(26, title)),
        )

    def _speaker(self) -> Markup | None:
        look = self._work.look
        return Reader(self._app).button(theme_words(look)) if look.theme else None

    def _finished(self) -> Markup:
        outfit = self._work.outfit
        return join(
            page_bar(text("studio.title"), self._speaker(), back=do(self.carry_on)),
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
