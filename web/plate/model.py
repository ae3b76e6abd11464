"""The model, put together from the parts in `web/art/model`, in the stage's coordinates.

The markup has no ids, so one cached string serves every picture on a page.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from game.fashion.model import Model, is_model
from web.ui.drawings import ART
from web.ui.markup import Child, Markup, tag

View: TypeAlias = Literal["face", "close-up", "head", "trunk", "feet", "whole"]
# Each is a layer of head.svg.
Expression: TypeAlias = Literal[
    "smile", "delighted", "winking", "sheepish", "astonished", "blinking"
]

SKIN_COLOURS = {
    "porcelain": "#f9e0d0",
    "peach": "#f2c7a8",
    "sand": "#e4bd96",
    "honey": "#d9a36f",
    "olive": "#bf9366",
    "bronze": "#b0754a",
    "chestnut": "#935a38",
    "cocoa": "#74452c",
    "ebony": "#573425",
}
HAIR_COLOURS = {
    "black": "#241c22",
    "dark-brown": "#43291e",
    "brown": "#7a4e2d",
    "auburn": "#8c3220",
    "ginger": "#d0692a",
    "blond": "#e6c069",
    "silver": "#c9c8cf",
    "pink": "#ec7fae",
    "blue": "#3f6fcf",
}
HEADSCARF_COLOURS = {
    "plum": "#7b3368",
    "teal": "#1f8484",
    "saffron": "#e5a12c",
    "rose": "#df8b96",
    "navy": "#2a3a68",
    "ivory": "#f7f1e4",
}

_PARTS = ART / "model"
_BREADTHS = {"slim": 1.0, "medium": 1.14, "broad": 1.28}
# A head grows by only this share of what the body does.
_HEAD_GROWTH = 0.55
_FEET = ("translate(-19 465)", "translate(81 465) rotate(-10)")
_WRIST, _NOSE = (-78, -42), (0, -304)
_VIEWS: dict[View, str] = {
    "face": "-52 -368 104 104",
    "close-up": "-64 -382 128 128",
    "head": "-86 -416 172 172",
    "trunk": "-190 -390 380 380",
    "feet": "-50 410 180 140",
    "whole": "-200 -420 540 960",
}


def breadth(model: Model) -> float:
    """How much to widen the model and all that it wears, so that every garment fits every build."""
    return _BREADTHS[model.build]


def widened(model: Model, content: Child) -> Markup:
    """A broad model and its clothes are drawn wider than they are measured."""
    return tag("g", content, transform=f"scale({breadth(model)} 1)")


@lru_cache(maxsize=128)
def model_art(model: Model, *, hatted: bool = False, expression: Expression = "smile") -> str:
    """The whole person, in underclothes. Under a hat, tall hair is worn low."""
    if not is_model(model):
        raise ValueError(f"there is no art for {model!r}")
    body, head, skin = _layers("body"), _layers("head"), SKIN_COLOURS[model.skin]
    height = "hatted" if hatted else "tall"
    shoe = _layers(f"shoes-{model.shoes}")["shoe"]
    glasses = "" if model.glasses == "none" else _layers(f"glasses-{model.glasses}")["front"]
    ears = head["ears"] if model.headscarf == "none" else ""
    face = head["face"] + head[expression]
    return _in_colour(
        skin,
        body["floor"],
        _on_head(model, _hair(model, f"{height}-behind", "behind")),
        body["body"],
        body["underclothes" if model.headscarf == "none" else "long-underclothes"],
        body["hand"],
        *(f'<g transform="{foot}">{shoe}</g>' for foot in _FEET),
        _on_head(
            model,
            ears + face + glasses + _hair(model, "front", f"{height}-front", "loose"),
        ),
    )


def model_overlay(model: Model, covered: Callable[[tuple[float, float]], bool]) -> str:
    """What lies over the garments: the hand on the hip, and hair that falls past the shoulders.

    Each stays underneath if a garment covers the place that it comes from.
    """
    hand = "" if covered(_WRIST) else _layers("body")["hand"]
    hair = "" if covered(_NOSE) else _hair(model, "loose")
    return _in_colour(SKIN_COLOURS[model.skin], hand, _on_head(model, hair))


@lru_cache(maxsize=128)
def portrait(model: Model, view: View = "head", expression: Expression = "smile") -> Markup:
    """A decorative picture of some or all of the model."""
    art = Markup(model_art(model, expression=expression))
    return tag(
        "svg.portrait",
        widened(model, art),
        viewBox=_VIEWS[view],
        aria_hidden=True,
    )


def _hair(model: Model, *names: str) -> str:
    """These layers of the hair, or of the headscarf that covers it."""
    if model.headscarf == "none":
        layers, colour = _layers(f"hair-{model.hair}"), HAIR_COLOURS[model.hair_colour]
    else:
        layers, colour = _layers("headscarf"), HEADSCARF_COLOURS[model.headscarf]
    art = "".join(layers.get(name, "") for name in names)
    return art and f'<g color="{colour}">{art}</g>'


def _on_head(model: Model, art: str) -> str:
    narrowing = (1 + (breadth(model) - 1) * _HEAD_GROWTH) / breadth(model)
    return art and f'<g transform="scale({narrowing:.3f} 1)">{art}</g>'


def _in_colour(skin: str, *art: str) -> str:
    return f'<g color="{skin}" stroke-linecap="round" stroke-linejoin="round">{"".join(art)}</g>'


@cache
def _layers(part: str) -> dict[str, str]:
    source = (_PARTS / f"{part}.svg").read_text(encoding="utf-8")
    found = re.findall(r'(?ms)^  <g id="([\w-]+)">(.*?)^  </g>', source)
    return {name: re.sub(r"\n *", "", art) for name, art in found}
