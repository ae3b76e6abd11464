"""The dialog in which a player makes a model their own."""

from collections.abc import Callable
from dataclasses import replace

from game.fashion.model import CHOICES, FLOURISHES, Model, flourish_of
from web.plate.model import HAIR_COLOURS, SKIN_COLOURS, View, portrait
from web.play.models.button import model_title
from web.runtime.intents import do
from web.runtime.page import Dialog
from web.runtime.requests import CloseDialog
from web.ui.dialogs import sheet
from web.ui.icons import icon
from web.ui.markup import Markup, tag
from web.ui.widgets import button, options
from web.words.text import text

_PAINTS = {"skin": SKIN_COLOURS, "hair_colour": HAIR_COLOURS}
_VIEWS: dict[str, View] = {
    "hair": "head",
    "headscarf": "head",
    "glasses": "face",
    "build": "trunk",
    "shoes": "feet",
}


class ModelChooser(Dialog):
    """Each choice is passed on as it is made, so there is nothing to lose by closing."""

    def __init__(self, name: str, model: Model, changed: Callable[[Model], object]) -> None:
        self._name, self._model, self._changed = name, model, changed
        self._tries = 0

    def draw(self) -> Markup:
        mirror = tag("div.model-mirror", portrait(self._model), self._whole())
        features = tag("div.model-features", map(self._feature, CHOICES), self._flourishes())
        return sheet(
            model_title(self._name),
            tag("div.model-chooser", mirror, features),
            actions=button(text("model.done"), do(CloseDialog), primary=True),
        )

    def choose(self, feature: str, option: str) -> None:
        self._model = _trying(self._model, feature, option)
        self._changed(self._model)

    def _whole(self) -> Markup:
        """It shows each flourish as that is chosen."""
        whole = tag("span.figure-pose", portrait(self._model, "whole"), id=f"pose-{self._tries}")
        flourish = flourish_of(self._model) if self._tries else None
        return tag("div.model-whole", whole, data_flourish=flourish)

    def try_flourish(self, flourish: str) -> None:
        self._tries += 1
        self.choose("flourish", flourish)

    def _flourishes(self) -> Markup:
        each = (
            (
                text(f"model.flourish.{name}"),
                do(self.try_flourish, name),
                name == flourish_of(self._model),
            )
            for name in FLOURISHES
        )
        return options(text("model.features.flourish"), each)

    def _feature(self, feature: str) -> Markup:
        chosen = text(f"model.{feature}.{getattr(self._model, feature)}")
        return tag(
            "fieldset",
            tag(
                "legend",
                text(f"model.features.{feature}"),
                tag("span.hint", chosen, aria_hidden=True),
            ),
            tag("div.swatches", (self._swatch(feature, option) for option in CHOICES[feature])),
        )

    def _swatch(self, feature: str, option: str) -> Markup:
        """A radio button, so that Tab goes from feature to feature and the arrows choose."""
        name = text(f"model.{feature}.{option}")
        radio = tag(
            "input",
            type="radio",
            name=feature,
            checked=getattr(self._model, feature) == option,
            aria_label=name,
            title=name,
            data_do=do(self.choose, feature, option),
        )
        if feature in _PAINTS:
            paint = tag("rect", width="100%", height="100%", fill=_PAINTS[feature][option])
            return tag("div.swatch.paint", radio, tag("svg", paint, aria_hidden=True), icon("tick"))
        picture = portrait(_trying(self._model, feature, option), _VIEWS[feature])
        return tag("div.swatch", radio, picture, icon("tick"))


def _trying(model: Model, feature: str, option: str) -> Model:
    """Choosing hair takes a headscarf off, or the tap would seem to do nothing."""
    if feature in ("hair", "hair_colour"):
        model = replace(model, headscarf="none")
    return replace(model, **{feature: option})
