"""What can be told about rendered sounds without hearing them."""

from collections.abc import Iterator
from statistics import median
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from web.runtime.sounds.library import SOUNDS

Samples: TypeAlias = NDArray[np.float64]
RATE = 48_000

# In decibels. Three sounds may peak in the same instant, and still not clip.
HIGHEST_PEAK = -10
HIGHEST_END = -60
MOST_ABOVE_MEDIAN, MOST_BELOW_MEDIAN = 5, 9


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max())


def loudness(samples: Samples) -> float:
    """Of its loudest eighth of a second, in decibels below full scale, A-weighted as ears are."""
    padded, window = np.pad(samples, RATE // 8), RATE // 8
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    weighted = np.fft.irfft(np.fft.rfft(padded) * _a_weight(hertz**2))
    energy = np.cumsum(weighted**2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _a_weight(squared: Samples) -> Samples:
    middle = np.sqrt((squared + 107.7**2) * (squared + 737.9**2))
    ends = (squared + 20.6**2) * (squared + 12194**2)
    return np.asarray(1.259 * 12194**2 * squared**2 / (middle * ends))


def faults(sounds: dict[str, Samples]) -> list[str]:
    usual = median(map(loudness, sounds.values()))
    return [
        f"{name} {fault}"
        for name, samples in sounds.items()
        for fault in _faults(samples, usual, is_loop=bool(SOUNDS[name].loop))
    ]


def _faults(samples: Samples, usual: float, *, is_loop: bool) -> Iterator[str]:
    if not decibels(peak(samples)) <= HIGHEST_PEAK:
        yield "is near clipping"
    if loudness(samples) > usual + MOST_ABOVE_MEDIAN:
        yield "is much louder than the rest"
    if loudness(samples) < usual - MOST_BELOW_MEDIAN:
        yield "is much quieter than the rest"
    if is_loop:
        # The step across the join is no larger than those that lead up to it.
        if abs(samples[0] - samples[-1]) > 1.5 * peak(np.diff(samples[-RATE // 200 :])):
            yield "clicks where it loops"
    elif decibels(max(abs(samples[0]), peak(samples[-RATE // 50 :]))) > HIGHEST_END:
        yield "clicks at an end, or is cut short"
