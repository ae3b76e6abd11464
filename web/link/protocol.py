"""All that passes between a tablet and a linked phone, and its limits."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, cast

from game.saves import document
from game.saves.codec import Json
from web.runtime.badges import Badge
from web.table.wire import Change

# Raise it when a message changes, or the shape of any game's view, move, work or options,
# or the wardrobe.
VERSION = 3

HEARTBEAT_MS = 2000
QUIET_AFTER_HEARTBEATS = 3

# What the tablet takes from a phone. Past the last of these, it hangs up.
LARGEST_BYTES = 16_000
MOST_PER_HEARTBEAT = 60
FLOOD_PER_HEARTBEAT = 300

# Browsers differ in how large a message may be, so the tablet's go in pieces.
_PIECE = 15_000
_MORE = "+"

Cause: TypeAlias = Literal["other_version", "replaced", "flood"]
WhyUnseated: TypeAlias = Literal[
    "choose", "taken", "refused", "asking", "between_games", "not_playing", "taken_over"
]


@dataclass(frozen=True, slots=True)
class Hello:
    """A phone speaks first, once it has loaded."""

    version: int


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """The tablet sends it, and the phone sends it back."""


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """One of the table's own requests, numbered so that the answer can name it."""

    session: int
    number: int
    request: Json


@dataclass(frozen=True, slots=True)
class Goodbye:
    pass


@dataclass(frozen=True, slots=True)
class Ready:
    """Who the phone's player says they are."""

    name: str
    model: Json
    language: str


@dataclass(frozen=True, slots=True)
class Cheer:
    pass


@dataclass(frozen=True, slots=True)
class StartGame:
    pass


@dataclass(frozen=True, slots=True)
class WaitingOffer:
    """Either side sends this and its answer: see `web.link.reconnect`."""

    code: str


@dataclass(frozen=True, slots=True)
class HeldAnswer:
    code: str


FromPhone: TypeAlias = (
    Hello
    | Heartbeat
    | SeatRequest
    | Goodbye
    | Ready
    | Cheer
    | StartGame
    | WaitingOffer
    | HeldAnswer
)


@dataclass(frozen=True, slots=True)
class Seated:
    """`session` is the same number, over any links, for as long as the phone has the seat."""

    game: str
    game_id: str
    session: int
    update: Json


@dataclass(frozen=True, slots=True)
class KnownPlayer:
    """A known player whom a phone may be."""

    name: str
    model: Json
    badge: Badge | None
    language: str


@dataclass(frozen=True, slots=True)
class Unseated:
    name: str
    reason: WhyUnseated
    faces: tuple[KnownPlayer, ...] = ()


@dataclass(frozen=True, slots=True)
class TableChanges:
    """What has changed since the last update, and the number of the last request dealt with."""

    answered: int
    changes: tuple[Change, ...] = ()
    refusal: str | None = None


@dataclass(frozen=True, slots=True)
class MayStart:
    """Whether this phone may start the game that is being set up, or a rematch."""

    is_allowed: bool


@dataclass(frozen=True, slots=True)
class Dropped:
    """A message was dropped before it reached the table."""

    cause: Literal["nonsense", "too_large", "too_fast"]


@dataclass(frozen=True, slots=True)
class Dismissed:
    cause: Cause


FromTablet: TypeAlias = (
    Seated
    | Unseated
    | TableChanges
    | MayStart
    | Heartbeat
    | Dropped
    | Dismissed
    | WaitingOffer
    | HeldAnswer
)


def write_from_phone(message: FromPhone) -> str:
    return document.write("phone", message, FromPhone)


def read_from_phone(text: str) -> FromPhone:
    """As a save is read, so `BadSave` says what is wrong."""
    shape = cast(Any, FromPhone)
    return cast(FromPhone, document.read(text, "phone", shape, largest=LARGEST_BYTES))


def write_from_tablet(message: FromTablet) -> list[str]:
    text = document.write("tablet", message, FromTablet)
    *first, last = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    return [*(_MORE + piece for piece in first), " " + last]


class TabletReader:
    """Puts the pieces of one link's messages together."""

    def __init__(self) -> None:
        self._text = ""

    def read(self, piece: str) -> FromTablet | None:
        """None until a message is whole. Raises `BadSave`."""
        self._text += piece[1:]
        if piece.startswith(_MORE) and len(self._text) <= document.LARGEST:
            return None
        text, self._text = self._text, ""
        return cast(FromTablet, document.read(text, "tablet", cast(Any, FromTablet)))
