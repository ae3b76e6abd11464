"""What a show is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from web.runtime.phrase import Words
from web.runtime.sounds import SoundName


class Cue(NamedTuple):
    """A sound, so many milliseconds into its beat."""

    sound: SoundName
    delay: int = 0
    semitones: int = 0


class Beat(NamedTuple):
    """Each costs a save and a redraw, so what only follows in time belongs in the style sheet."""

    name: str
    milliseconds: int
    cues: Sequence[Cue] = ()
    announcement: Words = ""
