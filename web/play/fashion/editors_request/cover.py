"""The picture on this game's tile."""

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.model import Model
from web.play.covers import ACCENT, GOLD, cover_picture, figure
from web.ui.markup import Markup, tag

_SPARKLE = "M0-40Q5-5 40 0Q5 5 0 40Q-5 5-40 0Q-5-5 0-40z"


def cover() -> Markup:
    model = Model("olive", headscarf="plum", glasses="cat-eye")
    outfit = stick_out(
        dressed_in(("blazer", "mermaid-skirt"), "galaxy", "sequins"), "gold-lame", "crown"
    )
    flashes = [
        tag("path", d=_SPARKLE, fill=GOLD, transform=f"translate({x} {y}) scale({size})")
        for x, y, size in ((-200, -330, 1.3), (210, -390, 0.9), (225, 170, 1.2), (-220, 250, 0.8))
    ]
    runway = tag("path", d="M-170 490H190L900 1400H-900z", fill=ACCENT)
    return cover_picture("-300 -490 600 1100", "#f5e6c0", runway, figure(outfit, model), flashes)
