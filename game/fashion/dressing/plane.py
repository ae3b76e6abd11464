"""Plane geometry: poses, and SVG paths as polygons."""

import re
from collections.abc import Iterable, Iterator
from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]
# Polygons that are filled together, by the even-odd rule.
Outline: TypeAlias = tuple[Polygon, ...]

_CURVE_STEPS = (0.25, 0.5, 0.75, 1.0)


class Pose(NamedTuple):
    """How a flat thing is laid down: mirrored and scaled, then turned clockwise, then moved."""

    x: float = 0
    y: float = 0
    angle: int = 0
    mirrored: bool = False
    scale: float = 1

    def lay(self, polygon: Polygon) -> Polygon:
        c, s = self.scale * cos(radians(self.angle)), self.scale * sin(radians(self.angle))
        flip, left, top = -1 if self.mirrored else 1, self.x, self.y
        return tuple((left + flip * x * c - y * s, top + flip * x * s + y * c) for x, y in polygon)

    def at(self, point: Point) -> Point:
        """Where a point of the thing ends up."""
        return self.lay((point,))[0]

    def carrying(self, inner: "Pose") -> "Pose":
        """The pose of something that lies on this thing."""
        angle = self.angle + (-inner.angle if self.mirrored else inner.angle)
        mirrored = self.mirrored != inner.mirrored
        return Pose(*self.at((inner.x, inner.y)), angle % 360, mirrored, self.scale * inner.scale)

    def inverse(self) -> "Pose":
        angle = self.angle if self.mirrored else -self.angle % 360
        back = Pose(0, 0, angle, self.mirrored, 1 / self.scale)
        return back.carrying(Pose(-self.x, -self.y))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> Polygon:
        """Clockwise."""
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)


def bounds(outline: Iterable[Polygon]) -> Box:
    xs, ys = zip(*(point for polygon in outline for point in polygon), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def contains(outline: Outline, point: Point) -> bool:
    x, y = point
    crossings = sum(
        x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for polygon in outline
        for (x1, y1), (x2, y2) in edges(polygon)
        if (y1 > y) != (y2 > y)
    )
    return crossings % 2 == 1


def overlap(polygon: Polygon, convex: Polygon) -> Polygon:
    """The part of a polygon inside a convex one that runs clockwise. It may be empty."""
    for (ax, ay), (bx, by) in edges(convex):
        kept: list[Point] = []
        for (x1, y1), (x2, y2) in edges(polygon):
            here = (bx - ax) * (y1 - ay) - (by - ay) * (x1 - ax)
            there = (bx - ax) * (y2 - ay) - (by - ay) * (x2 - ax)
            if here >= 0:
                kept.append((x1, y1))
            if here * there < 0:
                way = here / (here - there)
                kept.append((x1 + way * (x2 - x1), y1 + way * (y2 - y1)))
        polygon = tuple(kept)
    return polygon


def flattened(path: str) -> Outline:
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


def _along_curve(controls: Polygon, t: float) -> Point:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
