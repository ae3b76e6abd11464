from random import Random

import pytest

from game import trendy
from game.trendy import BOTS, Card
from game.trendy.bots import at_once
from game.trendy.coach import Reason, explain, hint
from game.trendy.coach.facts import facts
from tests.game.trendy.claims import CLAIMS, Trial, figures_of
from tests.game.trendy.redeal import redealt
from tests.game.trendy.tables import mover_view, playthrough, position, scripted

SIXES_GONE = "6 " * 12 + "6S 6X"

# What was played, the next player's hand, their card, and then the reason with its figures.
EXAMPLES = [
    ("", "7 7 7 7 7 7", "7", Reason.ONLY_CHOICE, ()),
    ("3 4X 3 5X", "3 5 5 6 6 7", "3", Reason.BANKS_MOST, (9,)),
    ("3 7 3 7", "3 5 5 6 6 7", "3", Reason.SWEEPS_RIVAL, (9, 1, 14)),
    ("4 4 4", "4 5 5 6 6 7", "4", Reason.BANKS_SHARE, (8, 0, 8)),
    ("6 6 6", "6X 5 5 6 6 7", "6X", Reason.OUT_HURTS_RIVAL, (0, 12)),
    ("6 6", "6X 5 5 6 6 7", "6X", Reason.OUT_CLEARS_GROUP, (4,)),
    ("6 6", "3X 5 5 6 6 7", "3X", Reason.OUT_WAITS, ()),
    (SIXES_GONE, "6 5 5 4 4 7", "6", Reason.SPARE_CARD, ()),
    ("4 7 4 7 4", "4 5 6 6 3 7", "7", Reason.AVOIDS_GIFT, (4, 4, 0, 12)),
    ("3 3 3 3 3 3", "3 3S 5 6 6 7", "3", Reason.ONLY_YOU_FINISH, (6,)),
    ("4 7", "4 4S 5 6 6 7", "4", Reason.SETS_UP_FINISH, (12,)),
    ("7 5", "7 3 4 6 6 7", "7", Reason.BUILDS_LEAD, (14,)),
    ("7", "7 3 4 6 6 7", "7", Reason.JOINS_GROUP, (7, 5)),
    ("4 4", "4 5 5 6 6 7", "7", Reason.AVOIDS_SET_UP, (4,)),
    ("4 4", "4 4S 5 6 6 7", "7", Reason.STARTS_GROUP, (6,)),
    ("7", "4 5 5 6 6 3", "4", Reason.RACES_RIVAL, (7, 0, 7)),
    ("", "5 5 5 6 6 7", "5", Reason.STRONG_SUIT, (2,)),
    ("", "5 5X 4 6 6 7", "5", Reason.SAFE_FROM_OUT, ()),
    ("", "5 5 5 6 6 7", "7", Reason.KEEPS_SET, (5, 3)),
    ("", "5 5 5 5X 6 7", "7", Reason.KEEPS_SET, (5, 4)),
    ("", "5 5 4 6 6 7", "7", Reason.STARTS_GROUP, (6,)),
]


@pytest.mark.parametrize(("plays", "hand", "card", "reason", "figures"), EXAMPLES)
def test_a_reason_comes_from_the_position(plays, hand, card, reason, figures):
    given = explain(mover_view(scripted(plays, hand)), Card.parse(card))
    assert given.reason is reason
    named = dict(zip(figures_of(reason), figures, strict=True))
    assert given.figures == {"designer": int(card[0]), **named}


@pytest.mark.parametrize(
    ("points", "rounds", "reason"),
    [
        ((0, 4), 1, Reason.WINS_GAME),
        ((0, 3), 1, Reason.ENDS_ROUND),
        ((0, 4), 2, Reason.ENDS_ROUND),
        ((0, 98), None, Reason.WINS_GAME),
        ((0, 97), None, Reason.ENDS_ROUND),
    ],
)
def test_the_last_breakthrough_is_called_a_win_only_if_it_is_one(points, rounds, reason):
    state = position(ada="3 3", turn="bo", hand="3 4", pile=0, points=points, rounds=rounds)
    assert explain(mover_view(state), Card.THREE).reason is reason


def test_every_reason_has_an_example():
    covered = {example[3] for example in EXAMPLES} | {Reason.WINS_GAME, Reason.ENDS_ROUND}
    assert covered == set(Reason) == set(CLAIMS)


def test_every_reason_that_the_coach_could_give_is_true_of_its_position():
    seen = set()
    for seed in range(24):
        for state in playthrough(2 + seed % 4, seed, rounds=1 + (seed % 5 == 0))[:-1]:
            view = mover_view(state)
            for card in sorted(set(view.hand)):
                trial, said = Trial(state, card), list(facts(view, card))
                assert said
                for reason, figures in said:
                    assert figures.get("rival") != view.turn
                    assert CLAIMS[reason](trial, **figures), (
                        seed,
                        view.hand,
                        card,
                        reason,
                        figures,
                    )
                    seen.add(reason)
    assert seen == set(Reason)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_hint_is_the_experts_card_and_knows_no_secret(seats):
    for state in playthrough(seats, seed=9)[-2::-7]:
        other = redealt(state, trendy.awaiting(state), Random(1))
        given = at_once(hint(mover_view(state), Random(2)))
        assert given == at_once(hint(mover_view(other), Random(2)))
        assert given.card == BOTS["expert"](mover_view(state), Random(2)).card
