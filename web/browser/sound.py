"""Plays sounds and music. Each is rendered once, so a playing only starts a buffer."""

from collections.abc import Callable
from random import choice, uniform
from typing import Any, NamedTuple

import js

from web.browser.interop import listen, on_next_tap, when_settled
from web.browser.synthesis import render
from web.runtime.device import Clock
from web.runtime.sounds.library import MUSIC, SOUNDS

# A sound that comes later than this no longer belongs to what caused it.
_LATEST_MS = 400
# The same sound twice within this would only be one sound, twice as loud.
_CLOSEST_SECONDS = 0.035
_DETUNINGS = (-1, -0.5, 0, 0.5, 1)
_CUT_SECONDS, _MUSIC_IN_SECONDS, _MUSIC_OUT_SECONDS = 0.03, 0.05, 0.15


class _Playing(NamedTuple):
    source: Any
    volume: Any
    started: float
    detuning: float = 0


class Player:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Making one holds the page up, so it isn't left until a show's first tap.
        self._audio = js.AudioContext.new()
        listen(self._audio, "statechange", lambda _: self._reopen_at_a_tap())
        self._buffers: dict[str, Any] = {}
        self._queue = list(SOUNDS)
        self._is_rendering = False
        self._when_rendered: dict[str, Callable[[], None]] = {}
        self._latest: dict[str, _Playing] = {}
        self._wants_music = False
        self._music: _Playing | None = None
        listen(js.document, "visibilitychange", lambda _: self._update_music())

    def get_ready(self) -> None:
        """Render everything, and open the speaker for a sound that follows no tap."""
        self._render_next()
        self._open_at_a_tap()

    def play(self, name: str, semitones: int) -> None:
        if not self._open():
            return
        asked = self._clock.now()

        def start_unless_late() -> None:
            if self._clock.now() - asked <= _LATEST_MS:
                self._start(name, semitones)

        if name in self._buffers and self._audio.state == "running":
            self._start(name, semitones)
        else:
            # A stopped context would save its sounds up, and play them all when it starts.
            self._with_buffer(
                name, lambda: when_settled(self._audio.resume(), lambda _: start_unless_late())
            )

    def set_music(self, wanted: bool) -> None:
        self._wants_music = wanted
        self._update_music()

    def _start(self, name: str, semitones: int) -> None:
        now, last = self._audio.currentTime, self._latest.get(name)
        if last and now - last.started < _CLOSEST_SECONDS:
            return
        for other in [each for each in self._latest if SOUNDS[each].gives_way]:
            self._fade_out(self._latest.pop(other), _CUT_SECONDS)
        detuning = choice([each for each in _DETUNINGS if not last or each != last.detuning])
        playing = self._connect(name, uniform(0.85, 1))._replace(detuning=detuning)
        playing.source.playbackRate.value = 2 ** ((semitones + detuning * SOUNDS[name].varies) / 12)
        playing.source.start()
        self._latest[name] = playing

    def _update_music(self) -> None:
        if not self._wants_music or js.document.hidden:
            if self._music:
                self._fade_out(self._music, _MUSIC_OUT_SECONDS)
            self._music = None
        elif MUSIC not in self._buffers:
            self._with_buffer(MUSIC, self._update_music)
        elif not self._music and self._open():
            self._music = music = self._connect(MUSIC, 0)
            music.volume.gain.setTargetAtTime(1, music.started, _MUSIC_IN_SECONDS)
            music.source.loop = True
            music.source.start()

    def _connect(self, name: str, level: float) -> _Playing:
        source, volume = self._audio.createBufferSource(), self._audio.createGain()
        source.buffer, volume.gain.value = self._buffers[name], level
        source.connect(volume).connect(self._audio.destination)
        return _Playing(source, volume, self._audio.currentTime)

    def _fade_out(self, playing: _Playing, time_constant: float) -> None:
        now = self._audio.currentTime
        playing.volume.gain.setTargetAtTime(0, now, time_constant)
        playing.source.stop(now + 7 * time_constant * (self._audio.state == "running"))

    # Rendering, one sound at a time.

    def _with_buffer(self, name: str, then: Callable[[], None]) -> None:
        if name in self._buffers:
            then()
            return
        self._when_rendered[name] = then
        self._queue.insert(0, name)
        self._render_next()

    def _render_next(self) -> None:
        self._queue = [name for name in self._queue if name not in self._buffers]
        if self._is_rendering or not self._queue:
            return
        self._is_rendering, name = True, self._queue[0]

        def keep(buffer: Any) -> None:
            self._buffers[name], self._is_rendering = buffer, False
            if then := self._when_rendered.pop(name, None):
                then()
            self._render_next()

        render(SOUNDS[name], keep)

    # The speaker.

    def _open(self) -> bool:
        """Whether sound is allowed. Safari starts or restarts it only just after a tap."""
        # Before a first tap, as when a reload resumes a bot's turn, browsers refuse sound.
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return False
        if self._audio.state != "running":
            when_settled(self._audio.resume())
        return True

    def _open_at_a_tap(self) -> None:
        def open_or_wait() -> None:
            if not self._open() or self._audio.state != "running":
                self._open_at_a_tap()
            self._update_music()

        on_next_tap(lambda: self._clock.after_paint(open_or_wait))

    def _reopen_at_a_tap(self) -> None:
        """A call, or a locked screen, stops it again."""
        if self._audio.state != "running":
            on_next_tap(self._open)
