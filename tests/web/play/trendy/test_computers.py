import pytest

from game.trendy import Card
from game.trendy.coach import Hint, Reason
from tests.conventions import english
from tests.game.trendy.claims import figures_of
from tests.game.trendy.tables import scripted
from tests.web.play.trendy.sitting import lifted, play, seated_at, turns_played
from web.play.trendy.words import hint_reason


def test_one_person_plays_with_no_curtain_and_computers_go_one_at_a_time():
    tablet = seated_at(scripted("", hand="7", seats=3), bots={1, 2})
    play(tablet, "Urs Zerutti 7")
    assert "Bo is thinking" in tablet.text
    tablet.device.pass_time(1500)
    assert "Cy is thinking" in tablet.text
    tablet.device.pass_time(5000)
    assert "Your turn, Ada" in tablet.text
    assert "Since your last turn Bo played" in tablet.text


def test_a_computer_waits_longer_after_a_breakthrough():
    tablet = seated_at(scripted("3 3 3"), bots={1})
    tablet.device.pass_time(3000)
    assert "Hugo Moss breaks through!" in tablet.text


def test_a_computer_plays_on_while_someone_reads_the_help():
    tablet = seated_at(scripted("3"), bots={1})
    tablet.tap("Help with this step")
    tablet.device.pass_time(2000)
    assert len(turns_played(tablet)) == 2
    assert "Got it" in tablet.text


def test_hurrying_plays_each_turn_once_and_lasts_until_a_persons_turn():
    tablet = seated_at(scripted("7", seats=4), bots={1, 2, 3})
    tablet.tap("Hurry up")
    tablet.tap("Hurry up")
    tablet.device.pass_time(1000)
    assert [turn.seat for turn in turns_played(tablet)] == [0, 1, 2, 3]
    tablet.tap(tablet.controls("data-choice")[0])
    tablet.go_on()
    tablet.device.pass_time(1000)
    assert "Bo is thinking" in tablet.text


@pytest.mark.parametrize("level", ["beginner", "steady", "expert"])
def test_reloading_never_changes_what_the_computers_play(level):
    calm, restless = (seated_at(scripted("", seats=3), bots={0, 1, 2}, level=level) for _ in "ab")
    calm.device.pass_time(600_000)
    assert calm.screen == "trendy-round-over"
    for reloads in range(10):
        restless.device.pass_time(4000)
        restless = restless.reloaded(seed=reloads)
    restless.device.pass_time(600_000)
    assert turns_played(restless) == turns_played(calm)


def test_a_hint_picks_a_card_and_says_why_but_does_not_play_it():
    tablet = lifted(scripted("7 3X 7 4X 7 5X 7 6X 7 7", hand="7 6 6 6 6 6"))
    tablet.tap("Hint")
    tablet.device.pass_time(1)
    said = "The coach suggests Urs Zerutti 7. You score 42, more than anyone else."
    assert tablet.device.spoken[-1] == said
    assert "You score 42, more than anyone else." in tablet.text
    assert tablet.screen == "trendy-turn"


def test_the_menu_turns_hints_off_for_the_rest_of_the_game():
    tablet = lifted(scripted("3"))
    tablet.tap("Menu")
    tablet.tap("Hints")
    tablet = tablet.reloaded()
    tablet.go_on()
    assert tablet.screen == "trendy-turn"
    assert "Hint" not in [control.name for control in tablet.controls()]


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_a_sentence_that_uses_its_figures(reason):
    samples = {"other": 7, "rival": 1, "points": 15, "theirs": 21, "need": 2, "held": 4}
    worded = samples | {"other": "Urs Zerutti", "rival": "Bo"}
    figures = {"designer": 5} | {name: samples[name] for name in figures_of(reason)}
    sentence = english(hint_reason(("Ada", "Bo"), Hint(Card("5"), reason, figures)))
    assert sentence.endswith(".")
    assert all(str(worded[name]) in sentence for name in figures_of(reason))
