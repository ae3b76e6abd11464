"""Chance as a pure function of the game's seed, so that a reload deals the same cards."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int, *occasion: str | int) -> tuple[T, ...]:
    """The items in an order that depends only on the seed and the occasion, such as ("deal", 2)."""
    rng = Random("/".join(map(str, (seed, *occasion))))
    # Python promises the same numbers in every version for random() alone, not for shuffle().
    return tuple(sorted(items, key=lambda _: rng.random()))


def chosen(items: Iterable[T], seed: int, *occasion: str | int) -> T:
    return shuffled(items, seed, *occasion)[0]
