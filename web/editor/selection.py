"""What marks the selected piece: its outline and its handle."""

from functools import lru_cache
from math import dist

from game.fashion.dressing.plane import Point, Pose
from game.fashion.dressing.stage import HEIGHT, TOP, WIDTH
from game.fashion.outfit import Outfit, PlacedCard
from web.editor.pieces import Piece, box_round, pose_of
from web.plate.drawing import transform_of, widened
from web.plate.model import breadth
from web.ui.icons import icon_path
from web.ui.markup import Markup, tag

# How far the handle stands off from the piece, and from the stage's edge.
_STALK, _MARGIN = 56, 50
_FIGURE_REACH = 110
# The room that the buttons take in the upper corners of a small stage.
_BUTTONS_ACROSS, _BUTTONS_DOWN = 150, 270
# Between a garment or a shape and its outline, so that its own edge stays in sight.
_AIR = 8
_KNOB = tag(
    "g.editor-knob",
    tag("circle", r=17),
    tag("path", d=icon_path("turn-right"), transform="scale(.8) translate(-12 -12)"),
)


def draw_selection(outfit: Outfit, piece: Piece) -> Markup:
    outline = widened(outfit, _outline(outfit, piece))
    return tag("g.editor-selection", outline, _handle(outfit, piece))


def _outline(outfit: Outfit, piece: Piece) -> Markup:
    x, y = handle_spot(outfit, piece)
    box, air = box_round(piece), 0 if isinstance(piece, PlacedCard) and not piece.shape else _AIR
    left, top, right, bottom = box.left - air, box.top - air, box.right + air, box.bottom + air
    foot = f"{max(left, min(right, x)):.0f} {max(top, min(bottom, y)):.0f}"
    edge = f"M{left:.0f} {top:.0f}H{right:.0f}V{bottom:.0f}H{left:.0f}zM{foot}L{x:.0f} {y:.0f}"
    paths = tag("path.editor-halo", d=edge), tag("path.editor-outline", d=edge)
    return tag("g", paths, transform=transform_of(pose_of(outfit, piece)))


def _handle(outfit: Outfit, piece: Piece) -> Markup:
    x, y = pose_of(outfit, piece).at(handle_spot(outfit, piece))
    at = Pose(x * breadth(outfit.model), y)
    grip = tag("path.editor-grip", d="M0 0h.01")
    return tag("g", grip, _KNOB, data_handle=True, transform=transform_of(at))


@lru_cache(maxsize=4)
def handle_spot(outfit: Outfit, piece: Piece) -> Point:
    """Measured from the piece's middle: on the stage, clear of the buttons and the figure."""
    pose, (left, top, right, bottom) = pose_of(outfit, piece), box_round(piece)
    # Just off each edge: its middle first, and then towards the corners.
    spots = pose.lay(
        (
            *((x, y * 0.8) for y in (0, top, bottom) for x in (right + _STALK, left - _STALK)),
            *((x * 0.8, y) for x in (0, right, left) for y in (top - _STALK, bottom + _STALK)),
        )
    )

    def on_stage(spot: Point) -> Point:
        y = max(TOP + _MARGIN, min(TOP + HEIGHT - _MARGIN, spot[1]))
        buttons = _BUTTONS_ACROSS if y < TOP + _BUTTONS_DOWN + _MARGIN else 0
        reach = (WIDTH / 2 - _MARGIN - buttons) / breadth(outfit.model)
        return max(-reach, min(reach, spot[0])), y

    def awkwardness(spot: Point) -> tuple[bool, float]:
        nearest = on_stage(spot)
        return abs(nearest[0]) < _FIGURE_REACH, dist(spot, nearest)

    return pose.inverse().at(on_stage(min(spots, key=awkwardness)))
