"""The face that a model makes at a result. It tells the result, so ask only once that is shown."""

from web.plate.model import Expression
from web.storage.looks import Guessed, Judged, Matched

_BY_STARS: tuple[Expression, ...] = ("astonished", "sheepish", "winking", "delighted")


def expression_for(result: Guessed | Judged | Matched | None) -> Expression:
    """An outfit that the Editor passed over did nothing wrong, so it keeps its smile."""
    match result:
        case Guessed(right, of) if right == of:
            return "delighted"
        case Guessed(0, of) if of > 1:
            return "astonished"
        case Guessed(right, of):
            return "winking" if 2 * right >= of else "sheepish"
        case Matched(right):
            return "delighted" if right else "sheepish"
        case Judged(won=True):
            return "delighted"
    return "smile"


def expression_for_stars(stars: int) -> Expression:
    return _BY_STARS[stars]
