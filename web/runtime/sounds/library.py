"""Every sound by name, in the order in which they are rendered: the most used first."""

from web.runtime.sounds.crowd import CROWD
from web.runtime.sounds.objects import OBJECTS
from web.runtime.sounds.runway_beat import RUNWAY_BEAT
from web.runtime.sounds.score import Filter, Note, Sound, Voice
from web.runtime.sounds.tunes import TUNES

MUSIC = "runway_beat"
SOUNDS: dict[str, Sound] = {
    **{name: sound for group in (OBJECTS, TUNES, CROWD) for name, sound in group.items()},
    MUSIC: RUNWAY_BEAT,
}

# The hall's answer to a click, which gives the others their reverb. It dulls as it dies away.
_WALLS = Filter("lowpass", ((0, 6000), (0.7, 1200)), 0)
HALL = Sound((Voice("noise", (Note(0.012),), attack=0.01, release=0.8, filters=(_WALLS,)),), 0)
