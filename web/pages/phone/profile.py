"""The screen on which a phone's player says who they are."""

from collections.abc import Callable, Sequence

from game.fashion.model import Model, cast_for
from game.players import LONGEST_NAME, likeness, whole
from game.saves.codec import encode
from web.context import AppContext
from web.link.protocol import KnownPlayer, Ready
from web.plate.model import portrait
from web.play.models.button import model_button, model_title
from web.play.models.chooser import ModelChooser
from web.running.joining import tidied_name
from web.runtime.badges import COLOURS
from web.runtime.intents import do, on_text
from web.runtime.page import Scene
from web.runtime.phrase import Words
from web.storage.models import read_model, usual_model
from web.storage.phone import change_profile, profile_in
from web.ui.markup import Markup, tag
from web.ui.widgets import button, problem
from web.words.catalogue import LANGUAGES
from web.words.text import text


class ProfileForm:
    """It opens as this phone was last used."""

    def __init__(self, app: AppContext, send: Callable[[Ready], object]) -> None:
        self._app, self._send, kept = app, send, profile_in(app.store)
        anyone = cast_for(app.device.chance.random_number() % len(COLOURS))
        self._name, self._model = kept.name, read_model(kept.model) or anyone
        self.language = kept.language

    def scene(self, faces: Sequence[KnownPlayer], refusal: Words) -> Scene:
        is_too_long = bool(likeness(self._name)) and not tidied_name(self._name)
        if is_too_long:
            refusal = text("phone.profile.too_long", most=LONGEST_NAME)
        name = tag(
            "input",
            type="text",
            value=self._name,
            autocomplete="given-name",
            aria_label=text("phone.profile.name"),
            aria_invalid=is_too_long,
            data_input=on_text(self.type_name),
        )
        chosen = self.language or self._app.language.code
        languages = tag(
            "select",
            (
                tag("option", each.name, value=code, lang=code, selected=code == chosen)
                for code, each in LANGUAGES.items()
            ),
            aria_label=text("settings.language"),
            data_input=on_text(self.choose_language),
        )
        ready = button(
            text("phone.profile.ready"),
            do(self.say_ready),
            primary=True,
            disabled=not tidied_name(self._name),
        )
        body = [
            tag("h1", text("phone.profile.title")),
            bool(faces) and tag("div.faces", map(self._face, faces)),
            tag(
                "div.phone-profile",
                tag(
                    "div",
                    model_button(self._model, "", do(self.choose_model)),
                    tag("span.hint", model_title(""), aria_hidden=True),
                ),
                tag("label.field", tag("span", text("phone.profile.name")), name),
                tag("label.field", tag("span", text("settings.language")), languages),
            ),
            refusal and problem(refusal),
            ready,
        ]
        return Scene("phone-profile", tag("div.phone-form", body))

    def _face(self, face: KnownPlayer) -> Markup:
        return tag(
            "button.face-button",
            tag("span.model-button", portrait(self._model_of(face))),
            tag("bdi", face.name),
            type="button",
            aria_pressed=likeness(face.name) == likeness(self._name),
            data_do=do(self.choose_face, face),
        )

    def _model_of(self, face: KnownPlayer) -> Model:
        return read_model(face.model) or (usual_model(face.badge) if face.badge else self._model)

    def choose_face(self, face: KnownPlayer) -> None:
        self._name, self._model = face.name, self._model_of(face)
        self.choose_language(face.language or self.language)

    def type_name(self, name: str) -> None:
        self._name = whole(name)[: 4 * LONGEST_NAME]

    def choose_language(self, code: str) -> None:
        self.language = code if code in LANGUAGES else ""

    def choose_model(self) -> None:
        def wear(model: Model) -> None:
            self._model = model

        self._app.show_dialog(ModelChooser("", self._model, wear))

    def say_ready(self) -> None:
        name, model = tidied_name(self._name), encode(self._model)
        change_profile(self._app.store, name=name, model=model, language=self.language)
        self._send(Ready(name, model, self.language or self._app.language.code))
