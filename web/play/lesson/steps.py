"""What a game provides to have a lesson."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from web.runtime.phrase import Words
from web.table.client import Client
from web.table.kind import State
from web.table.messages import Move, Options, View, Work

# The learner's seat. The rivals follow.
LEARNER = 0


class Tap:
    """The hand taps whatever the first of these selectors finds."""

    def __init__(self, *selectors: str) -> None:
        self.selectors = selectors


class Drag(NamedTuple):
    """From one selector to another. `down` is how far down the target it lands, from 0 to 1."""

    source: str
    target: str
    down: float = 0.5


class Step(NamedTuple):
    words: Words
    hand: Tap | Drag | None = None
    # The id of the one `data-choice` that may be used. With none, all may.
    only: str = ""
    # Whether the game stands still until the learner taps Next. Its words tell it from others.
    waits: bool = False
    # Words on the game's screen that are read aloud after the step's own.
    also_read: Sequence[Words] = ()
    # Whether the rivals wait for the next step, though the game's screen can still be used.
    pauses_rivals: bool = False


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[State, View, Move, Work, Options]):
    # The ids of the computers' characters.
    rivals: Sequence[str]
    options: Options
    # From the players' names. The rules check it, as they would a save.
    deal: Callable[[tuple[str, ...]], State]
    # From a rival's view and seat. With None, the computer thinks for itself.
    rival_move: Callable[[View, int], Move | None]
    # What to say now, given the name of the scene on show. When nothing is left, the lesson ends.
    steps: Callable[[Client[View, Move, Work, Options], str], Iterable[Step]]
    closing: Words
