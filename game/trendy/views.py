"""What an audience may know. A view lists what can be seen, so it has no secrets to remove."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from game.errors import IllegalMove
from game.trendy.cards import Card
from game.trendy.history import RoundHistory, history
from game.trendy.state import Play, State, scores, winners
from game.trendy.table import FaceUp, Outcome, Table, resolve


@dataclass(frozen=True)
class View:
    players: tuple[str, ...]
    rounds: int | None
    open_hands: bool
    seat: int | None  # Whose view this is, when it is one seat's alone.
    turn: int | None  # None once the game is over.
    hands: tuple[tuple[Card, ...] | None, ...]  # None where hidden. The newest card is last.
    hand_sizes: tuple[int, ...]
    pile: int
    table: Table
    scores: tuple[int, ...]
    winners: frozenset[int]
    history: tuple[RoundHistory, ...]  # Every round so far. The last is the current one.

    @property
    def hand(self) -> tuple[Card, ...]:
        """The viewer's own cards. An audience of several, or of none, has no hand."""
        return () if self.seat is None else self.hands[self.seat] or ()


def view(state: State, seats: Collection[int]) -> View:
    """Only what every one of these seats may know. No seats gives the public view."""
    audience = set(seats)
    if not audience <= set(range(len(state.players))):
        raise IllegalMove("no_such_seat")
    viewer = audience.pop() if len(audience) == 1 else None
    current = state.dealt[-1]
    return View(
        players=state.players,
        rounds=state.rounds,
        open_hands=state.open_hands,
        seat=viewer,
        turn=None if current.ending else current.turn,
        hands=tuple(
            hand if state.open_hands or seat == viewer else None
            for seat, hand in enumerate(current.hands)
        ),
        hand_sizes=tuple(map(len, current.hands)),
        pile=len(current.pile),
        table=current.table,
        scores=scores(state),
        winners=winners(state),
        history=tuple(map(history, state.dealt)),
    )


def to_play(view: View) -> tuple[int, tuple[Card, ...]]:
    """Whose turn it is and their different cards in order, if this view may see them."""
    if view.turn is None:
        raise IllegalMove("game_over")
    hand = view.hands[view.turn]
    if hand is None:
        raise IllegalMove("not_your_turn")
    return view.turn, tuple(sorted(set(hand)))


def preview(view: View, card: Card) -> Outcome:
    """What this card would do if the seat whose turn it is played it."""
    if view.turn is None:
        raise IllegalMove("game_over")
    return resolve(view.table, FaceUp(view.turn, card), len(view.players))[0]


def random_move(view: View, seat: int, rng: Random) -> Play:
    """Any card of the seat's hand, each as likely as the next."""
    turn, _ = to_play(view)
    if seat != turn:
        raise IllegalMove("not_your_turn", seat=seat)
    return Play(rng.choice(view.hands[seat] or ()))
