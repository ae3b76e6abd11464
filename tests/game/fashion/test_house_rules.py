import pytest

from game import GAMES, BadSetup, saves
from game.fashion import design_team, dress_for_the_occasion, editors_request
from game.fashion.design_team.rules import line_up
from game.fashion.table import Phase
from game.fashion.wardrobe import TOPS
from tests.game.fashion.playing import ADA, BO, CY, NAMES, refused, until, whole_game


@pytest.mark.parametrize(
    ("key", "rounds"),
    [*(("dress_for_the_occasion", n) for n in range(1, 6)), ("design_team", 3), ("design_team", 6)],
)
def test_a_game_lasts_the_rounds_that_were_chosen(key, rounds):
    end = GAMES[key].view(whole_game(key, 3, seed=1, rounds=rounds)[-1], ())
    assert len(end.history) == end.rounds == rounds


@pytest.mark.parametrize(("won", "verdict"), [(0, 0), (1, 2), (2, 4), (3, 6)])
def test_in_three_rounds_a_token_counts_double_toward_the_verdict(won, verdict):
    state = design_team.start(NAMES[:3], seed=1, rounds=3)
    for number in range(3):
        state = until(state, Phase.MATCH)
        assert design_team.view(state, ()).verdict is None
        right = tuple(claim.letter for _, claim in line_up(state))
        match = design_team.Match(right if number < won else right[::-1])
        state = design_team.apply(state, state.police, match)
    assert design_team.view(state, ()).verdict == verdict


@pytest.mark.parametrize("key", ["dress_for_the_occasion", "editors_request"])
def test_dealt_templates_give_each_designer_a_top_and_a_bottom_with_no_draft(key):
    states = whole_game(key, 6, seed=1, dealt_templates=True)
    assert Phase.DRAFT not in {state.phase for state in states}
    designing = [state for state in states if state.phase is Phase.DESIGN]
    for state in designing:
        for seat in state.designers:
            assert [name in TOPS for name in state.draft.templates(seat)] == [True, False]
    assert len({state.picks for state in designing}) == len(states[-1].history)


def test_a_house_rule_leaves_the_cards_and_letters_as_they_were_dealt():
    printed = dress_for_the_occasion.start(NAMES[:4], seed=9)
    house = dress_for_the_occasion.start(NAMES[:4], seed=9, rounds=1, dealt_templates=True)
    assert (house.deck, house.letters, house.first) == (
        printed.deck,
        printed.letters,
        printed.first,
    )


def test_a_duel_keeps_its_editor_and_goes_to_the_first_with_three_tokens():
    state = editors_request.start(NAMES[:3], seed=1, duel=True)
    for winner in (ADA, BO, BO, ADA, BO):
        state = until(state, Phase.JUDGE)
        assert not editors_request.view(state, ()).is_tie_break
        state = editors_request.apply(state, CY, editors_request.Award(winner))
    assert [past.designers[0] for past in state.history] == [ADA, BO, ADA, BO, ADA]
    end = editors_request.view(state, ())
    assert (end.phase, end.scores, end.winners) == (Phase.OVER, (2, 3, 0), (BO,))


def test_a_duel_seats_exactly_three():
    with refused("player_count", BadSetup):
        editors_request.start(NAMES[:4], seed=1, duel=True)


@pytest.mark.parametrize(
    ("key", "option", "value"),
    [
        ("dress_for_the_occasion", "rounds", 0),
        ("dress_for_the_occasion", "rounds", 6),
        ("dress_for_the_occasion", "rounds", True),
        ("dress_for_the_occasion", "dealt_templates", 1),
        ("editors_request", "duel", "yes"),
        ("design_team", "rounds", 4),
        ("design_team", "rounds", 3.0),
    ],
)
def test_a_house_rule_with_a_bad_value_is_refused_by_name(key, option, value):
    with pytest.raises(BadSetup) as refusal:
        GAMES[key].start(NAMES[:3], seed=1, **{option: value})
    assert (refusal.value.code, refusal.value.details) == ("bad_option", {"option": option})


def test_a_save_under_the_printed_rules_names_no_house_rule():
    assert "duel" not in saves.dumps(editors_request.start(NAMES[:3], seed=1))
