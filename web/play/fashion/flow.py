"""What the page asks of each mode, and what the modes share to answer with."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.fashion.themes import Theme
from web.play.results import Ending
from web.play.show.script import Script
from web.runtime.phrase import Words
from web.ui.markup import Child

T = TypeVar("T")


class Screen(NamedTuple):
    """Its name also finds its help and its tip: the mode's own, else the common one."""

    name: str
    body: Child
    key: str = ""
    # Who must act on it, and so whose languages it is in. With none, it is for everyone here.
    seats: Sequence[int] = ()
    music: bool = False


class PassTo(NamedTuple):
    """The curtain is down, and this seat is to lift it."""

    seat: int
    task: Words


class Flow(Protocol):
    """A new one is made for each phase and each holder, so no selection outlives its screen."""

    def update(self) -> None: ...

    def open_seat(self) -> int | None:
        """A seat whose secrets everyone at this screen may know, so that it needs no curtain."""

    def script(self, step: int) -> Script | None:
        """What everyone watches at this step of the show. It takes the place of `screen`."""

    def is_designing(self) -> bool:
        """If so, the page shows this screen's designers at work, as it does in every mode."""

    def screen(self) -> Screen | PassTo: ...

    def likely_next(self) -> Iterator[Child]:
        """See `Page.likely_next`."""

    def where(self) -> Words:
        """The round, for the bar."""

    def six_themes(self) -> Sequence[Theme]:
        """Those of the round on show, if it has six and whoever is looking may know them."""

    def is_secret(self, screen: str) -> bool:
        """Whether hearing a theme from this screen could tell someone what they mustn't know."""

    def beside_curtain(self) -> Child: ...

    def line_up(self, number: int) -> Child: ...

    def ending(self) -> Ending: ...


class Selection(Generic[T]):
    """What has been tapped, but not yet confirmed."""

    def __init__(self) -> None:
        self.value: T | None = None

    def select(self, value: T | None) -> None:
        self.value = value
