"""Dealing again all that an audience can't see changes nothing that they are shown or told."""

from random import Random

import pytest

from game import trendy
from tests.game.trendy.redeal import redealt
from tests.game.trendy.tables import playthrough, scripted
from tests.web.play.trendy.sitting import lifted, seated_at
from web.storage.games import Show
from web.table.trendy import READING

every_table = pytest.mark.parametrize("seats", [2, 3, 4, 5])


def positions(seats):
    return playthrough(seats, seed=seats, rounds=2)[:-1:11]


def perceived(tablet):
    device = tablet.device
    return device.page, device.dialog, device.address, tuple(device.spoken), tuple(device.sounds)


def with_the_menus(tablet):
    seen = [perceived(tablet)]
    for name in ("Help with this step", "Got it", "Menu", "Score sheet"):
        tablet.tap(name)
        seen.append(perceived(tablet))
    return seen


def a_whole_turn(state):
    """Every preview, the hint, and then the curtain. The draw is the one thing that may differ."""
    tablet = lifted(state)
    seen = [perceived(tablet)]
    for card in tablet.controls("data-choice"):
        tablet.tap(card)
        seen.append(perceived(tablet))
    tablet.tap("Hint")
    tablet.device.pass_time(1)
    assert "The coach suggests" in tablet.device.spoken[-1]
    seen.append(perceived(tablet))
    tablet.go_on()
    tablet.device.pass_time(5000)
    assert tablet.screen in ("trendy-curtain", "trendy-round-over")
    return [*seen, perceived(tablet)]


@every_table
def test_the_curtain_shows_nobodys_cards(seats):
    for state in positions(seats):
        tablet, other = seated_at(state), seated_at(redealt(state, (), Random(1)))
        assert tablet.screen == "trendy-curtain"
        assert with_the_menus(tablet) == with_the_menus(other)


@every_table
def test_a_turn_and_its_hint_depend_only_on_that_players_hand(seats):
    for state in positions(seats):
        other = redealt(state, trendy.awaiting(state), Random(2))
        assert a_whole_turn(state) == a_whole_turn(other)


def test_the_comparison_notices_a_different_hand():
    state = positions(3)[1]
    assert perceived(lifted(state)) != perceived(lifted(redealt(state, (), Random(3))))


@every_table
def test_one_person_never_sees_a_computers_cards(seats):
    for state in positions(seats):
        (mover,) = trendy.awaiting(state)
        person = (mover + 1) % seats
        bots = set(range(seats)) - {person}
        tablet = seated_at(state, bots=bots)
        assert tablet.screen == "trendy-waiting"
        other = seated_at(redealt(state, {person}, Random(4)), bots=bots)
        assert perceived(tablet) == perceived(other)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_nobodys_cards_show_while_a_computer_plays_among_people(seats):
    for state in positions(seats):
        bots = trendy.awaiting(state)
        tablet = seated_at(state, bots=bots, level="expert")
        other = seated_at(redealt(state, bots, Random(5)), bots=bots, level="expert")
        for _ in range(2):
            assert perceived(tablet) == perceived(other)
            tablet.device.pass_time(5000)
            other.device.pass_time(5000)


@every_table
@pytest.mark.parametrize("reading", [0, READING])
def test_the_end_of_a_round_gives_away_nothing_of_the_next_deal(seats, reading):
    state = next(each for each in playthrough(seats, seed=1, rounds=2) if len(each.dealt) == 2)
    pair = (state, redealt(state, (), Random(6)))
    tablet, other = (seated_at(each, show=Show(0, reading)) for each in pair)
    assert with_the_menus(tablet) == with_the_menus(other)


def test_a_hint_that_is_ready_after_the_curtain_has_fallen_is_dropped():
    tablet = lifted(scripted("3 7"))
    tablet.tap("Hint")
    tablet.app.hide()
    behind_the_curtain = perceived(tablet)
    tablet.device.pass_time(1000)
    assert tablet.screen == "trendy-curtain"
    assert perceived(tablet) == behind_the_curtain


def test_the_drawn_card_is_shown_but_not_spoken():
    tablet = lifted(scripted("3 7", hand="5"))
    tablet.tap("Coco Flannel 5")
    said = len(tablet.device.spoken)
    tablet.go_on()
    assert "You drew" in tablet.text
    assert tablet.device.spoken[said:] == []
