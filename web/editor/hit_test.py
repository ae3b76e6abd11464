"""Which piece a touch on the stage takes."""

from functools import reduce
from operator import or_

from game.fashion.dressing.plane import Point, contains
from game.fashion.dressing.sight import Patch, body_area, patch_at, patches, window_area
from game.fashion.dressing.stage import box_of_area, cell_at, cells_near, rows_between
from game.fashion.dressing.windows import Window, windows
from game.fashion.outfit import Outfit
from web.editor.pieces import Piece, as_first_taken, find, id_of

# A garment's edge is taken from this far outside it, and this far inside.
_OUTSIDE, _INSIDE = 30, 9
# A fingertip that just misses a shape still takes it.
_NEAR_MISS = 14
# From bare skin to the garment that is meant: as far as from an ankle to a mini skirt.
_REACHES = range(_OUTSIDE, 400, _OUTSIDE)


def piece_at(outfit: Outfit, point: Point, selected: Piece | None) -> Piece | None:
    """The card that is seen there. A garment is taken by its edge, or where it is bare."""
    patch = patch_at(outfit, point) or _nearest(outfit, point)
    if not patch:
        return None
    is_garment = patch.window.depth == "garment"
    if is_garment and not (patch.card and _surrounds(patch.window, point)):
        return find(outfit, patch.on)
    if selected and id_of(selected) == patch.card:
        return selected
    card = find(outfit, patch.card)
    return card and as_first_taken(card)


def garment_at(outfit: Outfit, point: Point) -> str | None:
    under = (g for g in _garments(outfit) if contains(g.outline, g.pose.inverse().at(point)))
    return next((garment.name for garment in under), None)


def garment_meant(outfit: Outfit, point: Point) -> str | None:
    """The one there, or else the nearest: after a near miss, in a gap, or on bare skin."""
    if garment := garment_at(outfit, point):
        return garment
    garments = _garments(outfit)
    is_on_figure = body_area() & cell_at(point) or any(_surrounds(g, point) for g in garments)
    squares = (cells_near(point, reach) for reach in (_REACHES if is_on_figure else [_OUTSIDE]))
    return next((g.name for near in squares for g in garments if window_area(g) & near), None)


def figure_between(outfit: Outfit, top: float, bottom: float) -> tuple[float, float]:
    """How far the model and the garments reach to the left and the right, between two heights."""
    area = reduce(or_, map(window_area, _garments(outfit)), body_area()) & rows_between(top, bottom)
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


def _garments(outfit: Outfit) -> list[Window]:
    """From the front to the back."""
    return [window for window in reversed(windows(outfit)) if window.depth == "garment"]


def _surrounds(garment: Window, point: Point) -> bool:
    """Well inside its outer edge. A blazer's open front and the gap between legs are no edges."""
    x, y = point
    rows = (window_area(garment) & rows_between(at, at) for at in (y - _INSIDE, y, y + _INSIDE))
    spans = (box_of_area(row) if row else None for row in rows)
    return all(span and span.left + _INSIDE <= x <= span.right - _INSIDE for span in spans)
