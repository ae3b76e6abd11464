from dataclasses import replace
from random import Random

import pytest

from game import IllegalMove, trendy
from game.trendy import BOTS, Card, Play
from game.trendy.bots import at_once, thinking
from game.trendy.bots.expert import appraise
from game.trendy.bots.knowledge import after, read
from game.trendy.bots.network import POINT_WORTH, Layer, pack, unpack
from game.trendy.bots.stakes import settled
from tests.game.trendy.redeal import redealt
from tests.game.trendy.tables import NAMES, mover_view, play, playthrough, scripted

every_level = pytest.mark.parametrize("level", BOTS)


@every_level
@pytest.mark.parametrize(("seats", "rounds"), [(2, None), (3, 2), (4, 1), (5, 1)])
def test_bots_play_a_whole_game(level, seats, rounds):
    assert trendy.winners(playthrough(seats, seed=1, bot=BOTS[level], rounds=rounds)[-1])


@every_level
@pytest.mark.parametrize("seats", [2, 4])
def test_a_move_depends_only_on_the_view_and_the_random_source(level, seats):
    for state in playthrough(seats, seed=2)[-2::-7]:
        other = redealt(state, trendy.awaiting(state), Random(3))
        move = BOTS[level](mover_view(state), Random(4))
        assert at_once(thinking(level, mover_view(other), Random(4))) == move


@every_level
def test_bots_do_not_peek_at_open_hands(level):
    for state in playthrough(3, seed=2)[-2::-9]:
        opened = mover_view(replace(state, open_hands=True))
        assert BOTS[level](opened, Random(1)) == BOTS[level](mover_view(state), Random(1))


@every_level
def test_bots_refuse_to_move_out_of_turn(level):
    with pytest.raises(IllegalMove, match="not_your_turn"):
        BOTS[level](trendy.view(trendy.start(NAMES[:2], seed=1, dealer=0), {0}), Random(1))


@every_level
def test_bots_bank_a_rich_group_of_their_own(level):
    view = mover_view(scripted("6 7 6 7 6 7 6 7 6 7", hand="6 3 4 5 5 7"))
    assert BOTS[level](view, Random(1)) == Play(Card.SIX)


@every_level
def test_bots_do_not_complete_a_group_for_a_rival(level):
    view = mover_view(scripted("6 3 6 4 6 5 6 7 6", hand="6 6 6 6 6 7"))
    assert {BOTS[level](view, Random(seed)) for seed in range(5)} == {Play(Card.SEVEN)}


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_good_bots_put_out_a_group_that_a_rival_is_about_to_bank(level):
    view = mover_view(scripted("6 3 6 4 6 5 6 7 6", hand="6X 4 5 5 7 7"))
    assert BOTS[level](view, Random(1)) == Play(Card.SIX_OUT)


@pytest.mark.parametrize("seats", [2, 5])
def test_bots_foresee_a_card_as_the_rules_play_it(seats):
    for state in playthrough(seats, seed=6)[:-1]:
        view = mover_view(state)
        for card in set(view.hand):
            left, real = after(read(view), card), trendy.view(play(state, card), ())
            assert tuple(left.totals) == real.scores[view.turn :] + real.scores[: view.turn]
            for prospect in left.prospects:
                assert prospect.reached == trendy.count(real.table, prospect.number)


def margin_with_best_play(state, seat):
    """Plain minimax on the real rules."""
    if not trendy.awaiting(state):
        return trendy.scores(state)[seat] - trendy.scores(state)[1 - seat]
    now = state.dealt[-1]
    margins = [margin_with_best_play(play(state, card), seat) for card in set(now.hands[now.turn])]
    return max(margins) if now.turn == seat else min(margins)


def test_with_two_players_and_no_pile_the_expert_is_exact():
    games = [playthrough(2, seed)[:-1] for seed in range(12)]
    endgames = [states[57] for states in games if len(states) > 57]
    assert len(endgames) >= 5
    for state in endgames:
        view = mover_view(state)
        for card, outlook in at_once(appraise(view)).items():
            assert outlook.lead == margin_with_best_play(play(state, card), view.turn)


def test_the_expert_counts_the_points_of_earlier_rounds():
    view = mover_view(playthrough(2, seed=1, rounds=3)[80])

    def chance(lead):
        totals = (50 + lead, 50) if view.turn == 0 else (50, 50 + lead)
        return max(o.chance for o in at_once(appraise(replace(view, scores=totals))).values())

    assert chance(-45) < 0.25 < chance(0) < 0.75 < chance(45)


def test_a_lead_wins_the_game_only_when_the_round_is_the_last():
    assert settled((60, 59), rounds_to_come=0).worth == 1 + POINT_WORTH
    assert settled((60, 60, 0), rounds_to_come=0).chance == 0.5
    assert settled((101, 100), rounds_to_come=None).chance == 1
    assert 0.5 < settled((100, 99), rounds_to_come=None).chance < 0.6
    assert 0.5 < settled((60, 59), rounds_to_come=2).chance < 0.6


def test_weights_survive_their_file():
    layers = [Layer([(1.0, -2.5), (0.0, 0.25)], (3.0, 4.0)), Layer([(0.5, 8.0)], (-1.0,))]
    assert unpack(pack(layers)) == layers
