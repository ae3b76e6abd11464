"""The steady player looks one card ahead, and judges the table that each card would leave."""

import math
from random import Random
from typing import NamedTuple

from game.trendy.bots.features import Position, Prospect
from game.trendy.bots.knowledge import after, ends_round, read
from game.trendy.cards import Card
from game.trendy.state import Play
from game.trendy.views import View, to_play


class Taste(NamedTuple):
    """How much each consideration counts. benchmarks/bots/tune_steady.py finds these."""

    pace: float = 0.5  # A group's odds shrink by this for each card that it lacks.
    support: float = 0.5  # They grow by this for each card that the player can add.
    open_race: float = 0.3  # The odds of a group that isn't on the table yet.
    rivals_out: float = 0.5  # How far an Out that may be in a rival's hand spoils a lead.
    follow_up: float = 0.4  # The part of a held card's points that it will add to its group.
    finishing: float = 0.5  # The same, more, for a card that would complete the group.
    gift: float = 0.8  # The chance that a rival who can complete a group does.
    keep: float = 0.15  # What a card is worth in hand, as a part of its points.
    keep_set: float = 0.1  # And more, for each other card of its designer.
    keep_supermodel: float = 2.0  # In points.
    keep_out: float = 0.4  # As a part of its designer's number.


TASTE = Taste()


def choose(view: View, rng: Random) -> Play:
    position = read(view)

    def merit(card: Card) -> tuple[float, float]:
        return judge(after(position, card), ends_round(position, card), TASTE), rng.random()

    return Play(max(to_play(view)[1], key=merit))


def judge(left: Position, is_over: bool, taste: Taste) -> float:
    """The lead in points that the player can expect from the position that a card leaves."""
    own, *rivals = left.totals
    lead = own - sum(rivals) / len(rivals)
    if is_over:
        return lead
    return lead + _table_worth(left, taste) + _hand_worth(left, taste)


def _table_worth(position: Position, taste: Taste) -> float:
    """The groups are in a race, unless a rival completes one before the player's next turn."""
    rivals = len(position.totals) - 1
    odds, racing, gifts, quiet = taste.open_race, 0.0, 0.0, 1.0
    for prospect in position.prospects:
        number, reached, laid, held, unseen, _ = prospect
        need = number - reached
        if not reached or held.weight + unseen.weight < need:
            continue
        stake = number * (laid[0] - sum(laid[1:]) / rivals)
        completed = taste.gift * _rival_holds(_finishers(prospect), position)
        if laid[0] > max(laid[1:]) + 1:
            completed /= 2
        gifts += quiet * completed * (stake - number / rivals)
        quiet *= 1 - completed

        if stake > 0:
            stake *= 1 - taste.rivals_out * _rival_holds(unseen.out, position)
        elif held.out:
            stake /= 2
        to_add = min(held.ordinary + held.supermodel, (need + 1) // 2)
        can_finish = held.weight > 0 and need <= 1 + held.supermodel
        stake += number * (taste.follow_up * to_add + taste.finishing * can_finish)
        its_odds = taste.pace ** (need - 1) * (1 + taste.support * min(held.weight, need))
        odds += its_odds
        racing += its_odds * stake
    return gifts + quiet * racing / odds


def _hand_worth(position: Position, taste: Taste) -> float:
    worth = 0.0
    for number, reached, _, held, unseen, _ in position.prospects:
        if reached + held.weight + unseen.weight >= number:
            cards = held.ordinary + held.supermodel
            worth += number * cards * taste.keep + taste.keep_set * cards * (held.weight - 1)
            worth += taste.keep_supermodel * held.supermodel + taste.keep_out * number * held.out
    # Cards are worth less as the chances to play them run out.
    return worth * min(1, (position.pile + 4) / 12) / math.sqrt(len(position.totals) - 1)


def _finishers(prospect: Prospect) -> int:
    """How many unseen cards would complete the group."""
    need, unseen = prospect.number - prospect.reached, prospect.unseen
    return (need == 1) * unseen.ordinary + (need <= 2) * unseen.supermodel


def _rival_holds(cards: int, position: Position) -> float:
    """The chance that at least one of so many unseen cards is in a rival's hand."""
    return 1 - (position.pile / position.unseen) ** cards
