"""How far a show has got, and the controls that move it on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Never, TypeVar

from web.play.show.beats import Beat
from web.runtime.intents import Intent, do
from web.runtime.phrase import Words
from web.table.client import Client
from web.ui.markup import Child, Markup, tag
from web.ui.widgets import button
from web.words.text import text

Work = TypeVar("Work")
Options = TypeVar("Options")


@dataclass(frozen=True)
class Playback:
    """The last beat stays on show until someone goes on, unless the show has a `then`."""

    beats: Sequence[Beat]
    reached: int
    go_to_beat: Callable[[int], object]
    # What follows the last beat by itself.
    then: Callable[[], object] | None = None
    # Whether this device's timer moves the show on. A phone follows the tablet.
    keeps_time: bool = True

    @property
    def index(self) -> int:
        return min(self.reached, len(self.beats) - 1)

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    @property
    def is_at_rest(self) -> bool:
        return self.index == len(self.beats) - 1 and self.then is None

    def has_reached(self, name: str) -> bool:
        """Draw what a beat pays off only if this holds."""
        return any(beat.name == name for beat in self.beats[: self.index + 1])

    @property
    def finish_beat(self) -> Intent:
        if self.then and self.index == len(self.beats) - 1:
            return do(self.then)
        return do(self.go_to_beat, self.index + 1)

    def stage(self, selector: str, *content: Child, class_: str = "") -> Markup:
        """A tap anywhere on it finishes the beat. Style sheets can match `data-beat`."""
        return tag(selector, content, class_=class_, data_beat=self.beat.name)

    def way_on(self, label: Words, action: Intent) -> Markup:
        """The primary button, which finishes the beat until the show is at rest."""
        return button(label, action, primary=True) if self.is_at_rest else self.skip_button()

    def skip_button(self) -> Markup:
        return button(
            text("show.skip"), self.finish_beat, primary=True, kind="calm", data_skip=True
        )


def playback_of(
    client: Client[object, Never, Work, Options],
    beats: Sequence[Beat],
    then: Callable[[], object] | None = None,
) -> Playback:
    """The table stores the beat, so a reload resumes it and every phone is at the same one."""
    return Playback(beats, client.now.show.beat, client.show_beat, then, client.now.is_host)
