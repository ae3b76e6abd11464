"""Each designer in person, and the clothes that they are known for."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.fashion.dressing.placements import dressed_in
from game.fashion.model import Model
from game.fashion.outfit import Outfit


class Style(NamedTuple):
    templates: tuple[str, str]
    cloths: tuple[str, str]
    backdrop: str


STYLES = {
    3: Style(("blazer", "wide-trousers"), ("palm-leaves", "peacock-feathers"), "garden"),
    4: Style(("blazer", "slim-trousers"), ("dinner-shirt", "galaxy"), "gallery"),
    5: Style(("puff-blouse", "ball-skirt"), ("white-satin", "roses"), "palace"),
    6: Style(("cape", "wide-trousers"), ("autumn-leaves", "leopard"), "red-carpet"),
    7: Style(("hoodie", "slim-trousers"), ("mountains", "snowflakes"), "rooftops"),
}
_MODELS = {
    3: Model("bronze", "quiff", "auburn", glasses="round", build="medium", shoes="brogues"),
    4: Model("porcelain", "ponytail", "silver", glasses="sunglasses", shoes="ankle-boots"),
    5: Model("olive", "bob", "black", glasses="cat-eye"),
    6: Model("cocoa", "curls", "silver", build="broad", shoes="ankle-boots"),
    7: Model("peach", "crop", "blond", build="broad", shoes="trainers"),
}


@cache
def outfit_by(designer: int) -> Outfit:
    """The designer wears it, and its flourish is a bow."""
    style = STYLES[designer]
    model = replace(_MODELS[designer], flourish="bow")
    return replace(dressed_in(style.templates, *style.cloths), model=model)
