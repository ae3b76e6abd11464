from random import Random
from typing import get_args

import pytest

from game.fashion.challenges import Tip, challenges, judge
from game.fashion.challenges.tips import Change
from game.fashion.wardrobe import ACCESSORIES
from tests.conventions import english
from tests.fake_device import Tablet
from tests.game.fashion.chance import scattered
from tests.web.pages.challenges.attempts import HALF_RIGHT, PIRATE, RIGHT, WRONG, dressed, walked
from tests.web.storage.backups import backup_of, restored
from web.pages.challenges.words import twist_rule, what_to_try, what_worked
from web.storage.stars import stars_of


def stars(tablet):
    return stars_of(tablet.app.store, PIRATE)


def test_home_leads_to_every_challenge_and_the_first_is_offered():
    tablet = Tablet()
    tablet.tap("Challenges")
    assert f"0 of {3 * len(challenges())} stars" in tablet.text
    assert (
        sum("challenges/" in c.attributes["data-do"] for c in tablet.controls())
        == len(challenges()) + 1
    )
    tablet.go_on()
    assert (tablet.screen, tablet.device.address) == ("challenge", f"challenges/{PIRATE}")
    assert not tablet.controls("data-primary")


def test_an_unknown_challenge_opens_the_list():
    assert Tablet("challenges/nope").screen == "challenges"


def test_three_stars_are_kept_and_lead_on():
    tablet = walked(RIGHT)
    assert "I adore the skulls and the navy stripes" in tablet.text
    tablet.go_on()
    assert "Challenge 2" in tablet.text
    again = Tablet("challenges", tablet.device.store)
    assert "3 of" in again.text
    assert "Play number 2" in again.text


def test_fewer_stars_lead_back_to_the_outfit_with_the_tip_in_sight():
    tablet = walked(HALF_RIGHT)
    assert stars(tablet) == 2
    tip = english(
        what_to_try(judge(challenges()[PIRATE], tablet.app.page.part("editor").outfit).tip)
    )
    assert tip in tablet.text
    tablet.go_on()
    assert tablet.screen == "challenge"
    assert tip in tablet.text


def test_a_worse_try_takes_no_stars_away():
    store = walked(RIGHT).device.store
    store.texts = {key: text for key, text in store.texts.items() if "unfinished" not in key}
    tablet = walked(WRONG, store)
    assert "can’t see the theme" in tablet.text
    assert stars(tablet) == 3


def test_a_sketch_survives_a_reload_and_belongs_to_its_challenge():
    tablet = dressed(RIGHT)
    assert tablet.reloaded().app.page.part("editor").outfit == tablet.app.page.part("editor").outfit
    assert not Tablet("challenges/north-pole", tablet.device.store).controls("data-primary")


def test_a_backup_carries_stars_and_only_ever_adds_to_them():
    one, three = walked(WRONG), walked(RIGHT)
    poorer = backup_of(one)
    gained = restored(backup_of(three), one.device.store)
    assert "Added 2 stars" in gained.text
    assert stars(gained) == 3
    assert stars(restored(poorer, three.device.store)) == 3


def test_an_impossible_number_of_stars_counts_for_none():
    store = walked(RIGHT).device.store
    key = f"haute-seat:stars:{PIRATE}"
    store.texts[key] = store.texts[key].replace('"count":3', '"count":30')
    assert stars(Tablet("challenges", store)) == 0


def test_the_last_challenge_leads_back_to_the_list():
    *_, last = challenges().values()
    tablet = walked(last.hand[:2], None, last.id)
    tablet.tap("All challenges")
    assert tablet.screen == "challenges"


def test_every_twist_is_spelled_out_when_it_is_forgotten():
    for challenge in challenges().values():
        assert bool(twist_rule(challenge)) == bool(challenge.twist)
        verdict = judge(challenge, scattered(challenge, Random(3)))
        assert (verdict.fault == "twist") == ("twist" in english(what_worked(challenge, verdict)))


@pytest.mark.parametrize("change", get_args(Change))
def test_every_tip_has_words(change):
    for where in (*ACCESSORIES, "corner", "square") if change == "stick-out" else ("shorts",):
        assert ("the skulls" in english(what_to_try(Tip(change, None, "bones", where)))) == (
            change != "swap"
        )
