"""The audience: many throats and hands, each a little different, in a hall."""

from random import Random
from typing import TypeAlias

from web.runtime.sounds import SoundName
from web.runtime.sounds.instruments import Voices, noise
from web.runtime.sounds.score import Filter, Note, Sound, Voice

# The two resonances of the mouth that make each vowel, in hertz.
_Vowel: TypeAlias = tuple[float, float]
_AH, _AW, _AY, _EE, _OO = (850, 1300), (620, 950), (650, 1900), (380, 2300), (400, 800)


def _mouth(
    opening: _Vowel, closing: _Vowel, lasts: float, size: float, q: float
) -> tuple[Filter, ...]:
    return tuple(
        Filter("bandpass", ((0, start * size), (lasts, end * size)), q)
        for start, end in zip(opening, closing, strict=True)
    )


def _throats(
    count: int, tune: tuple[float, ...], vowels: tuple[_Vowel, _Vowel], lasts: float, seed: int
) -> Voices:
    """Grown-ups and children, who each follow the `tune` of pitch ratios in their own time."""
    rng, voices = Random(seed), []
    for n in range(count):
        hertz, long = 150 * 2 ** (1.4 * (n + rng.random()) / count), lasts * rng.uniform(0.7, 1.1)
        # No voice holds a pitch, and one that did would sound like an organ.
        glide = tuple(
            (long * step / (len(tune) - 1), hertz * ratio * rng.uniform(0.965, 1.035))
            for step, ratio in enumerate(tune)
        )
        note = Note(rng.uniform(0, 0.18 * lasts), rng.uniform(0.5, 1) / count**0.5, held=0.4 * long)
        mouth = _mouth(*vowels, 0.4 * long, 0.92 + 0.3 * n / count, q=5)
        voices.append(Voice("sawtooth", (note,), glide, 0.2 * long, 0.9 * long, mouth))
    return tuple(voices)


def _breath(vowels: tuple[_Vowel, _Vowel], lasts: float, level: float, at: float = 0) -> Voices:
    note, mouth = Note(at, level, held=0.35 * lasts), _mouth(*vowels, 0.5 * lasts, 1.05, q=3)
    return (Voice("noise", (note,), attack=0.3 * lasts, release=lasts, filters=mouth),)


def _hands(pairs: int, lasts: float, level: float, seed: int) -> Voices:
    """Each pair keeps its own pace and tone, joins in late and tires."""
    rng = Random(seed)
    voices: Voices = ()
    for _ in range(pairs):
        at, gap, until = rng.uniform(0, 0.3), rng.uniform(0.15, 0.25), lasts * rng.uniform(0.65, 1)
        near, claps = level * rng.uniform(0.5, 1), []
        while at < until:
            strength = min(1, 0.5 + 2 * at, 1.9 * (1.05 - at / lasts))
            claps.append(Note(at, near * strength * rng.uniform(0.7, 1)))
            at += gap * rng.uniform(0.88, 1.12)
        voices += noise(claps, rng.uniform(800, 2400), q=1.8, attack=0.001, release=0.06)
    return voices


_HOORAY = (0.9, 1.25, 1.45, 1.5, 1.5, 1.48, 1.42, 1.3, 1.15, 1)
_SIGH = (1.15, 1.35, 1.35, 1.22, 1.1, 1, 0.93, 0.87, 0.82)

CROWD: dict[SoundName, Sound] = {
    "cheer": Sound(
        _throats(12, _HOORAY, (_EE, _AY), 1.4, seed=1)
        + _throats(4, tuple(1.4 * each for each in _HOORAY), (_OO, _OO), 1.1, seed=2)
        + _breath((_AY, _AH), 1.4, 0.7)
        + _hands(5, 1.8, 2, seed=3),
        decibels=-20,
        reverb=0.9,
        varies=1,
    ),
    "applause": Sound(_hands(16, 2.4, 1, seed=4), decibels=-11, reverb=0.8, varies=1),
    "gasp": Sound(
        _breath((_AW, (1000, 1700)), 0.34, 2.5)
        + _breath((_AH, (1250, 2700)), 0.3, 1.6, at=0.05)
        + tuple(
            each._replace(notes=(each.notes[0]._replace(level=0.1),))
            for each in _throats(7, (1, 1.1, 1.3, 1.6), (_AW, _AH), 0.34, seed=5)
        ),
        decibels=-28,
        reverb=0.7,
        varies=1.2,
    ),
    "aww": Sound(
        _throats(14, _SIGH, (_AH, _AW), 1.2, seed=6) + _breath((_AH, _AW), 1.1, 0.3),
        decibels=-18,
        reverb=0.8,
        varies=1,
    ),
}
