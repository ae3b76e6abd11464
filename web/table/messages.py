"""All that passes between the table and its clients."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeAlias, TypeVar

from game.saves.codec import OPTIONAL
from web.storage.games import Show
from web.storage.seats import Player

View = TypeVar("View")
Move = TypeVar("Move")
Work = TypeVar("Work")
Options = TypeVar("Options")
# What a phone has sent, and the table has yet to answer. More choices may follow "choices", but
# nothing may follow a "move".
Sending: TypeAlias = Literal["nothing", "choices", "move"]


@dataclass(frozen=True, slots=True)
class Submit(Generic[Move]):
    """`revision` is the last that the seat saw."""

    seat: int
    revision: int
    move: Move


@dataclass(frozen=True, slots=True)
class Keep(Generic[Work]):
    """A seat's work in progress."""

    seat: int
    revision: int
    work: Work


@dataclass(frozen=True, slots=True)
class Advance:
    """The host may move the show anywhere, and any other seat to its `allowed_show_steps`."""

    revision: int
    show: Show


@dataclass(frozen=True, slots=True)
class Adjust(Generic[Options]):
    """Only the host may."""

    options: Options


Request: TypeAlias = Submit[Move] | Keep[Work] | Advance | Adjust[Options]


@dataclass(frozen=True, slots=True)
class SeatUpdate(Generic[View, Work]):
    seat: int
    view: View
    work: Work


@dataclass(frozen=True, slots=True)
class Update(Generic[View, Work, Options]):
    """What everyone may know, and the secrets of the client's own seats."""

    revision: int
    players: tuple[Player, ...]
    options: Options
    show: Show
    awaiting: frozenset[int]  # nobody while everyone is watching a reveal
    public: View
    seconds_left: tuple[int, ...]  # by seat, and 0 for one that isn't being timed
    own: tuple[SeatUpdate[View, Work], ...]
    is_finished: bool
    is_host: bool  # whether this client's screen is the one that everyone can see
    # The one seat on a phone that may move the show on, while everyone is watching it.
    leader: int | None = field(default=None, metadata=OPTIONAL)
    sending: Sending = field(default="nothing", metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class Refusal:
    code: str


Reply: TypeAlias = Update[View, Work, Options] | Refusal
