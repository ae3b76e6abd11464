"""Perfect play for two, once the pile is gone and counting cards gives the rival's hand away."""

import math
from collections.abc import Generator, Iterator
from functools import cache

from game.trendy.bots.features import Position
from game.trendy.bots.stakes import Outlook, settled
from game.trendy.cards import Card

_CARDS = [(card.designer, card.weight) for card in Card]
_NODES_A_SLICE = 400

_Hand = tuple[int, ...]  # Places in _CARDS, in order.
_Groups = tuple[
    tuple[int, int, int], ...
]  # By designer's number: the count, and each seat's cards.
_NO_GROUP = (0, 0, 0)


def is_solvable(position: Position) -> bool:
    """With one card left to draw, both players know everything as soon as it is drawn."""
    return len(position.totals) == 2 and position.pile <= 1


def solve(position: Position, rounds_to_come: int | None) -> Generator[None, None, Outlook]:
    """The outlook after the player's card, if both play their best from there."""
    held = tuple(_places([n for prospect in position.prospects for n in prospect.held]))
    unseen = tuple(_places([n for prospect in position.prospects for n in prospect.unseen]))
    groups = (_NO_GROUP,) * 3 + tuple((p.reached, p.laid[0], p.laid[1]) for p in position.prospects)
    search = _Search(position, rounds_to_come)
    if not position.pile:
        return (yield from search.outlook(held, unseen, groups))
    chance = lead = 0.0
    for drawn in sorted(set(unseen)):
        mine, theirs = tuple(sorted((*held, drawn))), _without(unseen, drawn)
        result = yield from search.outlook(mine, theirs, groups)
        chance += result.chance * unseen.count(drawn) / len(unseen)
        lead += result.lead * unseen.count(drawn) / len(unseen)
    return Outlook(chance, lead)


class _Search:
    """Alpha-beta. Only the round's last play scores, so a line's result is that play's points."""

    def __init__(self, position: Position, rounds_to_come: int | None) -> None:
        self._outlooks: dict[float, Outlook] = {}
        self._bounds: dict[tuple[_Hand, _Hand, _Groups], tuple[float, float]] = {}
        self._nodes = 0

        @cache
        def worth(mine: int, theirs: int) -> float:
            own, rival = position.totals
            result = settled((own + mine, rival + theirs), rounds_to_come)
            self._outlooks[result.worth] = result
            return result.worth

        self._worth = worth

    def outlook(
        self, mine: _Hand, theirs: _Hand, groups: _Groups
    ) -> Generator[None, None, Outlook]:
        """With the rival to move."""
        worth = yield from self._best(theirs, mine, groups, 1, -math.inf, math.inf)
        return self._outlooks[-worth]

    def _best(
        self, hand: _Hand, other: _Hand, groups: _Groups, seat: int, floor: float, ceiling: float
    ) -> Generator[None, None, float]:
        """The worth to the seat that moves. Beyond the floor or the ceiling it is only a bound."""
        sign = -1 if seat else 1
        if not hand:
            return sign * self._worth(0, 0)
        key = (hand, other, groups)
        at_least, at_most = self._bounds.get(key, (-math.inf, math.inf))
        if at_least >= ceiling or at_least == at_most:
            return at_least
        if at_most <= floor:
            return at_most
        self._nodes += 1
        if self._nodes % _NODES_A_SLICE == 0:
            yield

        best, quiet = -math.inf, []
        for place in dict.fromkeys(hand):
            number, weight = _CARDS[place]
            reached, mine, theirs = groups[number]
            group = (reached + weight, mine + 1 - seat, theirs + seat) if weight else _NO_GROUP
            if group[0] >= number:
                best = max(best, sign * self._worth(number * group[1], number * group[2]))
            else:
                quiet.append((place, (*groups[:number], group, *groups[number + 1 :])))
        for place, following in quiet:
            if best >= ceiling:
                break
            rest, window = _without(hand, place), (-ceiling, -max(floor, best))
            best = max(best, -(yield from self._best(other, rest, following, 1 - seat, *window)))

        self._bounds[key] = (
            best if best > floor else at_least,
            best if best < ceiling else at_most,
        )
        return best


def _places(counts: list[int]) -> Iterator[int]:
    return (place for place, copies in enumerate(counts) for _ in range(copies))


def _without(hand: _Hand, place: int) -> _Hand:
    index = hand.index(place)
    return hand[:index] + hand[index + 1 :]
