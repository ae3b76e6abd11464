"""One moment of a game, such as a reveal: its beats, and how each of them looks."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from web.play.show.beats import Beat
from web.play.show.playback import Playback
from web.ui.markup import Child


class Script(NamedTuple):
    screen: str
    beats: Sequence[Beat]
    draw: Callable[[Playback], Child]
    # What follows the last beat by itself. With none, that beat waits for a tap.
    then: Callable[[], object] | None = None
    music: bool = False


def without_beats(screen: str, body: Child) -> Script:
    return Script(screen, [Beat("still", 0)], lambda _: body)


def first_and_last_beats(script: Script) -> Iterator[Child]:
    """For `Page.likely_next`. Between them they have every picture."""
    for beat in sorted({0, len(script.beats) - 1}):
        yield script.draw(Playback(script.beats, beat, lambda beat: None, script.then))
