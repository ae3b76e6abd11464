from collections import Counter
from dataclasses import replace

import pytest

from game import BadSave, trendy
from game.trendy import DECK, Card, Ending
from tests.game.trendy.tables import playthrough

MIDDLE = playthrough(3, seed=5, rounds=2)[80]
FIRST, SECOND = MIDDLE.dealt


def with_second(**changes):
    return replace(MIDDLE, dealt=(FIRST, replace(SECOND, **changes)))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_real_play_is_possible_and_loses_no_card(seats):
    states = playthrough(seats, seed=seats, rounds=None)
    for state in states[::-17]:
        trendy.check(state)
        now = state.dealt[-1]
        assert Counter(sum(now.hands, now.plays + now.pile)) == Counter(DECK)


@pytest.mark.parametrize(
    "state",
    [
        replace(MIDDLE, players=("Ada", "Ada", "Cy")),
        replace(MIDDLE, players=("Ada ", "Bo", "Cy")),
        replace(MIDDLE, players=("Ada", "Bo")),
        replace(MIDDLE, rounds=0),
        replace(MIDDLE, rounds=1),
        replace(MIDDLE, dealt=()),
        replace(MIDDLE, dealt=(FIRST,)),
        replace(MIDDLE, dealt=(SECOND, FIRST)),
        replace(MIDDLE, dealt=(replace(FIRST, dealer=7), SECOND)),
        with_second(dealer=FIRST.dealer),
        with_second(deck=SECOND.deck[:-1]),
        with_second(plays=(Card.THREE_OUT,) * 2),
        with_second(hands=SECOND.hands[::-1]),
        with_second(hands=()),
        with_second(table=(*SECOND.table, trendy.FaceUp(0, Card.SIX))),
        with_second(points=(99, 0, 0)),
        with_second(ending=Ending.BREAKTHROUGH),
    ],
)
def test_a_state_that_play_cannot_reach_is_refused(state):
    with pytest.raises(BadSave, match="impossible"):
        trendy.check(state)
