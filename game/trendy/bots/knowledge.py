"""What a careful player knows: their hand, the table, and every card played this round.

Bots don't look at other hands, even at a table that plays with them open.
"""

from collections import Counter

from game.trendy.bots.features import Holding, Position, Prospect, Tells
from game.trendy.cards import DECK, DESIGNERS, Card
from game.trendy.table import Table, count
from game.trendy.views import View, to_play

_CARDS_OF = {number: [card for card in Card if card.designer == number] for number in DESIGNERS}


def read(view: View, *, with_tells: bool = False) -> Position:
    """The position for the seat whose turn it is, with the seats counted from that one."""
    me, _ = to_play(view)
    seats = len(view.players)
    order = [(me + step) % seats for step in range(seats)]
    held = Counter(view.hands[me])
    played = Counter(turn.card for turn in view.history[-1].turns)
    laid = Counter((up.seat, up.card.designer) for up in view.table)
    tells = _tells(view) if with_tells else {}
    prospects = [
        Prospect(
            number,
            reached=count(view.table, number),
            laid=[laid[seat, number] for seat in order],
            held=Holding(*(held[card] for card in cards)),
            unseen=Holding(*(card.copies - held[card] - played[card] for card in cards)),
            tells=[tells.get((seat, number), Tells()) for seat in order[1:]],
        )
        for number, cards in _CARDS_OF.items()
    ]
    unseen = len(DECK) - held.total() - played.total()
    return Position(prospects, [view.scores[seat] for seat in order], view.pile, unseen)


def prospect_of(position: Position, card: Card) -> Prospect:
    return position.prospects[DESIGNERS.index(card.designer)]


def breaks_through(position: Position, card: Card) -> bool:
    return prospect_of(position, card).reached + card.weight >= card.designer


def ends_round(position: Position, card: Card) -> bool:
    return position.pile == 0 and (position.unseen == 0 or breaks_through(position, card))


def after(position: Position, card: Card) -> Position:
    """The position once the player has played this card, and before they draw."""
    prospects, totals = list(position.prospects), position.totals
    nobody = [0] * len(totals)
    played = prospect_of(position, card)
    ordinary, supermodel, out = played.held
    played = played._replace(
        reached=0 if card.is_out else played.reached + card.weight,
        laid=nobody if card.is_out else [played.laid[0] + 1, *played.laid[1:]],
        held=Holding(
            ordinary - (card.weight == 1), supermodel - card.is_supermodel, out - card.is_out
        ),
    )
    prospects[DESIGNERS.index(card.designer)] = played
    if breaks_through(position, card):
        totals = [total + card.designer * n for total, n in zip(totals, played.laid, strict=True)]
        prospects = [prospect._replace(reached=0, laid=nobody) for prospect in prospects]
    return position._replace(prospects=prospects, totals=totals)


def _tells(view: View) -> dict[tuple[int, int], Tells]:
    """By seat and designer."""
    tells: dict[tuple[int, int], Tells] = {}
    table: Table = ()
    for turn in view.history[-1].turns:
        if turn.seat != view.turn:
            staked = {up.card.designer for up in table if up.seat == turn.seat}
            for number in DESIGNERS:
                reached = count(table, number)
                tells[turn.seat, number] = tells.get((turn.seat, number), Tells()).after(
                    backed=turn.card.designer == number and not turn.card.is_out,
                    progress=reached / number,
                    could_score=reached == number - 1 and number in staked,
                )
        table = turn.table
    return tells
