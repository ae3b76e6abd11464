from datetime import date, datetime, timedelta
from random import Random
from typing import get_args

import pytest

from game.fashion import dressed_in
from game.fashion.challenges import Tip, challenges, judge
from game.fashion.challenges.daily import challenge_of_day
from game.fashion.challenges.steps import Action, Step
from game.fashion.challenges.tips import Change
from game.fashion.model import Model
from game.fashion.outfit import Outfit
from game.fashion.wardrobe import ACCESSORIES
from tests.conventions import english
from tests.fake_device import Tablet
from tests.game.fashion.chance import scattered
from tests.web.pages.challenges.attempts import (
    HALF_RIGHT,
    PIRATE,
    RIGHT,
    WRONG,
    dressed,
    join,
    opened,
    walked,
)
from tests.web.pages.lookbook.filling import DAY, kept
from web.pages.challenges.words import nudge, twist_rule, what_to_try, what_worked
from web.storage.drafts import Draft
from web.storage.models import keep_model, solo_player
from web.storage.players import roster_in
from web.storage.stars import STARS, Stars, bests_of


def stars(tablet):
    best = bests_of(tablet.app.store, solo_player(tablet.app.store)).get(PIRATE)
    return best.stars if best else 0


def test_an_unknown_challenge_opens_the_list():
    assert opened("challenges/nope").screen == "challenges"


def test_three_stars_are_kept_and_lead_on():
    tablet = walked(RIGHT)
    assert "I adore the skulls and the navy stripes" in tablet.text
    tablet.go_on()
    assert "Challenge 2" in tablet.text
    again = Tablet("challenges", tablet.device.store)
    assert "3 of" in again.text
    assert "Play number 2" in again.text


def test_a_worse_try_takes_no_stars_away():
    store = walked(RIGHT).device.store
    store.texts = {key: text for key, text in store.texts.items() if "unfinished" not in key}
    tablet = walked(WRONG, store)
    assert "can’t see the theme" in tablet.text
    assert stars(tablet) == 3


def test_the_best_outfit_of_each_day_is_in_the_lookbook():
    store = None
    for cards, days, expected in (
        (WRONG, 0, [WRONG]),
        (HALF_RIGHT, 0, [HALF_RIGHT]),
        (WRONG, 0, [HALF_RIGHT]),
        (RIGHT, 1, [RIGHT, HALF_RIGHT]),
    ):
        store = (tablet := dressed(cards, store)).device.store
        tablet.device.clock += days * DAY
        tablet.go_on()
        tablet.device.pass_time(100)
        assert [{each.card for each in look.outfit.cards} for look in kept(tablet)] == [
            set(each) for each in expected
        ]
        store.texts = {key: text for key, text in store.texts.items() if "unfinished" not in key}
    assert "Mia" in Tablet("lookbook/challenges", store).text


def test_a_sketch_survives_a_reload_and_belongs_to_its_challenge():
    tablet = dressed(RIGHT)
    assert tablet.reloaded().app.page.part("editor").outfit == tablet.app.page.part("editor").outfit
    assert not Tablet("challenges/north-pole", tablet.device.store).controls("data-primary")


def test_an_impossible_number_of_stars_counts_for_none():
    store = walked(RIGHT).device.store
    (key,) = (key for key in store.texts if ":best:" in key)
    store.texts[key] = store.texts[key].replace('"stars":3', '"stars":30')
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


def outfit_of(tablet):
    return tablet.app.page.part("editor").outfit


def tiles(tablet):
    return [c for c in tablet.controls() if "challenge-card" in c.attributes.get("class", "")]


def test_a_first_visit_asks_who_is_playing_and_needs_no_typing():
    tablet = Tablet()
    tablet.tap("Challenges")
    assert "Who is playing?" in tablet.text
    assert not roster_in(tablet.app.store).people
    tablet.go_on()
    assert solo_player(tablet.app.store).name == "Ruby"
    assert f"0 of {3 * len(challenges())} stars" in tablet.text
    assert len(tiles(tablet)) == len(challenges()) + 1
    tablet.go_on()
    assert (tablet.screen, tablet.device.address) == ("challenge", f"challenges/{PIRATE}")
    assert not tablet.controls("data-primary")


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("x" * 21, "too long")])
def test_a_name_that_will_not_do_is_refused(name, cause):
    tablet = opened(name=name)
    assert (tablet.screen, roster_in(tablet.app.store).people) == ("challenge-player", ())
    assert cause in tablet.text


def test_each_player_has_their_own_stars_sketch_model_and_best_outfit():
    store = walked(RIGHT).device.store
    tablet = opened(store=store)
    assert tablet.device.page.count('<img class="plate"') == 1
    join(tablet, "Leo")
    assert "0 of" in tablet.text
    assert '<img class="plate"' not in tablet.device.page
    keep_model(tablet.app.store, solo_player(tablet.app.store).id, Model(hair="locs"))
    tablet.go_on()
    assert (outfit_of(tablet).cards, outfit_of(tablet).model) == ((), Model(hair="locs"))
    tablet = opened(store=store)
    join(tablet, "MIA")
    assert "3 of" in tablet.text
    tablet.tap("Leo")
    assert "0 of" in tablet.text
    assert len(roster_in(tablet.app.store).people) == 2


def test_stars_from_before_there_were_players_go_to_whoever_claims_them():
    tablet = opened()
    tablet.app.store.put(STARS, Stars(2), PIRATE)
    join(tablet, "Leo")
    assert "Are they yours" in tablet.text
    tablet.tap("They’re mine")
    assert stars(tablet) == 2
    tablet.tap("Mia")
    assert (stars(tablet), "Are they yours" in tablet.text) == (0, False)


def test_a_sketch_from_before_there_were_players_goes_to_the_first_who_opens_it():
    tablet, old = opened(), dressed_in(challenges()[PIRATE].templates, *RIGHT)
    Draft(tablet.app.store, f"challenges/{PIRATE}", Outfit, old).change(old)
    tablet.app.store.flush()
    tablet.go_on()
    assert outfit_of(tablet.reloaded()).cards == old.cards
    join(tablet := opened(store=tablet.device.store), "Leo")
    tablet.go_on()
    assert not outfit_of(tablet).cards


def test_a_tip_is_a_nudge_until_it_is_asked_for_and_survives_a_reload():
    tablet = walked(HALF_RIGHT)
    tip = judge(challenges()[PIRATE], outfit_of(tablet)).tip
    hint, answer = english(nudge(tip)), english(what_to_try(tip))
    assert stars(tablet) == 2
    for each in (tablet, tablet := tablet.reloaded()):
        assert hint in each.text
        assert answer not in each.text + " ".join(each.device.spoken)
    tablet.tap("Tell me how")
    assert answer in tablet.reloaded().text


def test_a_new_tip_is_a_nudge_again_and_three_stars_need_none():
    tablet = walked(WRONG)
    tablet.tap("Tell me how")
    tablet.go_on()
    tablet.app.page.part("editor").take_off()
    tablet.go_on()
    tablet.device.pass_time(100)
    assert "Tell me how" in tablet.skip_beats().text
    assert "Tell me how" not in walked(RIGHT).text


def test_a_stored_tip_that_names_another_card_is_dropped():
    store = walked(WRONG).device.store
    (key,) = (key for key in store.texts if f"unfinished:challenges/{PIRATE}" in key)
    store.texts[key] = store.texts[key].replace('"remove","card":"', '"remove","card":"no-')
    assert "Tell me how" not in opened(f"challenges/{PIRATE}", store).text


def test_three_judges_each_have_a_word_to_say():
    names = ("Bobbin", "Taffeta", "Tweedy", "Velvet", "Flax", "Button")
    assert sum(name in walked(RIGHT).text for name in names) == 3


def test_todays_brief_changes_at_local_midnight_and_past_days_stay_open():
    tablet = opened()
    now = datetime.fromtimestamp(tablet.app.device.clock.now() / 1000)
    today, tomorrow = now.date(), now.date() + timedelta(1)
    assert opened(f"challenges/day-{tomorrow}", tablet.device.store).screen == "challenges"
    tablet.tap("Today’s brief")
    assert tablet.device.address == f"challenges/day-{today}"
    tablet.tap(tablet.controls("data-card")[0])
    tablet.go_on()
    tablet.device.pass_time(100)
    midnight = datetime.combine(tomorrow, datetime.min.time())
    tablet.device.pass_time(int((midnight - now).total_seconds() * 1000))
    tablet.tap("All challenges")
    assert f"day-{tomorrow}" in tiles(tablet)[0].attributes["data-do"]
    assert "0 of" in tablet.text
    tablet.tap("Earlier days")
    assert tablet.device.page.count('<img class="plate"') == 1
    tablet.tap("Further back")
    assert len(tiles(tablet)) == 24
    tablet.tap(tiles(tablet)[0])
    assert tablet.app.page.part("editor").hand == challenge_of_day(today).hand
    assert opened(f"challenges/day-{date.min}", tablet.device.store).screen == "challenges"


def test_every_step_and_every_nudge_has_words():
    for action in get_args(Action):
        card = "cobweb/spider" if action == "show" else "cobweb"
        for where in (*ACCESSORIES, "corner", "square") if action == "stick-out" else ("shorts",):
            assert "the cobweb" in english(what_to_try(Tip("fill", (Step(action, card, where),))))
    steps = (Step("stick-out", "cobweb", "corner"),)
    nudges = {english(nudge(Tip(change, steps))) for change in get_args(Change) if change != "fill"}
    assert len(nudges) == len(get_args(Change)) - 1
