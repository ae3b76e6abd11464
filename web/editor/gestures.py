"""What fingers do to one piece: drag it, twist it, or turn it by its handle.

Each gesture is an immutable state that works out its `pose` from the snapshot it began with, so
errors never add up. The outfit changes only when a gesture is `Finished`: to cancel one, drop it.
A gesture follows its own fingers and ignores every other.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from game.fashion.dressing.plane import Point, Pose
from web.editor.poses import bearing, carried, twisted

# A finger that stays this near to where it landed is tapping or resting, not dragging.
SLOP = 4
# Closer fingers give no steady angle, and one further away belongs to another hand.
NARROWEST_TWIST = 20
WIDEST_TWIST = 700


class Touch(NamedTuple):
    finger: int
    at: Point
    is_palm: bool = False
    is_over_hand: bool = False
    is_off_stage: bool = False


@dataclass(frozen=True, slots=True)
class Finished:
    pose: Pose


@dataclass(frozen=True, slots=True)
class Dragging:
    start: Pose
    grabbed: Point
    touch: Touch
    under_way: bool = False

    @property
    def fingers(self) -> tuple[int, ...]:
        return (self.touch.finger,)

    @property
    def pose(self) -> Pose:
        if not self.under_way:
            return self.start
        return carried(self.start, self.grabbed, self.touch.at, self.start.angle)

    def pressed(self, touch: Touch) -> "Gesture":
        span = math.dist(self.touch.at, touch.at)
        if touch.is_palm or not NARROWEST_TWIST <= span <= WIDEST_TWIST:
            return self
        return Twisting(self, bearing(self.touch.at, touch.at), self.touch, touch)

    def moved(self, touch: Touch) -> "Gesture | None":
        if touch.finger not in self.fingers:
            return self
        if touch.is_palm:
            return None
        under_way = self.under_way or math.dist(self.grabbed, touch.at) > SLOP
        return Dragging(self.start, self.grabbed, touch, under_way)

    def lifted(self, finger: int) -> "Gesture | Finished":
        return Finished(self.pose) if finger in self.fingers else self


@dataclass(frozen=True, slots=True)
class Twisting:
    """The first finger keeps its hold, and the second turns the piece around it."""

    drag: Dragging
    first_bearing: float
    first: Touch
    second: Touch

    @property
    def fingers(self) -> tuple[int, ...]:
        return (self.first.finger, self.second.finger)

    @property
    def pose(self) -> Pose:
        start = self.drag.start
        angle = twisted(start.angle, bearing(self.first.at, self.second.at) - self.first_bearing)
        if angle == start.angle and self.first == self.drag.touch:
            return self.drag.pose
        return carried(start, self.drag.grabbed, self.first.at, angle)

    def pressed(self, touch: Touch) -> "Gesture":
        return self

    def moved(self, touch: Touch) -> "Gesture | None":
        if touch.finger == self.first.finger:
            return None if touch.is_palm else replace(self, first=touch)
        if touch.finger == self.second.finger:
            # A palm lands small and then spreads: take back the turn that it made.
            return self.drag.moved(self.first) if touch.is_palm else replace(self, second=touch)
        return self

    def lifted(self, finger: int) -> "Gesture | Finished":
        if finger not in self.fingers:
            return self
        return drag(self.pose, self.second if finger == self.first.finger else self.first)


@dataclass(frozen=True, slots=True)
class Turning:
    """One finger on the handle turns the piece about its centre."""

    start: Pose
    grabbed: Point
    touch: Touch

    @property
    def fingers(self) -> tuple[int, ...]:
        return (self.touch.finger,)

    @property
    def pose(self) -> Pose:
        pivot = (self.start.x, self.start.y)
        turn = bearing(pivot, self.touch.at) - bearing(pivot, self.grabbed)
        return self.start._replace(angle=twisted(self.start.angle, turn))

    def pressed(self, touch: Touch) -> "Gesture":
        return self

    def moved(self, touch: Touch) -> "Gesture | None":
        if touch.finger not in self.fingers:
            return self
        return None if touch.is_palm else replace(self, touch=touch)

    def lifted(self, finger: int) -> "Gesture | Finished":
        return Finished(self.pose) if finger in self.fingers else self


Gesture: TypeAlias = Dragging | Twisting | Turning


def drag(pose: Pose, touch: Touch) -> Dragging:
    return Dragging(pose, touch.at, touch)


def turn(pose: Pose, touch: Touch) -> Turning:
    return Turning(pose, touch.at, touch)
