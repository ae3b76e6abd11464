"""Plane geometry: paths as polygons, and areas of the stage as sets of bits."""

import re
from collections.abc import Iterable
from math import ceil
from typing import TypeAlias

from web.plate.stage import HEIGHT, LEFT, TOP, WIDTH, Point, Polygon

# One bit for each cell of a grid over the stage, so `&`, `|` and `bit_count` measure overlaps.
Area: TypeAlias = int

CELL = 5
_COLUMNS, _ROWS = WIDTH // CELL, HEIGHT // CELL
_ROW = (1 << _COLUMNS) - 1
_CURVE_STEPS = (0.25, 0.5, 0.75, 1.0)


def flattened(path: str) -> tuple[Polygon, ...]:
    """The polygons of an SVG path that uses only absolute M, L, C and Z."""
    polygons: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            polygons.append(points)
        elif command == "L":
            polygons[-1] += points
        elif command == "C" and len(points) == 3:
            controls = (polygons[-1][-1], *points)
            polygons[-1] += [_along_curve(controls, t) for t in _CURVE_STEPS]
        elif command != "Z":
            raise ValueError(f"a hole is drawn with M, L, C and Z, not {command}{arguments}")
    return tuple(map(tuple, polygons))


def contains(polygons: Iterable[Polygon], point: Point) -> bool:
    """By the even-odd rule, as the drawing fills them."""
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in _edges(polygons):
        if (y1 <= y) != (y2 <= y) and x >= x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


def bounds(polygons: Iterable[Polygon]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*(point for polygon in polygons for point in polygon), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def area_of(polygons: Iterable[Polygon]) -> Area:
    """The cells whose centres these polygons contain."""
    rows = [0] * _ROWS
    for (x1, y1), (x2, y2) in _edges(map(_in_cells, polygons)):
        if y1 == y2:
            continue
        slope = (x2 - x1) / (y2 - y1)
        for row in range(max(0, ceil(min(y1, y2))), min(_ROWS, ceil(max(y1, y2)))):
            # Crossing an edge flips every cell to its right.
            column = ceil(x1 + (row - y1) * slope)
            rows[row] ^= _ROW >> column << column if column > 0 else _ROW
    return int.from_bytes(b"".join([row.to_bytes(_COLUMNS // 8) for row in rows]))


def _in_cells(polygon: Polygon) -> Polygon:
    return tuple(((x - LEFT) / CELL - 0.5, (y - TOP) / CELL - 0.5) for x, y in polygon)


def _edges(polygons: Iterable[Polygon]) -> Iterable[tuple[Point, Point]]:
    for polygon in polygons:
        yield from zip(polygon, polygon[1:] + polygon[:1], strict=True)


def _along_curve(controls: Polygon, t: float) -> Point:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
