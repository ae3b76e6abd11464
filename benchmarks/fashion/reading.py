"""How often computers at a table of four guess each other's themes."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.fashion import dress_for_the_occasion as mode
from game.fashion import suits
from game.fashion.bots.characters import CHARACTERS

_PLAYERS = ("Ada", "Bo", "Cy", "Di")


class Reading(NamedTuple):
    """One outfit: the share of the other seats that guessed it, and whether `suits` did."""

    by_the_others: float
    by_suits: float


def readings(level: str, seeds: range, *, dealt_shapes: bool = False) -> Iterator[Reading]:
    """Each game seats four of the characters, drawn by its seed."""
    for seed in seeds:
        state = mode.start(_PLAYERS, seed=seed, scissors=True, dealt_shapes=dealt_shapes)
        rng = Random(seed)
        cast = rng.sample(CHARACTERS, len(_PLAYERS))
        while seats := mode.awaiting(state):
            seat = min(seats)
            move = mode.BOTS[level](mode.view(state, {seat}), seat, rng, cast[seat].id)
            state = mode.apply(state, seat, move)
        for played in state.history:
            for look in played.looks:
                fits = {theme: suits(look.outfit, theme) for theme in played.themes}
                right = len(played.guessed_by(look.designer)) / (len(_PLAYERS) - 1)
                yield Reading(right, fits[look.theme] == max(fits.values()))
