"""Opponents that share no code with the shipped bots, and that no bot was trained against."""

from random import Random

from benchmarks.bots.playout import Playout, unseen_cards
from game.trendy import DESIGNERS, Card, Play, View

DEALS = 24


def rule_of_thumb(view: View, rng: Random) -> Play:
    """A one-move heuristic that counts no cards."""
    return Play(_by_thumb(Playout(view, rng, unseen_cards(view))))


def search(view: View, rng: Random) -> Play:
    """Tries each card in 24 guessed deals, and plays the round out by the rule of thumb."""
    unseen, deals = unseen_cards(view), [rng.random() for _ in range(DEALS)]

    def margin(card: Card, deal: float) -> float:
        playout = Playout(view, Random(deal), unseen)
        me = playout.turn
        playout.play(card)
        while not playout.over:
            playout.play(_by_thumb(playout))
        return playout.totals[me] - sum(playout.totals) / len(playout.totals)

    return Play(max(sorted(set(view.hand)), key=lambda card: sum(margin(card, d) for d in deals)))


def _by_thumb(playout: Playout) -> Card:
    hand, mine, counts = playout.hands[playout.turn], playout.laid[playout.turn], playout.counts
    rivals = len(playout.hands) - 1
    held, ahead, worth = [0] * 8, [0.0] * 8, [0.0] * 8
    for card in hand:
        held[card.designer] += card.weight
    for number in DESIGNERS:
        if counts[number]:
            theirs = sum([laid[number] for laid in playout.laid]) - mine[number]
            ahead[number] = mine[number] - theirs / rivals
            worth[number] = _group(number, counts[number], ahead[number], held[number], rivals)

    def gain(card: Card) -> float:
        number, weight = card.designer, card.weight
        if card.is_out:
            return -worth[number] - 0.2 * number
        cost = 2.5 * card.is_supermodel + 0.1 * number
        if counts[number] + weight >= number:
            return number * (ahead[number] + 1) - sum(worth) - cost
        now = _group(
            number, counts[number] + weight, ahead[number] + 1, held[number] - weight, rivals
        )
        return now - worth[number] - cost

    return max(dict.fromkeys(hand), key=gain)


def _group(number: int, count: int, ahead: float, held: int, rivals: int) -> float:
    """What a group is worth to a player who has just moved."""
    need = number - count
    if need == 1:
        return 0.75 * number * (ahead - 0.8 / rivals + 0.3 * (held > 0))
    return number * (ahead + 0.35 * min(held, need)) * 1.1 / need
