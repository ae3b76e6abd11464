"""Tells a palm from a finger, by how broad a touch is over its life. Lengths are in pixels."""

import math

# Safari reports twice the touch's radius, by which a flat finger is over 100 across.
_PALM_BREADTH = 120
# A palm lands small and spreads where it is. A touch that got this far while small is a finger's,
_FINGER_TRAVEL = 40
# and it takes this many broad samples in a row to say otherwise.
_SAMPLES_TO_OVERRULE = 4


def is_broad(width: float, height: float) -> bool:
    return max(width, height) >= _PALM_BREADTH


class PalmDetector:
    """One touch, from its landing. Once it is a palm, it stays one."""

    def __init__(self, at: tuple[float, float], width: float, height: float) -> None:
        self.is_palm = is_broad(width, height)
        self._landed = at
        self._has_travelled = False
        self._broad_samples = 0

    def sample(self, at: tuple[float, float], width: float, height: float) -> None:
        if is_broad(width, height):
            self._broad_samples += 1
            self.is_palm |= not self._has_travelled or self._broad_samples >= _SAMPLES_TO_OVERRULE
        else:
            self._broad_samples = 0
            self._has_travelled |= math.dist(self._landed, at) >= _FINGER_TRAVEL
