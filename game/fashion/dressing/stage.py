"""The stage, and areas of it as sets of bits. Its origin is the model's waist."""

from collections.abc import Iterable
from math import ceil
from typing import TypeAlias

from game.fashion.dressing.plane import Box, Point, Polygon, edges

LEFT, TOP, WIDTH, HEIGHT = -340, -480, 680, 1020

# One bit for each cell of a grid over the stage, so `&`, `|` and `bit_count` measure overlaps.
Area: TypeAlias = int

CELL = 5
_COLUMNS, _ROWS = WIDTH // CELL, HEIGHT // CELL
_ROW = (1 << _COLUMNS) - 1


def area_of(outline: Iterable[Polygon]) -> Area:
    """The cells whose centres these polygons contain."""
    rows = [0] * _ROWS
    for polygon in outline:
        in_cells = tuple(((x - LEFT) / CELL - 0.5, (y - TOP) / CELL - 0.5) for x, y in polygon)
        for (x1, y1), (x2, y2) in edges(in_cells):
            if y1 == y2:
                continue
            slope = (x2 - x1) / (y2 - y1)
            for row in range(max(0, ceil(min(y1, y2))), min(_ROWS, ceil(max(y1, y2)))):
                # Crossing an edge flips every cell to its right.
                column = ceil(x1 + (row - y1) * slope)
                rows[row] ^= _ROW >> column << column if column > 0 else _ROW
    return int.from_bytes(b"".join([row.to_bytes(_COLUMNS // 8) for row in reversed(rows)]))


def cell_at(point: Point) -> Area:
    """Nothing, if the point is off the stage."""
    column, row = int((point[0] - LEFT) // CELL), int((point[1] - TOP) // CELL)
    return 1 << row * _COLUMNS + column if 0 <= column < _COLUMNS and 0 <= row < _ROWS else 0


def cells_near(point: Point, radius: float) -> Area:
    """A square of cells round the point."""
    x, y = point
    return area_of((Box(x - radius, y - radius, x + radius, y + radius).corners,))


def rows_between(top: float, bottom: float) -> Area:
    first, last = (max(0, int((y - TOP) // CELL)) for y in (top, bottom))
    return (1 << (last + 1) * _COLUMNS) - (1 << first * _COLUMNS)


def box_of_area(area: Area) -> Box:
    """The area must not be empty."""
    first, last = _lowest_bit(area) // _COLUMNS, (area.bit_length() - 1) // _COLUMNS
    rows = 1
    while rows < _ROWS:
        area |= area >> rows * _COLUMNS
        rows *= 2
    left, right = _lowest_bit(area & _ROW), (area & _ROW).bit_length()
    return Box(LEFT + left * CELL, TOP + first * CELL, LEFT + right * CELL, TOP + (last + 1) * CELL)


def _lowest_bit(area: Area) -> int:
    return (area & -area).bit_length() - 1


def share(part: Area, whole: Area) -> float:
    """How much of the whole this part covers."""
    return (part & whole).bit_count() / max(1, whole.bit_count())
