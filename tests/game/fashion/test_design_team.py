import pytest

from game.fashion.design_team import (
    Agree,
    Claim,
    Design,
    Match,
    Plan,
    apply,
    awaiting,
    scores,
    start,
    view,
)
from game.fashion.table import Phase
from game.fashion.wardrobe import BOTTOMS, TOPS
from tests.game.fashion.playing import ADA, BO, CY, DI, NAMES, outfit, refused, until


def table(seats=3, first=ADA, seed=1):
    return start(NAMES[:seats], seed=seed, first=first)


def plan(letters):
    """Each letter comes with a top and a bottom of its own."""
    pairs = dict(zip("ABCDEF", zip(TOPS, BOTTOMS, strict=True), strict=True))
    return Plan(tuple(Claim(letter, pairs[letter]) for letter in letters))


def planned(state, *letters):
    for seat, theirs in zip(state.designers, letters, strict=True):
        state = apply(apply(state, seat, plan(theirs)), seat, Agree())
    return state


def designed(state, *letters):
    """Each outfit is made of one card."""
    state = planned(state, *letters)
    for seat in state.designers:
        pieces = zip(state.deck.hands[seat], state.claims[seat], strict=False)
        state = apply(state, seat, Design(tuple(outfit([card], c.templates) for card, c in pieces)))
    return state


def matched(state, letters):
    return apply(state, state.police, Match(tuple(letters)))


def test_the_team_plans_in_any_order_with_every_hand_in_view():
    assert awaiting(table()) == {BO, CY}
    team = view(table(), {BO, CY})
    assert (len(team.themes), [len(hand) for hand in team.hands]) == (6, [0, 5, 5])


@pytest.mark.parametrize("audience", [{ADA}, {ADA, BO}, set()])
def test_the_police_sees_only_the_finished_outfits_and_the_six_themes(audience):
    early = view(planned(table(), "A", "B"), audience)
    assert early.hands == early.claims == early.themes == early.entries == ()
    late = view(designed(table(), "A", "B"), audience)
    assert (late.hands, late.claims, len(late.themes), len(late.entries)) == ((), (), 6, 2)


def test_a_claim_can_be_changed_and_frees_what_it_held():
    state = apply(apply(table(), BO, plan("A")), BO, plan("B"))
    assert apply(state, CY, plan("A")).claims[1:] == (plan("B").claims, plan("A").claims)


def test_each_outfit_has_a_theme_and_templates_of_its_own():
    state = apply(table(), BO, Plan((Claim("A", ("cape",)),)))
    with refused("theme_taken"):
        apply(state, CY, Plan((Claim("A"),)))
    with refused("template_taken"):
        apply(state, CY, Plan((Claim("B", ("cape",)),)))


def test_a_designer_needs_a_theme_and_any_two_templates_to_agree():
    with refused("unfinished_claim"):
        apply(apply(table(), BO, Plan((Claim("A", ("cape",)),))), BO, Agree())
    state = apply(table(), BO, Plan((Claim("A", ("cape", "hoodie")),)))
    assert awaiting(apply(state, BO, Agree())) == {CY}


def test_claims_are_fixed_once_the_team_has_agreed():
    with refused("wrong_move"):
        apply(planned(table(), "A", "B"), BO, plan("C"))


def test_the_team_gains_a_token_only_if_every_match_is_right():
    state = designed(table(), "E", "B")
    assert scores(matched(state, "EB")) == (1, 1, 1)
    assert scores(matched(state, "EC")) == (0, 0, 0)


@pytest.mark.parametrize(
    ("letters", "code"),
    [
        ("AA", "letter_used_twice"),
        (["A", None], "blank_guess"),
        ("AG", "unknown_letter"),
        ("A", "malformed_ballot"),
    ],
)
def test_the_police_gives_each_outfit_a_different_letter(letters, code):
    with refused(code):
        matched(designed(table(), "A", "B"), letters)


def test_the_reveal_goes_clockwise_from_the_polices_left():
    past = matched(designed(table(4, first=CY), "A", "B", "C"), "ABC").history[0]
    assert [look.designer for look in past.looks] == [DI, ADA, BO]


def test_the_new_police_keeps_their_cards_but_is_not_shown_them():
    before = designed(table(), "A", "B")
    after = matched(before, "AB")
    assert after.police == BO
    assert after.deck.hands[BO] == before.deck.hands[BO][1:]
    assert view(after, {BO}).hands == ()
    assert [len(hand) for hand in view(after, {CY}).hands] == [5, 0, 5]


@pytest.mark.parametrize("seats", [2, 6])
def test_a_game_is_six_rounds_at_any_table(seats):
    assert len(until(table(seats), Phase.OVER).history) == 6


def test_only_a_lone_designer_makes_several_outfits_and_at_most_five():
    assert len(view(designed(table(2), "ABCDE"), ()).entries) == 5
    with refused("claim_count"):
        apply(table(2), BO, plan("ABCDEF"))
    with refused("claim_count"):
        apply(table(3), BO, plan("AB"))


def test_a_lone_designer_makes_every_outfit_claimed_and_uses_no_card_twice():
    state = planned(table(2), "AB")
    made = tuple(outfit(state.deck.hands[BO][:1], claim.templates) for claim in state.claims[BO])
    with refused("card_used_twice"):
        apply(state, BO, Design(made))
    with refused("outfit_count"):
        apply(state, BO, Design(made[:1]))


def test_a_lone_designers_outfits_are_shown_and_matched_in_shuffled_order():
    orders = set()
    for seed in range(30):
        state = designed(table(2, seed=seed), "ABC")
        tops = [entry.outfit.templates[0].template for entry in view(state, ()).entries]
        order = "".join("ABC"[TOPS.index(top)] for top in tops)
        assert scores(matched(state, order)) == (1, 1)
        orders.add(order)
    assert len(orders) == 6
