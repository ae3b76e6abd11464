"""Four bars of soft house at a walking pace: A minor, F, D minor and E minor, with sevenths."""

from collections.abc import Iterable

from web.runtime.sounds.instruments import Voices, bells, noise, thump
from web.runtime.sounds.score import Filter, Note, Sound, Voice, pitch

_SIXTEENTH = 0.125  # 120 beats a minute
_SWING = 0.014
_BARS = range(4)
_CHORDS = ("C4 E4 G4 B4", "C4 E4 F4 A4", "C4 E4 F4 A4", "B3 D4 G4 B4")
# Semitones above A: the bass's root in each bar, and its steps from that root by sixteenth.
_ROOTS = (0, -4, 5, -5)
_BASS_LINE = {2: 0, 6: 0, 7: 12, 10: 0, 13: 7, 14: 12}


def _when(bar: int, step: int) -> float:
    return (16 * bar + step) * _SIXTEENTH + _SWING * (step % 2)


def _pattern(steps: str, level: float, bars: Iterable[int] = _BARS) -> tuple[Note, ...]:
    """A bar in sixteenths: "X" is a stroke, and "x" a light one."""
    return tuple(
        Note(_when(bar, step), level * (1 if mark == "X" else 0.4))
        for bar in bars
        for step, mark in enumerate(steps)
        if mark != "."
    )


def _bass() -> Voices:
    notes = tuple(
        Note(_when(bar, step), 0.2, _ROOTS[bar] + above, held=0.05)
        for bar in _BARS
        for step, above in _BASS_LINE.items()
    )
    pluck = Filter("lowpass", ((0, 1000), (0.1, 380)), 3)
    return (Voice("sawtooth", notes, pitch("A2"), 0.006, 0.14, (pluck,)),)


def _keys() -> Voices:
    fading = Filter("lowpass", ((0, 2600), (0.2, 900)), 0)
    return tuple(
        Voice(
            "sawtooth",
            _pattern("X..X..X...x.X...", 0.075, [bar]),
            pitch(name),
            0.008,
            0.6,
            (fading,),
        )
        for bar, chord in enumerate(_CHORDS)
        for name in chord.split()
    )


RUNWAY_BEAT = Sound(
    thump(_pattern("X...X...X...X...", 0.36), 68, 0.24)
    + noise(_pattern("X...X...X...X...", 0.5), 900, release=0.02)
    + noise(_pattern("....X.......X...", 1.1), 1500, q=1.6, release=0.14)
    + noise(_pattern("..X...X...X...X.", 0.32), 7500, q=2.5, attack=0.004, release=0.14)
    + noise(_pattern("xx.xxx.xxx.xxx.X", 0.2), 5500, q=2, attack=0.012, release=0.05)
    + _bass()
    + _keys()
    + bells("E6 C6 A5", at=_when(1, 8), step=3 * _SIXTEENTH, level=0.05)
    + bells("G5 B5 D6", at=_when(3, 8), step=3 * _SIXTEENTH, level=0.05),
    decibels=-11,
    reverb=0.25,
    loop=_when(len(_BARS), 0),
)
