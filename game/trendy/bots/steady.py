"""The steady player looks one card ahead, and judges the table that each card would leave.

`judge` is plain arithmetic with no branch on a position, so that training can run it on arrays.
"""

import math
from random import Random
from typing import NamedTuple

from game.trendy.bots.features import Position, lesser
from game.trendy.bots.knowledge import after, ends_round, read
from game.trendy.cards import Card
from game.trendy.state import Play
from game.trendy.views import View, to_play


class Taste(NamedTuple):
    """How much each consideration counts. benchmarks/bots/tune_steady.py finds these."""

    pace: float  # A group's odds shrink by this for each card that it lacks.
    support: float  # They grow by this for each card that the player can add.
    open_race: float  # The odds of a group that isn't on the table yet.
    follow_up: float  # The part of a held card's points that it will add to its group.
    finishing: float  # The same, more, for a card that would complete the group.
    gift: float  # The chance that a rival who can complete a group does.
    keep: float  # What a card is worth in hand, as a part of its points.
    keep_set: float  # And more, for each other card of its designer.
    keep_supermodel: float  # In points.
    keep_out: float  # As a part of its designer's number.


FOR_TWO = Taste(0.5, 0.615, 0.056, 0.4, 0.213, 0.443, 0.059, 0.115, 2.6, 0.64)
FOR_MORE = Taste(0.5, 2.518, 0.164, 0.007, 0.133, 0.443, 0.03, 0.088, 2.6, 0.237)


def taste_for(seats: int) -> Taste:
    return FOR_TWO if seats == 2 else FOR_MORE


def choose(view: View, rng: Random) -> Play:
    position, taste = read(view), taste_for(len(view.players))

    def merit(card: Card) -> tuple[float, float]:
        return judge(after(position, card), ends_round(position, card), taste), rng.random()

    return Play(max(to_play(view)[1], key=merit))


def judge(left: Position, is_over: bool, taste: Taste) -> float:
    """The lead in points that the player can expect from the position that a card leaves."""
    own, *rivals = left.totals
    lead = own - sum(rivals) / len(rivals)
    return lead + (1 - is_over) * (_table_worth(left, taste) + _hand_worth(left, taste))


def _table_worth(position: Position, taste: Taste) -> float:
    """The groups are in a race, unless a rival completes one before the player's next turn."""
    rivals = len(position.totals) - 1
    in_pile = position.pile / max(1, position.unseen)
    odds, racing, gifts, quiet = taste.open_race, 0.0, 0.0, 1.0
    for number, reached, laid, held, unseen, _ in position.prospects:
        need = number - reached
        is_running = (reached > 0) * (held.weight + unseen.weight >= need)
        stake = number * (laid[0] - sum(laid[1:]) / rivals)

        finishers = (need == 1) * unseen.ordinary + (need <= 2) * unseen.supermodel
        is_grudged = math.prod(laid[0] > theirs + 1 for theirs in laid[1:])
        completed = is_running * taste.gift * (1 - in_pile**finishers) / (1 + is_grudged)
        gifts += quiet * completed * (stake - number / rivals)
        quiet *= 1 - completed

        stake /= 1 + (stake < 0) * held.out
        to_add = lesser(held.ordinary + held.supermodel, (need + 1) // 2)
        can_finish = (held.weight > 0) * (need <= 1 + held.supermodel)
        stake += number * (taste.follow_up * to_add + taste.finishing * can_finish)
        backing = 1 + taste.support * lesser(held.weight, need)
        its_odds = is_running * taste.pace ** (need - 1) * backing
        odds = odds + its_odds
        racing += its_odds * stake
    return gifts + quiet * racing / odds


def _hand_worth(position: Position, taste: Taste) -> float:
    worth = 0.0
    for number, reached, _, held, unseen, _ in position.prospects:
        can_break_through = reached + held.weight + unseen.weight >= number
        each = number * taste.keep + taste.keep_set * (held.weight - 1)
        special = taste.keep_supermodel * held.supermodel + taste.keep_out * number * held.out
        worth += can_break_through * (each * (held.ordinary + held.supermodel) + special)
    # Cards are worth less as the chances to play them run out.
    return worth * min(1, (position.pile + 4) / 12) / math.sqrt(len(position.totals) - 1)
