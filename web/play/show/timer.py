"""Plays and says what goes with each beat, and moves on when it is over."""

from functools import partial

from web.play.show.playback import Playback
from web.runtime.effects import Effects


class BeatTimer:
    """A page has one, and calls `update` from its own."""

    def __init__(self, effects: Effects) -> None:
        self._effects, self._tasks = effects, effects.tasks.group()
        self._position: object = None

    def update(self, occasion: object, playback: Playback | None) -> None:
        """`occasion` tells one show from the next."""
        position = occasion, playback and playback.index
        if position == self._position:
            return
        is_first_look, self._position = self._position is None, position
        self._tasks.cancel()
        # A reload plays the beat that it stopped in, but doesn't applaud an old result again.
        if playback and not (is_first_look and playback.is_at_rest):
            self._start(playback)

    def _start(self, playback: Playback) -> None:
        beat = playback.beat
        if beat.announcement:
            self._effects.announce(beat.announcement)
        for cue in beat.cues:
            play = partial(self._effects.show_sound, cue.sound, cue.semitones)
            if cue.delay:
                self._tasks.after_without_drawing(cue.delay, play)
            else:
                play()
        if playback.keeps_time and not playback.is_at_rest:
            finish = playback.finish_beat
            self._tasks.after(beat.milliseconds, partial(finish.function, *finish.arguments))
