"""The code that takes an outfit from a phone to the tablet. It holds nothing of the theme.

Cards and templates are named by their place in the designer's brief, which both ends have, and the
model is the brief's. Version 0 knows only loose cards. Version 1 adds how each card is worn,
and version 2 how its cloth lies inside a shape.
"""

from itertools import count
from typing import NamedTuple

from game.fashion.outfit import (
    ALL_OVER,
    HAND_SIZE,
    REACH_IN_SHAPE,
    REACH_X,
    REACH_Y,
    Outfit,
    PlacedCard,
    PlacedTemplate,
)
from web.play.fashion.phone_codes import common_poses
from web.play.fashion.phone_codes.common_poses import COMMON_POSES, Pose
from web.play.fashion.phone_codes.digits import BadCode, Reader, Writer, as_meant
from web.play.fashion.phone_codes.invitation import MOST_TASKS, ROUNDS, SEATS, Invitation
from web.table.fashion.briefs import Brief

GROUP = 4
LONGEST = 84
# Between the codes of several outfits, in one QR code or one paste.
SEPARATOR = "/"
# The room left in a code's last group tells games apart, and there is always this much of it.
_LEAST_ROOM = 2000


class _Wear(NamedTuple):
    """How a card is worn. A template that it is `under` is that template's place."""

    under: int | str | None = None
    shape: str | None = None
    behind: bool = False


_LOOSE = _Wear()
# Each way to wear a card, and the poses that are common to it. The order is part of the format.
_WEARS: dict[_Wear, tuple[Pose, ...]] = {
    _LOOSE: COMMON_POSES,
    _Wear(0): common_poses.POSES_UNDER_ONE,
    _Wear(1): common_poses.POSES_UNDER_ONE,
    _Wear(ALL_OVER): common_poses.POSES_UNDER_BOTH,
    **{
        _Wear(None, shape, behind): poses
        for shape, poses in common_poses.POSES_STICKING_OUT.items()
        for behind in (False, True)
    },
}
_TEMPLATE_POSES = (COMMON_POSES, common_poses.TEMPLATE_POSES)


class Parcel(NamedTuple):
    """An outfit as it travels. A card or a template is its place in alphabetical order."""

    round: int
    seat: int
    task: int
    cards: tuple[tuple[int, Pose, _Wear], ...]
    templates: tuple[tuple[int, Pose, bool], ...]
    cloths: tuple[Pose | None, ...]

    def outfit(self, brief: Brief) -> Outfit:
        if self.task >= len(brief.tasks):
            raise BadCode("other_game")
        hand, pair = sorted(brief.hand), sorted(brief.tasks[self.task].templates)
        return Outfit(
            tuple(
                PlacedCard(
                    hand[n], *pose, pair[on] if isinstance(on, int) else on, cut, behind, cloth
                )
                for (n, pose, (on, cut, behind)), cloth in zip(self.cards, self.cloths, strict=True)
            ),
            tuple(PlacedTemplate(pair[place], *pose, flip) for place, pose, flip in self.templates),
            brief.model,
        )


def write_code(invitation: Invitation, task: int, outfit: Outfit) -> str:
    brief, pair = invitation.brief, sorted(invitation.brief.tasks[task].templates)
    wears = [
        _Wear(pair.index(p.under) if p.under in pair else p.under, p.shape, p.behind)
        for p in outfit.cards
    ]
    version = 2 if any(p.cloth for p in outfit.cards) else int(set(wears) != {_LOOSE})
    digits = Writer(version)
    digits.put(invitation.round, ROUNDS)
    digits.put(brief.seat, SEATS)

    poses = [(piece.x, piece.y, piece.angle) for piece in outfit.cards + outfit.templates]
    # Version 0's longest outfits leave out what goes without saying.
    is_full = len(wears) == HAND_SIZE and not (version or task or set(poses) & set(COMMON_POSES))
    if not version:
        digits.put(is_full, 2)
    if not is_full:
        digits.put(task, MOST_TASKS)
        digits.put(len(outfit.cards) - 1, HAND_SIZE)

    unused = sorted(brief.hand)
    for placed in outfit.cards:
        digits.put(unused.index(placed.card), len(unused))
        unused.remove(placed.card)
    digits.put(pair.index(outfit.templates[0].template), 2)
    for placed_template in outfit.templates:
        digits.put(placed_template.mirrored, 2)
    for wear in wears if version else ():
        digits.put(list(_WEARS).index(wear), len(_WEARS))
    for pose, common in zip(poses, _common_poses(wears, version, is_full), strict=True):
        _put_pose(digits, pose, common)
    for placed in outfit.cards if version == 2 else ():
        _put_cloth(digits, placed.cloth)

    length = next(n for n in count(GROUP, GROUP) if digits.room(n) >= _LEAST_ROOM)
    digits.put(invitation.game % digits.room(length), digits.room(length))
    spelled = digits.spelled(length)
    return " ".join(spelled[at : at + GROUP] for at in range(0, length, GROUP))


def read_code(typed: str, game: int) -> Parcel:
    """Raises `BadCode`: "mistyped", "other_version" or "other_game"."""
    characters = as_meant(typed)
    if len(characters) % GROUP or len(characters) > 4 * LONGEST:
        raise BadCode("mistyped")
    digits = Reader(characters)
    round_, seat, version = digits.take(ROUNDS), digits.take(SEATS), digits.version
    is_full = not version and bool(digits.take(2))
    task = 0 if is_full else digits.take(MOST_TASKS)
    used = HAND_SIZE if is_full else digits.take(HAND_SIZE) + 1

    unused = list(range(HAND_SIZE))
    places = [unused.pop(digits.take(len(unused))) for _ in range(used)]
    lowest = digits.take(2)
    flips = [bool(digits.take(2)) for _ in range(2)]
    wears = [list(_WEARS)[digits.take(len(_WEARS))] if version else _LOOSE for _ in places]
    poses = [_take_pose(digits, common) for common in _common_poses(wears, version, is_full)]
    cards = tuple(zip(places, poses[:used], wears, strict=True))
    templates = tuple((lowest ^ n, poses[used + n], flips[n]) for n in range(2))
    cloths = tuple(_take_cloth(digits) if version == 2 else None for _ in places)

    if digits.room < _LEAST_ROOM:
        raise BadCode("mistyped")
    if digits.rest != game % digits.room:
        raise BadCode("other_game")
    return Parcel(round_, seat, task, cards, templates, cloths)


def _common_poses(wears: list[_Wear], version: int, is_full: bool) -> list[tuple[Pose, ...]]:
    """For each card, and then for each template."""
    tables = [*(_WEARS[wear] for wear in wears), *2 * [_TEMPLATE_POSES[bool(version)]]]
    return [() if is_full else table for table in tables]


def _put_pose(digits: Writer, pose: Pose, common: tuple[Pose, ...]) -> None:
    if common:
        digits.put(pose in common, 2)
    if pose in common:
        digits.put(common.index(pose), len(common))
        return
    x, y, angle = pose
    digits.put(x + REACH_X, 2 * REACH_X + 1)
    digits.put(y + REACH_Y, 2 * REACH_Y + 1)
    digits.put(angle, 360)


def _take_pose(digits: Reader, common: tuple[Pose, ...]) -> Pose:
    if common and digits.take(2):
        return common[digits.take(len(common))]
    x = digits.take(2 * REACH_X + 1) - REACH_X
    y = digits.take(2 * REACH_Y + 1) - REACH_Y
    return x, y, digits.take(360)


def _put_cloth(digits: Writer, cloth: Pose | None) -> None:
    digits.put(cloth is not None, 2)
    if cloth:
        x, y, angle = cloth
        digits.put(x + REACH_IN_SHAPE, 2 * REACH_IN_SHAPE + 1)
        digits.put(y + REACH_IN_SHAPE, 2 * REACH_IN_SHAPE + 1)
        digits.put(angle, 360)


def _take_cloth(digits: Reader) -> Pose | None:
    if not digits.take(2):
        return None
    x, y = (digits.take(2 * REACH_IN_SHAPE + 1) - REACH_IN_SHAPE for _ in range(2))
    return x, y, digits.take(360)
