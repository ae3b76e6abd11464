"""Tunes and signals. All but the comic ones are in C major, so they suit the runway beat."""

from math import sin, tau

from web.runtime.sounds import SoundName
from web.runtime.sounds.instruments import (
    Voices,
    bells,
    brass,
    cymbal,
    hits,
    marimba,
    noise,
    shutters,
    swish,
    thump,
)
from web.runtime.sounds.score import Filter, Frequency, Note, Sound, Voice, pitch


def _slide(at: float, hertz: Frequency, held: float, level: float = 1) -> Voices:
    """A slide whistle, or a bubble if it is quick."""
    soft = Filter("lowpass", 3000, 0)
    return (Voice("triangle", (Note(at, level, held=held),), hertz, 0.008, 0.12, (soft,)),)


def _wobbling(start: float, end: float, lasts: float, rate: float, depth: float) -> Frequency:
    count = round(4 * rate * lasts)
    return tuple(
        (lasts * n / count, start * (end / start) ** (n / count) * (1 + depth * sin(tau * n / 4)))
        for n in range(count + 1)
    )


def _wah(at: float, hertz: Frequency, held: float) -> Voices:
    """A trombone whose mute opens and shuts."""
    mute = Filter("lowpass", ((0, 380), (0.12, 1400), (held + 0.15, 450)), 7)
    return (Voice("sawtooth", (Note(at, held=held),), hertz, 0.05, 0.2, (mute,)),)


def _fanfare() -> Voices:
    call = [Note(at, 0.3, held=0.04) for at in (0, 0.13, 0.26)]
    climb = (Note(0.39, 0.24, held=0.24), Note(0.78, 0.24, 2, held=0.24))
    return (
        brass("E4 G4", call, release=0.12)
        + brass("C4 F4 A4", climb, release=0.2)
        + brass("C4 G4 C5 E5", [Note(1.17, 0.24, held=0.65)], release=0.8)
        + thump((Note(0.39, 0.5), Note(0.78, 0.5, 2), Note(1.17, 0.7, -5)), pitch("F3"), 0.5)
        + cymbal(1.17, 0.9, release=1.6)
        + bells("C6 E6 G6 C7", at=1.25, step=0.08, level=0.16)
    )


TUNES: dict[SoundName, Sound] = {
    "supermodel": Sound(
        swish(0, 0.3, 900, 5000, 0.9)
        + bells("E5 G5 B5 D6 E6 G6", step=0.045, ring=0.9, level=0.3)
        + shutters(0.36, 0.55, level=1.2),
        decibels=-21,
        reverb=0.5,
    ),
    # It waits for the card to land, and ends on a question.
    "one_short": Sound(
        marimba("G4 G4", at=0.16, step=0.11, level=0.7)
        + bells("F5 B5", at=0.38, ring=0.7, level=0.5),
        decibels=-20,
        reverb=0.3,
    ),
    "breakthrough": Sound(
        marimba("G4 C5 E5 G5", step=0.05, level=0.45)
        + brass("E4 G4 C5", [Note(0.2, 0.2, held=0.2)], release=0.6)
        + bells("C6 G6", at=0.2, step=0.09, ring=1.1, level=0.35)
        + thump(hits(0.2, level=0.6), pitch("C3"), 0.35)
        + cymbal(0.2, 0.7),
        decibels=-19,
        reverb=0.45,
    ),
    "bow": Sound(
        swish(0, 0.25, 2200, 700, 1.2)
        + marimba("A5 G5 E5 C5", step=0.06, level=0.45)
        + bells("G5 C6", at=0.4, step=0.07, ring=0.6, level=0.4),
        decibels=-19,
        reverb=0.4,
    ),
    "tick": Sound(
        marimba("C6", ring=0.08) + noise(hits(0, level=0.6), 3000, q=2, release=0.015), decibels=-21
    ),
    "point": Sound(
        _slide(0, ((0, 520), (0.16, 1320)), 0.11, 0.3)
        + swish(0, 0.16, 1500, 4500, 0.5)
        + bells("G6", at=0.17, ring=0.35, level=0.7),
        decibels=-21,
        reverb=0.25,
        varies=0.4,
    ),
    "pop": Sound(
        _slide(0, ((0, 330), (0.05, 880)), 0.02)
        + noise(hits(0, level=0.5), 1200, q=2, release=0.02),
        decibels=-18,
        varies=2,
    ),
    "right": Sound(
        bells("G5 C6 E6", step=0.075, ring=0.8) + marimba("C5", at=0.15, level=0.6),
        decibels=-25,
        reverb=0.35,
    ),
    # A spring coming loose, and not a buzzer.
    "wrong": Sound(
        _slide(0, ((0, 440), (0.05, 587)), 0.06)
        + _slide(0.17, _wobbling(466, 294, 0.42, rate=14, depth=0.05), 0.27),
        decibels=-22,
        reverb=0.2,
        varies=1,
    ),
    "runway": Sound(
        swish(0, 0.4, 500, 3200)
        + bells("A5 E6", at=0.25, step=0.125, level=0.16)
        + shutters(0.5, 0.82, level=0.7)
        + shutters(0.64, hertz=2200, level=0.5),
        decibels=-16,
        reverb=0.4,
    ),
    "fanfare": Sound(_fanfare(), decibels=-19, reverb=0.5),
    "flop": Sound(
        _wah(0, pitch("D4"), 0.2)
        + _wah(0.36, pitch("Db4"), 0.2)
        + _wah(0.72, _wobbling(pitch("C4"), pitch("B3"), 0.8, rate=6, depth=0.02), 0.6)
        + _slide(1.62, ((0, 400), (0.06, 1050)), 0.03, 0.6),
        decibels=-23,
        reverb=0.3,
        varies=0.6,
    ),
    "timer": Sound(bells("E6 C6 E6 C6", step=0.17, ring=0.7), decibels=-23, reverb=0.3),
    "nudge": Sound(
        marimba("G5 G5", step=0.13, ring=0.3) + bells("D6", at=0.26, ring=0.6, level=0.8),
        decibels=-17,
        reverb=0.2,
    ),
    "join": Sound(
        _slide(0, ((0, 300), (0.05, 660)), 0.02, 0.7) + marimba("E5 G5 C6", at=0.08, step=0.08),
        decibels=-23,
        reverb=0.3,
        varies=0.4,
    ),
    # A party whistle, pitched widely so that several phones sound like several people.
    "phone_cheer": Sound(
        _slide(0, ((0, 620), (0.1, 1050)), 0.07, 0.8)
        + _slide(0.17, ((0, 800), (0.1, 1400), (0.3, 1100)), 0.17)
        + noise(hits(0.1, 0.24, 0.38, level=2), 1400, q=1.6, release=0.07),
        decibels=-28,
        reverb=0.3,
        varies=3,
    ),
}
