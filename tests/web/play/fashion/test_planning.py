import json

from game.fashion.design_team import Agree
from tests.web.play.fashion.tapping import TEAM, choices, on_to, seated
from tests.web.stored_game import StoredGame


def claim(tablet, *items):
    for item in items:
        (control,) = (
            each
            for each in choices(tablet, "claim") + choices(tablet, "let_go")
            if json.loads(each.attributes["data-do"])[1] == item
        )
        tablet.tap(control)


def plans(tablet):
    claims = StoredGame(tablet).view({1, 2}).claims
    return [(claims[seat][0].letter, *claims[seat][0].templates) for seat in (1, 2)]


def test_planning_moves_on_when_a_designer_has_a_theme_and_two_templates():
    tablet = on_to(seated(TEAM), "plan")
    claim(tablet, "A", "cape", "shorts", "B")
    assert plans(tablet) == [("A", "cape", "shorts"), ("B",)]
    assert not tablet.controls("data-primary")


def test_a_third_template_replaces_the_second():
    tablet = on_to(seated(TEAM), "plan")
    claim(tablet, "A", "shorts", "cape", "B", "blazer", "mini-skirt")
    tablet.tap("Bo")
    claim(tablet, "hoodie")
    assert plans(tablet)[0] == ("A", "shorts", "hoodie")


def test_taking_a_team_mates_claim_swaps_and_a_second_tap_lets_go():
    tablet = on_to(seated(TEAM), "plan")
    claim(tablet, "A", "cape", "shorts", "B", "hoodie", "ball-skirt")
    claim(tablet, "A", "shorts")
    assert plans(tablet) == [("B", "cape", "ball-skirt"), ("A", "hoodie", "shorts")]
    claim(tablet, "A", "hoodie")
    assert plans(tablet) == [("B", "cape", "ball-skirt"), (None, "shorts")]
    claim(tablet, "cape")
    assert plans(tablet) == [("B", "ball-skirt"), (None, "shorts", "cape")]


def test_a_designer_who_has_claimed_nothing_yet_can_take_from_a_team_mate():
    tablet = on_to(seated(TEAM), "plan")
    claim(tablet, "A", "cape", "shorts", "A")
    assert plans(tablet) == [(None, "cape", "shorts"), ("A",)]


def test_agreeing_is_for_whoever_has_not_yet_and_a_swap_with_someone_who_has_is_whole():
    tablet = on_to(seated(TEAM), "plan")
    claim(tablet, "A", "cape", "shorts", "B", "hoodie", "ball-skirt")
    tablet.app.act(lambda: tablet.app.page.client.submit(1, Agree()))
    claim(tablet, "A")
    assert plans(tablet) == [("B", "cape", "shorts"), ("A", "hoodie", "ball-skirt")]
    assert "nothing has changed" not in tablet.text
    tablet.go_on()
    assert tablet.screen == "design"
