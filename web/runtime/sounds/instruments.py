"""The parts that several sounds are built from. Each gives its voices."""

from collections.abc import Iterable
from typing import TypeAlias

from web.runtime.sounds.score import Filter, Frequency, Note, Voice, pitch

Voices: TypeAlias = tuple[Voice, ...]

# Each overtone's frequency, level and length, as a share of the fundamental's.
_BELL = ((1, 1, 1), (2, 0.25, 0.55), (4.2, 0.08, 0.2))
_WOOD = ((1, 1, 1), (3.93, 0.3, 0.22))


def hits(*times: float, level: float = 1) -> tuple[Note, ...]:
    return tuple(Note(at, level) for at in times)


def noise(
    notes: Iterable[Note],
    hertz: Frequency,
    *,
    q: float = 1,
    attack: float = 0.002,
    release: float = 0.05,
) -> Voices:
    band = Filter("bandpass", hertz, q)
    return (Voice("noise", tuple(notes), attack=attack, release=release, filters=(band,)),)


def swish(at: float, lasts: float, start: float, end: float, level: float = 1) -> Voices:
    """Air or paper, moving from one frequency to another."""
    glide = ((0, start), (lasts, end))
    return noise(hits(at, level=level), glide, q=1.2, attack=0.6 * lasts, release=1.2 * lasts)


def thump(notes: Iterable[Note], hertz: float, release: float = 0.1) -> Voices:
    """A drum, or something that lands. It starts an octave up, where small speakers reach."""
    return (Voice("sine", tuple(notes), ((0, 2 * hertz), (0.035, hertz)), release=release),)


def ping(notes: Iterable[Note], *hertz: float, release: float) -> Voices:
    """Metal or glass, which rings at each of these frequencies."""
    struck = tuple(notes)
    return tuple(Voice("sine", struck, each, attack=0.002, release=release) for each in hertz)


def bells(
    tune: str, *, at: float = 0, step: float = 0, ring: float = 0.8, level: float = 1
) -> Voices:
    return _struck(_BELL, tune, at, step, ring, level)


def marimba(
    tune: str, *, at: float = 0, step: float = 0, ring: float = 0.4, level: float = 1
) -> Voices:
    return _struck(_WOOD, tune, at, step, ring, level)


def _struck(
    overtones: Iterable[tuple[float, float, float]],
    tune: str,
    at: float,
    step: float,
    ring: float,
    level: float,
) -> Voices:
    return tuple(
        Voice(
            "sine", (Note(at + n * step, level * share),), ratio * pitch(name), 0.004, ring * long
        )
        for ratio, share, long in overtones
        for n, name in enumerate(tune.split())
    )


def brass(chord: str, notes: Iterable[Note], *, release: float = 0.3) -> Voices:
    """Two players to each note, a little out of tune. The tone opens as they blow."""
    played = tuple(notes)
    bell = Filter("lowpass", ((0, 700), (0.05, 2600), (0.11, 1900)), 0)
    return tuple(
        Voice("sawtooth", played, pitch(name) * off, 0.03, release, (bell,))
        for name in chord.split()
        for off in (0.998, 1.003)
    )


def cymbal(at: float, level: float, *, attack: float = 0.004, release: float = 1.2) -> Voices:
    bands = (Filter("bandpass", 5200, 3), Filter("bandpass", 7900, 4))
    return (Voice("noise", hits(at, level=level), attack=attack, release=release, filters=bands),)


def shutters(*times: float, hertz: float = 3000, level: float = 1) -> Voices:
    """One camera: the mirror goes up, and comes down more softly."""
    notes = [note for at in times for note in (Note(at, level), Note(at + 0.055, 0.6 * level))]
    return noise(notes, hertz, q=2, release=0.035) + noise(notes, hertz / 3, q=4, release=0.05)
