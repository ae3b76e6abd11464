"""Cards, cloth and other things that are handled."""

from math import sin
from random import Random

from web.runtime.sounds import SoundName
from web.runtime.sounds.instruments import Voices, hits, noise, ping, shutters, swish, thump
from web.runtime.sounds.score import Note, Sound


def _card_lands(at: float, level: float = 1) -> Voices:
    return (
        noise(hits(at, level=level), 1900, q=0.8, attack=0.004, release=0.09)
        + noise(hits(at, level=1.2 * level), 520, q=1.5, release=0.09)
        + thump(hits(at, level=0.1 * level), 150, 0.08)
    )


def _rustle(lasts: float, hertz: float, seed: int) -> Voices:
    """Many small creases, which swell and die away."""
    rng, count = Random(seed), round(lasts / 0.018)
    creases = (
        Note(0.018 * (n + rng.uniform(0, 0.4)), sin(3 * (n + 1) / count) * rng.uniform(0.1, 0.45))
        for n in range(count)
    )
    return noise(creases, hertz, q=1.4, attack=0.006, release=0.07)


def _snip(at: float, level: float) -> Voices:
    """The blades slide, shut and ring."""
    shut = at + 0.075
    return (
        noise(hits(at, level=0.5 * level), ((0, 2800), (0.08, 6000)), q=4, attack=0.07)
        + noise(hits(shut, level=level), 2600, q=1.5, release=0.03)
        + ping(hits(shut, level=0.035 * level), 3150, 4730, release=0.13)
    )


def _drum_roll() -> Voices:
    """A crescendo of 1.8 seconds, with one hand a little weaker than the other."""
    rng, count = Random(1), 44
    strokes = [
        Note(n / 24 + rng.uniform(0, 0.005), (0.25 + (n / count) ** 1.6) * (1 - 0.2 * (n % 2)))
        for n in range(count)
    ]
    skin = [each._replace(level=0.2 * each.level) for each in strokes]
    return (
        noise(strokes, 2900, q=0.9, release=0.2)
        + noise(strokes, 700, q=2, release=0.12)
        + ping(skin, 196, 331, release=0.12)
    )


_RIFFLE = [Note(0.04 + 0.045 * n - 0.0014 * n * n, 0.25 + 0.04 * n) for n in range(9)]
_BOUNCES = (Note(0), Note(0.13, 0.55), Note(0.22, 0.35), Note(0.28, 0.2), Note(0.32, 0.1))

OBJECTS: dict[SoundName, Sound] = {
    "tap": Sound(
        noise(hits(0), 1500, q=3, release=0.03) + thump(hits(0, level=0.2), 520, 0.06),
        decibels=-8,
        varies=1,
    ),
    "lay": Sound(swish(0, 0.03, 3200, 2200, 0.2) + _card_lands(0.025), decibels=-10, varies=1.5),
    "draw": Sound(
        swish(0, 0.16, 1300, 3800, 0.6) + noise(hits(0.13, level=0.5), 3200, release=0.025),
        decibels=-15,
        varies=1.5,
    ),
    "flick": Sound(
        noise(hits(0), 2700, q=2, release=0.025) + swish(0.01, 0.11, 3600, 1200, 0.55),
        decibels=-14,
        varies=1.5,
    ),
    "sweep": Sound(
        swish(0, 0.32, 900, 2600, 0.4) + noise(_RIFFLE, 2400, release=0.04) + _card_lands(0.37),
        decibels=-10,
        varies=1,
    ),
    "turn_over": Sound(
        noise(hits(0, level=0.5), 3000, q=2, release=0.025)
        + swish(0.01, 0.13, 900, 3000, 0.55)
        + _card_lands(0.15),
        decibels=-12,
        varies=1,
    ),
    "cloth": Sound(swish(0, 0.22, 1500, 600) + _rustle(0.24, 3000, seed=1), decibels=-16, varies=2),
    "lift": Sound(swish(0, 0.12, 700, 1900) + _rustle(0.12, 3400, seed=2), decibels=-16, varies=2),
    "scissors": Sound(_snip(0, 0.8) + _snip(0.19, 1), decibels=-8, varies=0.8),
    "stamp": Sound(
        thump(hits(0, level=0.3), 115, 0.22)
        + noise(hits(0, level=3), 420, q=2.5, release=0.16)
        + noise((Note(0), Note(0.16, 0.25)), 1400, q=1.5, release=0.06),
        decibels=-7,
        reverb=0.25,
        varies=1,
    ),
    "token": Sound(
        noise(_BOUNCES, 2200, q=3, release=0.02)
        + ping(
            [each._replace(level=0.2 * each.level) for each in _BOUNCES], 1568, 2637, release=0.5
        )
        + ping(hits(0, level=0.06), 4310, release=0.25),
        decibels=-12,
        reverb=0.3,
        varies=0.5,
    ),
    "cameras": Sound(
        shutters(0, 0.42, 0.57)
        + shutters(0.14, 0.8, hertz=2200, level=0.7)
        + shutters(0.27, 0.67, 1.02, hertz=3900, level=0.45),
        decibels=-8,
        reverb=0.3,
        varies=1.5,
    ),
    "drum_roll": Sound(_drum_roll(), decibels=-16, reverb=0.35, varies=0.4, gives_way=True),
}
