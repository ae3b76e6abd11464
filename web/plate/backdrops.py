"""The scenery behind an outfit. It tells of the theme, so ask for it only once that is public."""

import tomllib
from functools import cache
from pathlib import Path

from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.themes import Theme
from web.plate.drawing import BACKDROP
from web.plate.pictograms import art_id
from web.ui.drawings import whole_drawing
from web.ui.markup import Markup

PLAIN_STAGE = "plain-stage"


def backdrop_for(theme: Theme | None) -> str | None:
    """A player's own theme gets a plain stage, and no theme gets none."""
    return None if theme is None else backdrop_of(theme)


def backdrop_of(theme: Theme) -> str:
    return _backdrops_by_theme().get(art_id(theme), PLAIN_STAGE)


def scenery(backdrop: str | None) -> Markup:
    """What `draw_outfit` puts behind the model: the backdrop, or else plain paper."""
    if backdrop is None:
        return BACKDROP
    filling_the_stage = f'<svg x="{LEFT}" y="{TOP}" width="{WIDTH}" height="{HEIGHT}"'
    return Markup(whole_drawing("backdrops", backdrop).replace("<svg", filling_the_stage, 1))


@cache
def themes_by_backdrop() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _backdrops_by_theme() -> dict[str | None, str]:
    return {theme: name for name, themes in themes_by_backdrop().items() for theme in themes}
