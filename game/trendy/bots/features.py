"""A position as one seat knows it, and the numbers that the expert's network reads from it.

Seats are counted from the player: 0 is the player, and 1 plays next. Everything here is plain
arithmetic with no branch on a position, so that training can run it on arrays of positions.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.trendy.cards import HAND_SIZE


class Holding(NamedTuple):
    """Some cards of one designer."""

    ordinary: int
    supermodel: int
    out: int

    @property
    def weight(self) -> int:
        return self.ordinary + 2 * self.supermodel


class Tells(NamedTuple):
    """What a rival's turns suggest about their cards of one designer. Old turns fade."""

    backed: float = 0.0
    ignored: float = 0.0
    failed_to_finish: float = 0.0

    def after(self, *, backed: bool, progress: float, could_score: bool) -> "Tells":
        passed = 1 - backed
        return Tells(
            0.7 * self.backed + 0.5 * backed,
            passed * (0.7 * self.ignored + progress),
            passed * (0.8 * self.failed_to_finish + could_score),
        )


class Prospect(NamedTuple):
    """Everything that the player knows about one designer."""

    number: int
    reached: int  # The group's count.
    laid: Sequence[int]  # Face-up cards, by seat.
    held: Holding
    unseen: Holding
    tells: Sequence[Tells]  # By rival.


class Position(NamedTuple):
    prospects: Sequence[Prospect]
    totals: Sequence[int]
    pile: int  # Before the player's draw.
    unseen: int  # The pile and the rivals' hands.


def features(position: Position) -> list[float]:
    """The network's inputs, for a position in which the player has just played.

    Each rival's come last, so that a table's network can start from that of a smaller table.
    """
    pile, seats = position.pile, len(position.totals)
    in_rival_hand = HAND_SIZE / (position.unseen + 3)
    late = 1 / (1 + pile / 4)
    inputs = [pile / 40, late, in_rival_hand, pile == 0, pile == 1, pile <= seats]
    inputs.append(pile <= 2 * seats)
    inputs += _of_standings(position, late)
    for prospect in position.prospects:
        inputs += _of_designer(prospect, in_rival_hand)
    for rival in range(1, seats):
        lead = position.totals[0] - position.totals[rival]
        inputs += [lead / 40, lead / (abs(lead) + 12), late * lead / (abs(lead) + 3)]
        for prospect in position.prospects:
            stake = prospect.laid[rival] * prospect.number / 10
            inputs += [stake, stake * prospect.reached / prospect.number]
            inputs += prospect.tells[rival - 1]
    return inputs


def _of_standings(position: Position, late: float) -> list[float]:
    """The lead over the top rival: now, and if the player or the next seat completed each group."""
    lead = _lead(position.totals)
    inputs = [lead / (abs(lead) + 8), late * lead / (abs(lead) + 1), late * (lead > 0)]
    for number, reached, laid, *_ in position.prospects:
        own, following, *rest = (t + number * n for t, n in zip(position.totals, laid, strict=True))
        ripeness = (0.3 + late) * reached / number
        for then in (
            _lead([own + number, following, *rest]),
            _lead([own, following + number, *rest]),
        ):
            inputs.append(ripeness * then / (abs(then) + 3))
    return inputs


def _lead(totals: Sequence[int]) -> int:
    return reduce(lesser, (totals[0] - total for total in totals[1:]))


def lesser(a: int, b: int) -> int:
    """min(), for numbers and for arrays."""
    return a + (b < a) * (b - a)


def _of_designer(prospect: Prospect, in_rival_hand: float) -> list[float]:
    number, reached, laid, held, unseen, _ = prospect
    need, stake = number - reached, laid[0] * number / 10
    expected = unseen.ordinary * in_rival_hand
    return [
        reached / number,
        need == 1,
        need == 2,
        need == 3,
        stake,
        stake * reached / number,
        held.ordinary / 2,
        held.ordinary >= 1,
        held.ordinary >= 2,
        held.supermodel,
        held.out,
        held.weight >= need,
        held.weight + 1 >= need,
        stake * (held.weight >= need),
        unseen.ordinary / (2 * number),
        expected / 2,
        unseen.supermodel * in_rival_hand * 2,
        unseen.out * in_rival_hand * 2,
        stake * unseen.out * in_rival_hand * 2,
        held.weight + unseen.weight < need,
        held.weight + unseen.weight < number,
    ]
