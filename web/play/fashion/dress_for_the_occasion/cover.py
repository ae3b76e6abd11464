"""The picture on this game's tile."""

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.model import Model
from web.plate.art import INK
from web.play.covers import ACCENT, CREAM, cover_picture, figure
from web.ui.markup import Markup, tag


def cover() -> Markup:
    model = Model("chestnut", "curls", "black", build="medium", shoes="sandals")
    outfit = stick_out(
        dressed_in(("puff-blouse", "ball-skirt"), "breton", "lemons"), "roses", "sun-hat"
    )
    labels = [_label("A", -235, -330, -12), _label("?", 235, -370, 10), _label("F", 245, -190, -6)]
    return cover_picture("-300 -520 600 1080", "#f6dcd6", figure(outfit, model), labels)


def _label(letter: str, x: int, y: int, angle: int) -> Markup:
    is_asked = letter == "?"
    return tag(
        "g",
        tag("path", d="M0-78L50-40V62H-50V-40z", fill=ACCENT if is_asked else CREAM),
        tag("circle", cy=-46, r=7, fill=INK, opacity=0.35),
        tag("text", letter, y=40, fill=CREAM if is_asked else INK),
        transform=f"translate({x} {y}) rotate({angle})",
        font_family="Georgia, serif",
        font_size=76,
        font_weight="bold",
        text_anchor="middle",
    )
