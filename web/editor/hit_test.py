"""Which piece a touch on the stage takes."""

from functools import reduce
from operator import or_

from game.fashion.dressing.plane import Point, contains
from game.fashion.dressing.sight import Patch, body_area, patch_at, patches, window_area
from game.fashion.dressing.stage import box_of_area, cells_near, rows_between
from game.fashion.dressing.windows import windows
from game.fashion.outfit import Outfit
from web.editor.pieces import Piece, as_first_taken, find, id_of

# A garment's edge is taken from this far outside it, and this far inside.
_OUTSIDE, _INSIDE = 30, 9
# A fingertip that just misses a shape still takes it.
_NEAR_MISS = 14


def piece_at(outfit: Outfit, point: Point, selected: Piece | None) -> Piece | None:
    """The card that is seen there. A garment is taken by its edge, or where it is bare."""
    patch = patch_at(outfit, point) or _nearest(outfit, point)
    if not patch:
        return None
    is_garment = patch.window.depth == "garment"
    if is_garment and (not patch.card or _is_at_edge(patch, point)):
        return find(outfit, patch.on)
    if selected and id_of(selected) == patch.card:
        return selected
    card = find(outfit, patch.card)
    return card and as_first_taken(card)


def garment_at(outfit: Outfit, point: Point) -> str | None:
    garments = (window for window in reversed(windows(outfit)) if window.depth == "garment")
    return next((g.name for g in garments if contains(g.outline, g.pose.inverse().at(point))), None)


def figure_between(outfit: Outfit, top: float, bottom: float) -> tuple[float, float]:
    """How far the model and the garments reach to the left and the right, between two heights."""
    garments = (window_area(w) for w in windows(outfit) if w.depth == "garment")
    area = reduce(or_, garments, body_area()) & rows_between(top, bottom)
    left, _, right, _ = box_of_area(area) if area else (0, 0, 0, 0)
    return left, right


def _nearest(outfit: Outfit, point: Point) -> Patch | None:
    def overlap(patch: Patch) -> tuple[bool, int]:
        is_shape = patch.window.depth != "garment"
        cells = (patch.area & (close if is_shape else far)).bit_count()
        return is_shape and cells > 0, cells

    close, far = cells_near(point, _NEAR_MISS), cells_near(point, _OUTSIDE)
    best = max(patches(outfit), key=overlap, default=None)
    return best if best and overlap(best)[1] else None


def _is_at_edge(patch: Patch, point: Point) -> bool:
    return bool(cells_near(point, _INSIDE) & ~window_area(patch.window))
