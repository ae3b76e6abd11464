"""What the games' covers are made of."""

from dataclasses import replace

from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, WIDTH
from game.fashion.model import Model
from game.fashion.outfit import Outfit
from web.plate.art import PAPER
from web.plate.drawing import draw_outfit
from web.ui.markup import Child, Markup, tag

ACCENT, GOLD, CREAM = "#b91d43", "#c9962b", "#fffcf6"


def cover_picture(view_box: str, ground: str, *content: Child) -> Markup:
    """The ground runs far past the view box, so the picture fills a frame of any shape."""
    backdrop = tag("rect", x=-9000, y=-9000, width=18000, height=18000, fill=ground)
    return tag("svg", backdrop, content, xmlns="http://www.w3.org/2000/svg", viewBox=view_box)


def figure(outfit: Outfit, model: Model, x: int = 0) -> Markup:
    """With no backdrop, so that it stands on the cover's own ground."""
    worn = replace(outfit, model=model)
    plate = draw_outfit(worn, prefix=f"at-{x}", x=LEFT + x, y=TOP, width=WIDTH, height=HEIGHT)
    return Markup(plate.replace(f'fill="{PAPER}"', 'fill="none"'))
