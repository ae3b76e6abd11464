"""How a sound is written down. `web.browser.synthesis` turns it into samples."""

from typing import Literal, NamedTuple, TypeAlias

# Hertz: steady, or gliding through (seconds into each note, hertz), starting from 0 seconds.
Frequency: TypeAlias = float | tuple[tuple[float, float], ...]


class Note(NamedTuple):
    at: float  # seconds
    level: float = 1
    semitones: float = 0  # above the voice's frequency
    held: float = 0  # seconds between its attack and its release


class Filter(NamedTuple):
    kind: Literal["lowpass", "bandpass"]
    hertz: Frequency
    q: float = 1


class Voice(NamedTuple):
    """One source, which plays one note at a time. Its filters stand side by side, not in a row."""

    wave: Literal["sine", "triangle", "sawtooth", "noise"]
    notes: tuple[Note, ...]
    hertz: Frequency = 440
    attack: float = 0.003
    release: float = 0.1  # seconds to fall by 60 dB
    filters: tuple[Filter, ...] = ()

    @property
    def end(self) -> float:
        last = self.notes[-1]
        return last.at + self.attack + last.held + self.release


class Sound(NamedTuple):
    voices: tuple[Voice, ...]
    decibels: float  # its fader in the mix: `make sounds` prints what comes out
    reverb: float = 0
    # How many semitones a playing may be off, either way. Tunes stay near their key.
    varies: float = 0.15
    # A build-up fades as soon as any other sound starts, since a tap may cut its beat short.
    gives_way: bool = False
    loop: float = 0  # seconds after which it starts again


def pitch(name: str) -> float:
    """Of a note such as "C5" or "Eb4", in hertz."""
    semitones = "C.D.EF.G.A.B".index(name[0]) - name.count("b") - 9
    return 440 * 2 ** (semitones / 12 + int(name[-1]) - 4)
