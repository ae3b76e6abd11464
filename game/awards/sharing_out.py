"""Chooses one of the awards that each seat has earned."""

from collections.abc import Collection, Sequence

from game.awards.award import KINDS, Award

# For having the table's highest number, alone or with others.
_FOR_THE_LEAD, _FOR_A_SHARED_LEAD = 6, 3


def share_out(earned: Sequence[Award], winners: Collection[int]) -> tuple[Award, ...]:
    """As many different kinds as can be, and of those ways the most interesting.

    Whoever lost has the stronger claim, since the winners have their win.
    """
    merit = {each: _merit(each, earned) * (2 if each.seat in winners else 3) for each in earned}

    # For each set of seats, the best way to serve them from the kinds so far.
    best: dict[frozenset[int], tuple[int, tuple[Award, ...]]] = {frozenset(): (0, ())}
    for kind in KINDS:
        offers = [each for each in earned if each.id == kind]
        for seats, (total, chosen) in list(best.items()):
            for offer in (each for each in offers if each.seat not in seats):
                served = seats | {offer.seat}
                if served not in best or total + merit[offer] > best[served][0]:
                    best[served] = total + merit[offer], (*chosen, offer)
    given = list(best[max(best, key=lambda seats: (len(seats), best[seats][0]))][1])

    # Any seat that is left must repeat a kind, so with another subject if it can.
    for seat in sorted({each.seat for each in earned} - {each.seat for each in given}):
        taken = {(each.id, each.subject) for each in given}
        own = (each for each in earned if each.seat == seat)
        given.append(max(own, key=lambda it: ((it.id, it.subject) not in taken, merit[it])))
    return tuple(sorted(given, key=lambda each: each.seat))


def _merit(award: Award, earned: Sequence[Award]) -> int:
    rivals = (each.number for each in earned if each.id == award.id and each.seat != award.seat)
    lead, interest = award.number - max(rivals, default=0), KINDS[award.id].interest
    if lead < 0 or not interest:
        return interest
    return interest + (_FOR_THE_LEAD if lead else _FOR_A_SHARED_LEAD)
