"""Tells whether one copy of a game, a pack or an outfit has gone on from another, or parted.

A copy that has parted is kept beside the other, under the same id with "x2" after it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from game.saves.codec import OPTIONAL
from game.saves.fingerprint import fingerprint
from game.saves.migrations.format_2 import OLD

# A version vector: each run of changes that led here has a name, and how far it got.
Version: TypeAlias = tuple[tuple[str, int], ...]


class Versioned(Protocol):
    @property
    def version(self) -> Version: ...


T = TypeVar("T")
V = TypeVar("V", bound=Versioned)


@dataclass(frozen=True, slots=True)
class Deletion:
    """Records that a player deleted something, so that nothing brings it back unasked."""

    origin: str
    version: Version = field(default=(), metadata=OPTIONAL)


def includes(later: Version, earlier: Version) -> bool:
    reached = dict(later)
    return all(reached.get(run, 0) >= step for run, step in earlier)


def joined(*versions: Version) -> Version:
    return tuple(dict(sorted(chain(*versions))).items())


def edited(version: Version, content: object) -> Version:
    """`content` is JSON. The same edit on two devices gives the same version."""
    return joined(version, ((fingerprint(version, content), 1),))


def is_old(version: Version) -> bool:
    """Whether it is unchanged since before versions were stored."""
    return bool(version) and all(run.startswith(OLD) for run, _ in version)


def origin_of(key: str) -> str:
    """The id that all copies share."""
    return re.sub(r"x[0-9]+\Z", "", key)


def usable_id(name: str) -> str:
    """The same one stands in every time for a backup's id that the app couldn't have made."""
    return name if re.fullmatch("[0-9a-f]{1,12}(x[0-9]{1,6})?", name) else fingerprint(name)


def free_key(origin: str, is_taken: Callable[[str], object]) -> str:
    keys = chain([origin], (f"{origin}x{number}" for number in count(2)))
    return next(key for key in keys if not is_taken(key))


def was_deleted(deletions: Iterable[Deletion], origin: str, version: Version) -> bool:
    """A copy that has gone further than the deleted one holds work that nobody has deleted."""
    return any(each.origin == origin and includes(each.version, version) for each in deletions)


def matching_copy(
    theirs: V, copies: Mapping[str, V], are_alike: Callable[[V, V], bool]
) -> tuple[str, V] | None:
    """The key of the copy here that is the same thing, and the later of the two."""
    for key, ours in copies.items():
        if includes(ours.version, theirs.version):
            return key, ours
    for key, ours in copies.items():
        if includes(theirs.version, ours.version):
            return key, theirs
    for key, ours in copies.items():
        if are_alike(ours, theirs):
            return key, replace(cast(Any, ours), version=joined(ours.version, theirs.version))
    return None


def later_choice(ours: tuple[int, T], theirs: tuple[int, T]) -> tuple[int, T]:
    """For a name, a heart or a colour, each with the number of times that it has been changed.

    The one changed more often wins. If neither ever was, the one here does, as a change.
    """
    if ours[0] == theirs[0] == 0 and ours[1] and theirs[1] and ours != theirs:
        return 1, ours[1]
    return max(ours, theirs, key=lambda each: (each[0], bool(each[1]), ascii(each[1])))
