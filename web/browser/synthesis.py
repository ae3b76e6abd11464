"""Renders a written `Sound` to samples, through a Web Audio graph and off the main thread."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from web.browser.interop import js_object, when_settled
from web.runtime.sounds.library import HALL
from web.runtime.sounds.score import Frequency, Note, Sound, Voice

SAMPLE_RATE = 48_000
_NOISE_SECONDS = 2
_FULL_SCALE = 2**15
# A level nears its target by this many time constants: to 95% in an attack, by 60 dB in a release.
_ATTACK_CONSTANTS, _RELEASE_CONSTANTS = 3, 6.9
_REVERB_SECONDS = 0.65
_FADE_SECONDS = 0.02
_hall: Any = None


def render(sound: Sound, done: Callable[[Any], object]) -> None:
    """Calls `done` later, with an AudioBuffer. A voice is added in each task, so no tap waits."""

    def keep_hall(buffer: Any) -> None:
        global _hall
        _hall = buffer
        render(sound, done)

    if sound.reverb and _hall is None:
        render(HALL, keep_hall)
        return
    seconds = max(voice.end for voice in sound.voices) + _FADE_SECONDS
    context = _context(seconds + _REVERB_SECONDS * bool(sound.reverb))
    steps = _build(context, sound)

    def carry_on() -> None:
        for _ in steps:
            js.setTimeout(create_once_callable(carry_on))
            return
        finish = partial(_make_loop, sound.loop, done) if sound.loop else done
        when_settled(context.startRendering(), finish)

    carry_on()


def _context(seconds: float) -> Any:
    return js.OfflineAudioContext.new(1, round(seconds * SAMPLE_RATE), SAMPLE_RATE)


def _build(context: Any, sound: Sound) -> Iterator[None]:
    mix, fade = _gain(context, 10 ** (sound.decibels / 20)), _gain(context, 1)
    mix.connect(fade).connect(context.destination)
    end = context.length / SAMPLE_RATE
    fade.gain.setValueAtTime(1, end - _FADE_SECONDS)
    fade.gain.linearRampToValueAtTime(0, end)
    if sound.reverb:
        hall = context.createConvolver()
        hall.buffer = _hall
        # A convolver scales its answer down to about a quarter.
        mix.connect(_gain(context, 4 * sound.reverb)).connect(hall).connect(fade)
    for number, voice in enumerate(sound.voices):
        yield
        _voice(context, voice, number).connect(mix)


def _voice(context: Any, voice: Voice, number: int) -> Any:
    if voice.wave == "noise":
        source, scale = context.createBufferSource(), 1 / _FULL_SCALE
        source.buffer, source.loop = _noise(), True
        # Each from its own place, or two voices would be the same noise.
        source.start(voice.notes[0].at, 0.317 * number % _NOISE_SECONDS)
    else:
        source, scale = context.createOscillator(), 1
        source.type = voice.wave
        _tune(source.frequency, voice.hertz, voice.notes)
        source.start(voice.notes[0].at)
    # By then it has fallen by 90 dB.
    source.stop(voice.end + voice.release / 2)

    envelope = _gain(context, 0)
    approach = envelope.gain.setTargetAtTime
    for note in voice.notes:
        approach(note.level, note.at, voice.attack / _ATTACK_CONSTANTS)
        approach(0, note.at + voice.attack + note.held, voice.release / _RELEASE_CONSTANTS)

    for each in voice.filters:
        band = context.createBiquadFilter()
        band.type, band.Q.value = each.kind, each.q
        _tune(band.frequency, each.hertz, tuple(Note(note.at) for note in voice.notes))
        source.connect(band).connect(envelope)
    if not voice.filters:
        source.connect(envelope)
    # Not in the envelope: Chromium takes a very small level for 0, which cuts a release short.
    return envelope.connect(_gain(context, scale))


def _tune(frequency: Any, hertz: Frequency, notes: tuple[Note, ...]) -> None:
    (_, first), *glide = hertz if isinstance(hertz, tuple) else ((0, hertz),)
    frequency.value = first
    if glide or any(note.semitones for note in notes):
        for note in notes:
            ratio = 2 ** (note.semitones / 12)
            frequency.setValueAtTime(first * ratio, note.at)
            for seconds, value in glide:
                frequency.exponentialRampToValueAtTime(value * ratio, note.at + seconds)


def _gain(context: Any, level: float) -> Any:
    node = context.createGain()
    node.gain.value = level
    return node


@cache
def _noise() -> Any:
    """White, between plus and minus `_FULL_SCALE`, and the same on every device."""
    length = _NOISE_SECONDS * SAMPLE_RATE
    buffer = js.AudioBuffer.new(js_object(length=length, sampleRate=SAMPLE_RATE))
    samples = js.Int16Array.new(to_js(Random(0).randbytes(2 * length)).buffer)
    buffer.getChannelData(0).set(samples)
    return buffer


def _make_loop(seconds: float, done: Callable[[Any], object], buffer: Any) -> None:
    """What rings on past the end is laid over the start, so the join is seamless."""
    context = _context(seconds)
    for offset in (0, seconds):
        source = context.createBufferSource()
        source.buffer = buffer
        source.connect(context.destination)
        source.start(0, offset)
    when_settled(context.startRendering(), done)
