"""Looking back at a game: every position with open hands, and the costly turns."""

from collections.abc import Collection, Generator, Iterator
from dataclasses import dataclass, replace

from game.trendy.bots.expert import appraise, favourite
from game.trendy.cards import Card
from game.trendy.coach import Hint, explain
from game.trendy.round import deal, play
from game.trendy.state import State
from game.trendy.views import View, to_play, view

__all__ = ["CostlyTurn", "costly_turns", "positions"]

# The expert's card must gain this much to count as clearly better.
CLEAR_POINTS = 4
CLEAR_CHANCE = 0.12


@dataclass(frozen=True)
class CostlyTurn:
    """A turn where the expert, knowing only what the player knew, clearly prefers another card."""

    round: int
    turn: int  # The position before it is `positions(state, round)[turn]`.
    seat: int
    played: Card
    hint: Hint
    gain: int  # Points of lead that the expert's card gains on average. Can be 0 if `chance` isn't.
    chance: int  # Percentage points that it adds to the chance of winning the game.


def positions(state: State, round_index: int) -> tuple[View, ...]:
    """A round with all hands open: the position before each turn, and then after the last."""
    *before, last = (view(s, ()) for s in _replay(replace(state, open_hands=True), round_index))
    if len(last.history) < len(state.dealt):
        last = replace(last, winners=frozenset())  # Only the round is over.
    return (*before, last)


def costly_turns(
    state: State, seats: Collection[int], most: int = 5
) -> Generator[float, None, tuple[CostlyTurn, ...]]:
    """Returns these seats' costliest turns, at most `most`, in the order of play.

    It yields its progress from 0 to 1 every few milliseconds on the way.
    """
    total, done = sum(len(round_.plays) for round_ in state.dealt), 0
    found: list[tuple[float, CostlyTurn]] = []
    for index, round_ in enumerate(state.dealt):
        for played, then in zip(round_.plays, _replay(state, index), strict=False):
            seat = then.dealt[-1].turn
            if seat in seats:
                work = _reconsider(view(then, {seat}), played)
                try:
                    while True:
                        next(work)
                        yield done / total
                except StopIteration as finished:
                    found += finished.value
            done += 1
    found.sort(key=lambda entry: -entry[0])
    return tuple(sorted((costly for _, costly in found[:most]), key=lambda t: (t.round, t.turn)))


def _reconsider(known: View, played: Card) -> Generator[None, None, list[tuple[float, CostlyTurn]]]:
    """The turn and what it cost, or nothing if the card was about as good as any."""
    outlooks = yield from appraise(known)
    card = favourite(outlooks)
    best, taken = outlooks[card], outlooks[played]
    gain, chance = best.lead - taken.lead, best.chance - taken.chance
    if gain < CLEAR_POINTS and chance < CLEAR_CHANCE:
        return []
    costly = CostlyTurn(
        round=len(known.history) - 1,
        turn=len(known.history[-1].turns),
        seat=to_play(known)[0],
        played=played,
        hint=explain(known, card),
        gain=max(0, round(gain)),
        chance=max(0, round(100 * chance)),
    )
    return [(best.worth - taken.worth, costly)]


def _replay(state: State, round_index: int) -> Iterator[State]:
    """The game as it stood before each turn of a round, and after its last."""
    record, earlier = state.dealt[round_index], state.dealt[:round_index]
    round_ = deal(record.deck, record.dealer, len(state.players))
    yield replace(state, dealt=(*earlier, round_))
    for card in record.plays:
        round_ = play(round_, card)
        yield replace(state, dealt=(*earlier, round_))
