"""A part of a picture card counts only where a person would recognise it."""

from dataclasses import replace

import pytest

from game.fashion import dressed_in
from game.fashion.dressing.arrangements import undressed
from game.fashion.dressing.placements import stick_out
from game.fashion.knowledge.entries import parts_of
from game.fashion.knowledge.features import features, share_in_sight
from game.fashion.outfit import PlacedCard
from game.fashion.wardrobe import CARDS

PARTS = [part for card in CARDS for part in parts_of(card)]
GOWN = undressed("vest-top", "ball-skirt")


def counted(outfit):
    return {part for feature in features(outfit) for part in feature.parts}


def on_the_skirt(part, x=0, y=380):
    card = part.partition("/")[0]
    across, down = map(round, parts_of(card)[part].middle)
    return replace(GOWN, cards=(PlacedCard(card, x - across, y - down, under="ball-skirt"),))


@pytest.mark.parametrize("part", PARTS)
def test_every_part_counts_in_the_middle_of_a_wide_skirt_and_not_as_a_speck(part):
    assert part in counted(on_the_skirt(part))
    belted = stick_out(GOWN, part.partition("/")[0], "belt")
    assert part not in counted(belted)


@pytest.mark.parametrize("shift", range(5))
def test_a_whole_part_is_whole_wherever_the_grid_falls(shift):
    heart = "colour-blocks/pixel-heart"
    assert share_in_sight(on_the_skirt(heart, shift, 380 + shift), heart) == 1


def test_the_seven_is_read_on_a_t_shirt_but_not_on_an_open_blazer():
    assert "team-number/seven" in counted(dressed_in(("t-shirt", "shorts"), "team-number"))
    assert "team-number/seven" not in counted(dressed_in(("blazer", "shorts"), "team-number"))


def test_what_is_covered_does_not_count():
    spider = dressed_in(("t-shirt", "shorts"), "cobweb")
    lifted = replace(spider, cards=(replace(spider.cards[0], y=-160),))
    assert "cobweb/spider" in counted(lifted)
    assert "cobweb/spider" not in counted(stick_out(lifted, "denim", "sash"))
