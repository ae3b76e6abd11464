from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean
from typing import get_args

import pytest

from game.fashion import dressed_in, knows
from game.fashion.bots.touches import framed
from game.fashion.challenges import challenges, judge
from game.fashion.challenges.briefs import Twist
from game.fashion.challenges.judges import opinions
from game.fashion.challenges.marking import marks, stars, wish_for
from game.fashion.challenges.steps import Step
from game.fashion.dressing.placements import place, stick_out
from game.fashion.knowledge.entries import parts_of
from game.fashion.outfit import HAND_SIZE
from game.fashion.wardrobe import CARDS, TOPS
from tests.game.fashion.chance import scattered, tapped
from tests.game.fashion.playing import refused

ALL = list(challenges().values())
PIRATE = challenges()["pirate-captain"]
each_challenge = pytest.mark.parametrize("challenge", ALL, ids=lambda challenge: challenge.id)


@cache
def luck(challenge, way):
    rng = Random(1)
    return fmean(stars(challenge, marks(challenge, way(challenge, rng))) == 3 for _ in range(50))


def worn(challenge, *cards):
    return dressed_in(challenge.templates, *cards, scissors=challenge.scissors)


def test_there_are_thirty_or_more_and_every_twist_is_used():
    assert len(ALL) >= 30
    assert {challenge.twist for challenge in ALL} == {None, *get_args(Twist)}


@each_challenge
def test_a_brief_is_well_formed(challenge):
    assert len(set(challenge.hand) & set(CARDS)) == HAND_SIZE
    assert all(map(knows, challenge.themes))
    assert len(challenge.themes) == (2 if challenge.twist == "mash-up" else 1)
    tops = {"two-tops": 2, "two-bottoms": 0}.get(challenge.twist, 1)
    assert sum(template in TOPS for template in challenge.templates) == tops
    shown = any(challenge.part in parts_of(card) for card in challenge.hand)
    assert shown == (challenge.twist == "show")


@each_challenge
@pytest.mark.parametrize("way", [tapped, scattered])
def test_the_same_cards_placed_at_random_seldom_earn_three_stars(challenge, way):
    assert luck(challenge, way) <= 0.15


def test_later_hands_have_less_to_offer():
    def best_three(challenge):
        return sum(sorted(map(wish_for(challenge.themes).evidence.get, challenge.hand))[-3:])

    thirds = [fmean(map(best_three, third)) for third in (ALL[:10], ALL[10:21], ALL[21:])]
    assert thirds == sorted(thirds, reverse=True)


def test_stars_rise_with_the_cloth():
    hands = [("hearts", "confetti"), ("bones", "hearts"), ("breton", "bones")]
    verdicts = [judge(PIRATE, worn(PIRATE, *cards)) for cards in hands]
    assert [verdict.stars for verdict in verdicts] == [1, 2, 3]
    assert verdicts[0].worked == ()
    assert [clue.name for clue in verdicts[1].worked] == ["bones"]
    assert Step("remove", "hearts") in verdicts[1].tip.steps


def test_a_hat_does_not_excuse_the_wrong_cloth():
    hatted = stick_out(worn(PIRATE, "hearts", "confetti"), "breton", "pirate-hat")
    assert judge(PIRATE, hatted).stars == 1


def test_bare_calico_costs_stars():
    verdict = judge(PIRATE, worn(PIRATE, "bones"))
    assert (verdict.stars, verdict.fault) == (1, "bare")


def test_a_broken_twist_costs_stars():
    challenge = challenges()["under-the-sea"]
    two = worn(challenge, "waves", "fish-scales")
    assert judge(challenge, two).stars == 3
    verdict = judge(challenge, stick_out(two, "tartan", "tail"))
    assert (verdict.stars, verdict.fault) == (1, "twist")
    assert judge(replace(challenge, twist="hat"), two).fault == "twist"
    assert judge(replace(challenge, twist="one-card"), two).fault == "twist"


def test_an_outfit_from_outside_the_brief_is_refused():
    with refused("card_not_in_hand"):
        judge(PIRATE, worn(PIRATE, "zebra"))
    with refused("no_scissors"):
        judge(replace(PIRATE, twist="no-scissors"), stick_out(worn(PIRATE), "bones", "crown"))


def test_a_speck_of_the_dragon_does_not_meet_the_twist():
    challenge = challenges()["dragon-tamer"]
    tapped_on = worn(challenge, "mountains", "fish-scales")
    for outfit in (tapped_on, framed(tapped_on, "mountains/dragon", "cape")):
        verdict = judge(challenge, outfit)
        assert (verdict.stars, verdict.fault) == (1, "twist")
        assert "mountains/dragon" not in [clue.name for clue in verdict.worked]


def test_three_judges_each_praise_only_what_is_in_sight_and_to_their_own_taste():
    assert len({opinion.judge for each in ALL for opinion in opinions(each, worn(each))}) == 6
    haunted = next(
        each for each in ALL if "velvet" in [o.judge.id for o in opinions(each, worn(each))]
    )
    outfit = dressed_in(haunted.templates, "bats", "gold-lame")
    loves = {judge.id: thing for judge, thing in opinions(haunted, outfit)}
    assert len(loves) == 3
    assert loves.pop("velvet") == "bats"
    assert all(thing is None for _, thing in opinions(haunted, worn(haunted)))
    buried = place(outfit, "lemons", "fill", outfit.cards[0].under)
    assert "bats" not in [thing for _, thing in opinions(haunted, buried)]
