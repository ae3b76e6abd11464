"""One seat: the model and language of whoever sits there, and the faces of all who could."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.bots.characters import character_by_id
from game.fashion.model import Model
from game.saves.codec import encode
from web.pages.setup.faces import face, face_button, model_in_seat
from web.pages.setup.known_players import DEVICE_LANGUAGE, language_in_seat, not_seated
from web.pages.setup.new_seats import NewSeats, free_characters, seat_of
from web.pages.setup.seat_rows import known_faces
from web.play.fashion.remarks import name_of, taste_of
from web.play.models.button import model_title
from web.play.models.chooser import ModelChooser
from web.runtime.badges import Badge
from web.runtime.effects import Effects
from web.runtime.intents import do, on_text
from web.runtime.page import Dialog
from web.runtime.requests import CloseDialog
from web.storage.players import Person
from web.storage.seats import Player
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Child, Markup, tag
from web.ui.seats import seat_class
from web.ui.widgets import button
from web.words.catalogue import LANGUAGES
from web.words.text import text


class SeatDialog(Dialog):
    """Each choice goes to `reseat` as it is made. Choosing a face also closes the dialog."""

    def __init__(
        self,
        effects: Effects,
        new: NewSeats,
        seat: int,
        badge: Badge,
        reseat: Callable[[Player], object],
    ) -> None:
        self._effects, self._new, self._reseat = effects, new, reseat
        self._seat, self._badge, self._sitter = seat, badge, new.seated[seat]

    def draw(self) -> Markup:
        waiting = not_seated(self._new.roster, self._new.seated)
        people = [
            known_faces((each, do(self.seat_known, each)) for each in waiting),
            face_button(_symbol("plus"), text("setup.someone_new"), do(self.seat_newcomer)),
            face_button(_symbol("people"), text("setup.guest"), do(self.seat_guest)),
        ]
        computers = (
            face_button(face(each.model), name_of(each), do(self.seat_computer, each.id))
            for each in map(character_by_id, free_characters(self._new.seated))
        )
        return sheet(
            text("setup.played_by", number=self._seat + 1),
            tag("div.seat-sitter", self._sitter_now(), class_=seat_class(self._badge)),
            tag("h3.kicker", text("setup.someone_else")),
            tag("div.faces", people),
            tag("p.hint", text("setup.about_guest")),
            tag("h3.kicker", text("setup.a_computer")),
            tag("div.faces", computers),
            actions=button(text("setup.done"), do(CloseDialog), primary=True),
        )

    @property
    def _model(self) -> Model:
        return model_in_seat(self._new.roster, self._sitter, self._badge)

    def _sitter_now(self) -> Child:
        sitter = self._sitter
        if sitter.bot:
            taste = tag("p", taste_of(character_by_id(sitter.character)))
            return [face(self._model), tag("div", tag("h3", tag("bdi", sitter.name)), taste)]
        chosen = language_in_seat(self._new.roster, sitter)
        languages = [
            tag(
                "option", text("setup.device_language"), value=DEVICE_LANGUAGE, selected=not chosen
            ),
            (
                tag("option", each.name, value=code, lang=code, selected=code == chosen)
                for code, each in LANGUAGES.items()
            ),
        ]
        choices = [
            button(model_title(sitter.name), do(self.choose_model), kind="small", symbol="pencil"),
            tag(
                "div.seat-language",
                tag("label", text("setup.plays_in"), for_="seat-language"),
                tag(
                    "select",
                    languages,
                    id="seat-language",
                    aria_label=text("setup.plays_in"),
                    data_input=on_text(self.choose_language),
                ),
            ),
        ]
        return [face(self._model), tag("div", choices)]

    def choose_model(self) -> None:
        def wear(model: Model) -> None:
            self._change(replace(self._sitter, model=encode(model)))

        self._effects.show_dialog(ModelChooser(self._sitter.name, self._model, wear))

    def choose_language(self, code: str) -> None:
        language = code if code in LANGUAGES else DEVICE_LANGUAGE
        self._change(replace(self._sitter, language=language))

    def seat_known(self, person: Person) -> None:
        self._hand_to(seat_of(person))

    def seat_newcomer(self) -> None:
        self._hand_to(self._with_choices(self._beside_the_others.person(self._seat)))
        self._effects.focus(f"#name-{self._seat}")

    def seat_guest(self) -> None:
        self._hand_to(self._with_choices(self._beside_the_others.guest()))

    def seat_computer(self, character: str) -> None:
        self._hand_to(self._new.computer(self._sitter.bot, character))

    @property
    def _beside_the_others(self) -> NewSeats:
        others = [each for seat, each in enumerate(self._new.seated) if seat != self._seat]
        return replace(self._new, seated=others)

    def _with_choices(self, newcomer: Player) -> Player:
        return replace(newcomer, model=self._sitter.model, language=self._sitter.language)

    def _hand_to(self, sitter: Player) -> None:
        self._change(sitter)
        self._effects.close_dialog()
        self._effects.announce(text("setup.added", name=sitter.name))

    def _change(self, sitter: Player) -> None:
        self._sitter = sitter
        self._reseat(sitter)


def _symbol(name: str) -> Markup:
    return tag("span.face-symbol", icon(name))
