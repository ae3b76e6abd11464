"""The picture on this game's tile."""

from game.fashion import dressed_in
from game.fashion.dressing.placements import stick_out
from game.fashion.model import Model
from web.play.covers import cover_picture, figure
from web.ui.markup import Markup


def cover() -> Markup:
    left = figure(
        dressed_in(("blazer", "wide-trousers"), "houndstooth", "tartan"),
        Model("ebony", "crop", glasses="square", build="broad", shoes="brogues"),
        x=-150,
    )
    right = figure(
        stick_out(dressed_in(("hoodie", "mini-skirt"), "sunset", "leopard"), "rainbow", "cap"),
        Model("porcelain", "plaits", "ginger", shoes="trainers"),
        x=125,
    )
    return cover_picture("-380 -490 780 1080", "#d9e8e2", left, right)
