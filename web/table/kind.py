"""What the table must know of a game, beyond its rules."""

from collections.abc import Collection, Generator, Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game.contract import Game
from web.storage.games import Show
from web.storage.seats import Player
from web.table.messages import Move, Options, Update, View, Work

if TYPE_CHECKING:
    # Trendy needn't load the wardrobe.
    from game.fashion.themes import Theme
    from web.storage.looks import Look

State = TypeVar("State")


class Finish(NamedTuple):
    """What the records keep of a finished game, beside its scores."""

    winners: Collection[int]
    # Each guess at a theme: the guesser, the designer, and whether it was right.
    guesses: Collection[tuple[int, int, bool]] = ()
    # Seats that only judged, and so neither won nor lost.
    onlookers: Collection[int] = ()


class GameKind(Generic[State, View, Move, Work, Options]):
    rules: Game[State, View, Move]
    # The types, for reading them from text. A game's moves are a union, which is no class.
    view: type[View]
    move: object
    work: type[Work]
    options: type[Options]

    def no_work(self) -> Work:
        return self.work()

    def names(self, view: View) -> tuple[str, ...]:
        raise NotImplementedError

    def rounds_played(self, view: View) -> int:
        raise NotImplementedError

    def stage(self, view: View, seat: int) -> object:
        """When this changes, the seat's work is over, and what it sent before is late."""
        raise NotImplementedError

    def ending(self, view: View) -> Finish:
        raise NotImplementedError

    def revealed_looks(self, view: View, show: Show) -> "Sequence[Sequence[Look]]":
        """By round, the outfits that everyone has seen with their themes."""
        return ()

    def themes_of_last_round(self, view: View) -> "Sequence[Theme]":
        return ()

    def holds_play(self, view: View, show: Show) -> bool:
        """Whether everyone is still watching something, so that nobody may move."""
        return show.rounds_closed < self.rounds_played(view)

    def allowed_show_steps(self, view: View, show: Show, seat: int) -> Collection[Show]:
        """Where the buttons on this seat's own screen can take the show. It may ask for no more."""
        raise NotImplementedError

    def seat_on_show(self, view: View, show: Show) -> int | None:
        """Whose work everyone is watching."""
        return None

    def must_look_away(self, view: View, seat: int) -> bool:
        """Whether the tablet may be showing what this seat is not to know."""
        return False

    def scores(self, view: View) -> Sequence[int]:
        """By seat, or none if the table scores as a team."""
        return ()

    def task(self, view: View) -> str:
        """Tells apart the pieces of work that a seat does in one round."""
        return ""

    def players_own_work(self, work: Work) -> Work:
        """Only what the player has made, without what a device keeps beside it."""
        return work

    def for_one_task(self, update: Update[View, Work, Options]) -> Update[View, Work, Options]:
        """No more of one seat's update than its present task needs, to fit in a QR code."""
        return update

    def as_played(self, move: Move, seat: int, options: Options) -> Move:
        """The move, with anything that is not the seat's to choose put right."""
        return move

    def is_provisional(self, move: Move) -> bool:
        """Whether the seat's screen stays after this move, so that another may follow at once."""
        return False

    def seconds_allowed(self, view: View, seat: int, options: Options) -> int:
        """For the seat's present task, or 0 if that isn't timed."""
        return 0

    def may_adjust(self, view: View, show: Show, old: Options, new: Options) -> bool:
        return True

    def check(self, view: View, show: Show, options: Options) -> None:
        """Raise `BadSave` unless these fit the game."""
        raise NotImplementedError

    def check_work(self, view: View, seat: int, work: Work) -> None:
        """Raise `BadSave` unless the seat could have got this far."""

    def lets_people_go_first(self, view: View, people: Collection[int]) -> bool:
        """Whether a computer that is awaited should hold back for now."""
        return False

    def think(
        self, computer: Player, view: View, seat: int, rng: Random
    ) -> Generator[None, None, Move]:
        """A computer's move, in slices."""
        raise NotImplementedError

    def pause(self, view: View) -> int:
        """The milliseconds that people need before a computer moves."""
        raise NotImplementedError
