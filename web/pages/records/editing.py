"""Changing a player: their name and looks, merging them with a double, or removing them."""

from collections.abc import Callable
from dataclasses import replace

from game import BadSetup
from game.fashion.model import Model
from game.players import seated, tidy
from game.saves.codec import encode
from web.context import AppContext
from web.play.models.button import model_button
from web.play.models.chooser import ModelChooser
from web.runtime.badges import COLOURS, EMBLEMS, Badge
from web.runtime.intents import do, on_text
from web.runtime.page import Dialog
from web.runtime.phrase import Words
from web.storage.models import model_of
from web.storage.players import Person, keep_roster, roster_in
from web.storage.stars import remove_bests
from web.ui.dialogs import Confirm, sheet
from web.ui.markup import Markup, tag
from web.ui.seats import emblem, player, seat_class
from web.ui.widgets import button, problem
from web.words.catalogue import LANGUAGES
from web.words.text import text

# Enough of a pasted name to see that it is too long.
_LONGEST_KEPT = 400


class PlayerEditor(Dialog):
    def __init__(self, app: AppContext, person: Person) -> None:
        self._app, self._stored = app, person
        # With its model spelled out, or a new colour would bring a new face.
        self._draft = replace(person, model=encode(model_of(person)))
        self._refusal: Words = ""

    def draw(self) -> Markup:
        draft, badge = self._draft, self._draft.badge
        name = tag(
            "input",
            id="player-name",
            type="text",
            value=draft.name,
            dir="auto",
            autocomplete="off",
            spellcheck="false",
            aria_label=text("records.edit.name"),
            aria_invalid=bool(self._refusal),
            aria_describedby=self._refusal and "refusal",
            data_input=on_text(self.rename),
            data_enter=do(self.save),
        )
        face = model_button(model_of(draft), self._stored.name, do(self.choose_model))
        languages = {"": text("records.edit.devices_language")} | {
            code: each.name for code, each in LANGUAGES.items()
        }
        language = tag(
            "select",
            (
                tag("option", label, value=code, lang=code or None, selected=code == draft.language)
                for code, label in languages.items()
            ),
            data_input=on_text(self.choose_language),
        )
        has_others = len(roster_in(self._app.store).people) > 1
        return sheet(
            text("records.edit.title", name=self._stored.name),
            tag("div.player-naming", face, name, class_=seat_class(badge)),
            self._refusal and problem(self._refusal, id="refusal"),
            self._badges("emblem", [replace(badge, emblem=each) for each in EMBLEMS]),
            self._badges("colour", [replace(badge, colour=each) for each in COLOURS]),
            tag("label.field", tag("span", text("settings.language")), language),
            actions=[
                has_others
                and button(text("records.merge.open"), do(self.find_double), kind="quiet small"),
                button(text("records.remove.yes"), do(self.ask_to_remove), kind="quiet small"),
                button(text("records.edit.save"), do(self.save), primary=True),
            ],
        )

    def _badges(self, part: str, badges: list[Badge]) -> Markup:
        choices = (
            tag(
                "button",
                emblem(each),
                type="button",
                aria_label=text(f"records.{part}.{getattr(each, part)}"),
                aria_pressed=each == self._draft.badge,
                data_do=do(self.choose_badge, each),
            )
            for each in badges
        )
        legend = tag("legend", text(f"records.edit.{part}"))
        return tag("fieldset.field", legend, tag("div.badge-choices", choices))

    def rename(self, name: str) -> None:
        self._draft, self._refusal = replace(self._draft, name=name[:_LONGEST_KEPT]), ""

    def choose_badge(self, badge: Badge) -> None:
        self._draft = replace(self._draft, badge=badge)

    def choose_language(self, code: str) -> None:
        self._draft = replace(self._draft, language=code)

    def choose_model(self) -> None:
        def wear(model: Model) -> None:
            self._draft = replace(self._draft, model=encode(model))

        self._app.show_dialog(ModelChooser(self._stored.name, model_of(self._draft), wear))

    def save(self) -> None:
        if self._keep_draft():
            self._app.close_dialog()
            self._app.tell_saved(text("records.edit.saved", name=self._draft.name))

    def _keep_draft(self, double: Person | None = None) -> bool:
        """With the double merged in, whose name is then free. Says False if the name won't do."""
        roster = roster_in(self._app.store)
        try:
            (name,) = seated([self._draft.name], 1, 1)
        except BadSetup as refusal:
            self._refusal = text(f"setup.refused.{refusal.code}", **refusal.details)
        else:
            if (other := roster.called(name)) and other not in (self._stored, double):
                self._refusal = text("records.edit.taken", name=other.name)
            else:
                self._draft, self._refusal = replace(self._draft, name=name), ""
        if self._refusal:
            self._app.focus("#player-name")
            return False
        changed = self._draft
        if double and changed.model == encode(model_of(self._stored)):
            # So that a model which only the double has chosen is kept.
            changed = replace(changed, model=self._stored.model or double.model or changed.model)
        keep_roster(
            self._app.store,
            roster.merged(double, changed) if double else roster.with_person(changed),
        )
        return True

    def find_double(self) -> None:
        name = tidy(self._draft.name) or self._stored.name
        self._app.show_dialog(_Doubles(self._app, replace(self._stored, name=name), self._merge))

    def _merge(self, double: Person) -> None:
        if self._keep_draft(double):
            self._app.close_dialog()
            names = {"name": self._draft.name, "double": double.name}
            self._app.tell_saved(text("records.merge.done", **names))

    def ask_to_remove(self) -> None:
        def remove() -> None:
            roster = roster_in(self._app.store)
            keep_roster(self._app.store, roster.without(self._stored))
            remove_bests(self._app.store, self._stored)
            self._app.go("records")
            self._app.tell_saved(text("records.remove.done", name=name))

        name, yes = self._stored.name, text("records.remove.yes")
        question, outcome = (text(f"records.remove.{k}", name=name) for k in ("question", "body"))
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, remove))


class _Doubles(Dialog):
    def __init__(self, app: AppContext, person: Person, merge: Callable[[Person], object]) -> None:
        self._app, self._person, self._merge = app, person, merge

    def draw(self) -> Markup:
        others = (
            tag(
                "button.player-chip",
                player(each.badge, each.name),
                type="button",
                data_do=do(self.ask_to_merge, each),
            )
            for each in roster_in(self._app.store).people
            if each.id != self._person.id
        )
        name = self._person.name
        about = tag("p", text("records.merge.about", name=name))
        return sheet(text("records.merge.title", name=name), about, tag("div.player-chips", others))

    def ask_to_merge(self, double: Person) -> None:
        def merge() -> None:
            self._app.close_dialog()
            self._merge(double)

        names, yes = {"name": self._person.name, "double": double.name}, text("records.merge.yes")
        question, outcome = (text(f"records.merge.{k}", **names) for k in ("question", "body"))
        self._app.show_dialog(Confirm(self._app, question, outcome, yes, merge))
