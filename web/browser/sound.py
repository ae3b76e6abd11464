"""Plays the notes of `web.runtime.sounds` with Web Audio."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js

from web.browser.interop import listen, on_next_tap, when_settled
from web.runtime.sounds import SOUNDS

_LOUDNESS = 0.07


def keep_speaker_open(after_paint: Callable[[Callable[[], None]], None]) -> None:
    """So that a sound that follows no tap, such as the timer's, is heard."""

    def open_or_wait() -> None:
        if (audio := open_speaker()) is None or audio.state != "running":
            keep_speaker_open(after_paint)

    on_next_tap(lambda: after_paint(open_or_wait))


def open_speaker() -> Any:
    """The audio context, or None. Safari starts or restarts one only just after a tap."""
    # Before a first tap, as when a reload resumes a bot's turn, browsers refuse sound.
    activation = getattr(js.navigator, "userActivation", None)
    if not hasattr(js, "AudioContext") or (activation and not activation.hasBeenActive):
        return None
    audio = _audio()
    if audio.state != "running":
        when_settled(audio.resume())
    return audio


def play(name: str) -> None:
    if (audio := open_speaker()) is None:
        return
    for note in SOUNDS[name]:
        starts = audio.currentTime + note.starts
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.type = "triangle"
        tone.frequency.value = 440 * 2 ** (note.semitones / 12)
        volume.gain.setValueAtTime(0, starts)
        volume.gain.linearRampToValueAtTime(_LOUDNESS, starts + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.0001, starts + note.lasts)
        tone.connect(volume).connect(audio.destination)
        tone.start(starts)
        tone.stop(starts + note.lasts)


@cache
def _audio() -> Any:
    audio = js.AudioContext.new()
    # A call, or a locked screen, stops it again.
    listen(audio, "statechange", lambda _: _reopen_at_a_tap(audio))
    return audio


def _reopen_at_a_tap(audio: Any) -> None:
    if audio.state != "running":
        on_next_tap(open_speaker)
