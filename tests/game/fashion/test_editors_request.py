import pytest

from game.fashion.editors_request import (
    Award,
    InviteGuest,
    MakeUpTheme,
    PickTheme,
    ShareWin,
    TakeTemplate,
    apply,
    awaiting,
    scores,
    start,
    view,
)
from game.fashion.table import Phase
from game.fashion.themes import Theme
from game.fashion.wardrobe import TOPS
from tests.game.fashion.playing import ADA, BO, CY, DI, NAMES, design_with, refused, until


def table(seats=3, first=ADA, seed=1):
    return start(NAMES[:seats], seed=seed, first=first)


def award(state, *winners):
    for winner in winners:
        state = until(state, Phase.JUDGE)
        (editor,) = awaiting(state)
        state = apply(state, editor, Award(winner))
    return state


def test_the_editor_picks_one_of_five_themes():
    offered = view(table(), ()).themes
    assert len(offered) == 5
    assert apply(table(), ADA, PickTheme(offered[3])).theme == offered[3]
    with refused("theme_not_offered"):
        apply(table(), ADA, PickTheme(Theme("no-such-theme")))


def test_the_editor_may_make_up_a_theme_and_the_five_cards_are_still_discarded():
    state = award(apply(table(), ADA, MakeUpTheme("  Tea on  Mars ")), BO)
    assert state.history[0].theme == Theme("Tea on Mars", own=True)
    assert set(table().deck.turned) <= set(state.deck.discards)


@pytest.mark.parametrize(("words", "code"), [(" \u200b ", "blank_theme"), ("x" * 81, "long_theme")])
def test_a_made_up_theme_is_neither_blank_nor_endless(words, code):
    with refused(code):
        apply(table(), ADA, MakeUpTheme(words))


def test_the_others_draft_and_walk_the_runway_from_the_editors_left():
    state = until(table(4, first=CY), Phase.DRAFT)
    assert state.draft.order == (DI, ADA, BO, BO, ADA, DI)
    assert [look.designer for look in award(state, BO).history[0].looks] == [DI, ADA, BO]


def test_any_two_templates_will_do_even_with_six_players():
    state = until(table(6), Phase.DRAFT)
    for template in TOPS:
        state = apply(state, state.draft.turn, TakeTemplate(template))
    assert state.draft.templates(5) == TOPS[4:]


def test_the_favourite_gets_a_token_and_the_editor_moves_left():
    state = award(table(), CY)
    assert (scores(state), state.editor) == ((0, 0, 1), BO)


def test_the_editor_cannot_award_themselves():
    with refused("not_a_designer"):
        award(table(), ADA)


def test_an_editor_keeps_their_hand_and_the_first_draws_on_becoming_a_designer():
    state = until(table(), Phase.DESIGN)
    assert state.deck.hands[ADA] == ()
    after = award(design_with(state, 2), BO)
    assert after.deck.hands[BO] == state.deck.hands[BO][2:]
    assert len(after.deck.hands[ADA]) == 5


def test_when_everyone_has_been_editor_the_most_tokens_wins():
    end = view(award(table(), BO, ADA, BO), ())
    assert (end.awaiting, end.scores, end.winners) == (set(), (1, 2, 0), (BO,))


def test_only_the_tied_design_in_the_tie_break_and_its_editor_is_one_of_the_rest():
    tie_breaks = [award(table(4, seed=seed), BO, ADA, BO, ADA) for seed in range(8)]
    assert {state.editor for state in tie_breaks} == {CY, DI}
    assert {state.designers for state in tie_breaks} == {(ADA, BO)}
    assert view(tie_breaks[0], ()).is_tie_break
    assert view(award(tie_breaks[0], ADA), ()).winners == (ADA,)


def all_tied():
    return award(table(first=BO), CY, ADA, BO)


def test_when_everyone_is_tied_the_table_may_share_the_win():
    assert (all_tied().phase, awaiting(all_tied())) == (Phase.ALL_TIED, {0})
    end = view(apply(all_tied(), 0, ShareWin()), ())
    assert (end.awaiting, end.winners) == (set(), (ADA, BO, CY))


def test_when_everyone_is_tied_a_guest_with_no_seat_may_edit_a_last_round():
    state = apply(all_tied(), 0, InviteGuest())
    assert (state.editor, state.designers, awaiting(state)) == (None, (BO, CY, ADA), {0})
    end = view(award(state, ADA), ())
    assert (end.awaiting, end.scores, end.winners) == (set(), (2, 1, 1), (ADA,))
