"""Who is playing the challenges: one of the device's players, or someone new."""

from dataclasses import replace

from game.errors import BadSetup
from game.players import seated
from web.context import AppContext
from web.pages.setup.new_seats import NewSeats
from web.plate.model import portrait
from web.runtime.intents import do, on_text
from web.runtime.phrase import Words
from web.storage.models import model_of, solo_player
from web.storage.players import Person, keep_roster, roster_in
from web.storage.seats import Player
from web.storage.settings import change_settings
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button, problem
from web.words.text import text

_FIELD, _PROBLEM = "new-player", "new-player-problem"


class PlayerChooser:
    """The choice is stored as the device's solo player, whom the studio uses too."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._refusal: Words = ""
        # The name of someone new, while it is being typed. A first visit needs no typing.
        self._name: str | None = None
        if not roster_in(app.store).people:
            self._name = self._newcomer().name

    def draw(self) -> Markup:
        people, playing = roster_in(self._app.store).people, solo_player(self._app.store)
        is_naming = self._name is not None
        faces = (
            tag(
                "button.challenge-player",
                tag("span.model-button", portrait(model_of(person))),
                tag("bdi", person.name),
                type="button",
                data_do=do(self.choose, person.id),
                aria_pressed=person == playing and not is_naming,
            )
            for person in people
        )
        newcomer = tag(
            "button.challenge-player",
            tag("span.model-button", icon("plus")),
            tag("span", text("challenges.new_player")),
            type="button",
            data_do=do(self.ask_for_name),
            aria_expanded=is_naming,
        )
        return tag(
            "section.challenge-players",
            tag("h2.kicker", text("challenges.who")),
            bool(people) and tag("div.challenge-faces", faces, newcomer),
            is_naming and self._name_form(),
        )

    def choose(self, person_id: str) -> None:
        self._name, self._refusal = None, ""
        change_settings(self._app.store, solo_player=person_id)

    def ask_for_name(self) -> None:
        self._name, self._refusal = self._name or "", ""
        self._app.focus(f"#{_FIELD}")

    def type_name(self, name: str) -> None:
        self._name, self._refusal = name, ""

    def add_player(self) -> None:
        """A name that is already a player's chooses that player."""
        try:
            (name,) = seated([self._name or ""], 1, 1)
        except BadSetup as refusal:
            self._refusal = text(f"setup.refused.{refusal.code}", **refusal.details)
            self._app.focus(f"#{_FIELD}")
            return
        store = self._app.store
        roster = roster_in(store)
        if not (person := roster.called(name)):
            person = Person(self._newcomer().person, name, roster.spare_badge(0))
            # Whoever has been in the studio with no name has built their model already.
            if not solo_player(store):
                person = replace(person, model=roster.studio_model)
            keep_roster(store, roster.with_person(person))
        self.choose(person.id)

    def _newcomer(self) -> Player:
        """With a default name and an id that nobody has."""
        app = self._app
        return NewSeats(app.language, roster_in(app.store), app.device.chance.new_id, ()).person(0)

    def _name_form(self) -> Markup:
        field = tag(
            "input",
            id=_FIELD,
            type="text",
            value=self._name,
            dir="auto",
            autocomplete="off",
            spellcheck="false",
            enterkeyhint="done",
            aria_label=text("challenges.name"),
            placeholder=text("challenges.name"),
            aria_invalid=bool(self._refusal),
            aria_describedby=bool(self._refusal) and _PROBLEM,
            data_input=on_text(self.type_name),
            data_enter=do(self.add_player),
            data_select_all=True,
        )
        is_first = solo_player(self._app.store) is None
        return tag(
            "div.challenge-name",
            field,
            button(text("challenges.start"), do(self.add_player), primary=is_first),
            self._refusal and problem(self._refusal, id=_PROBLEM),
        )
