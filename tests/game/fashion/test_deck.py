from dataclasses import replace

import pytest

from game import BadSetup
from game.fashion.deck import clear, deal, new_deck
from game.fashion.themes import Theme
from game.fashion.wardrobe import BOTTOMS, CARDS, THEME_OF, TOPS
from tests.game.fashion.playing import ADA, BO, CY, outfit, refused


def unshuffled(themes=()):
    return replace(new_deck(3, 1, themes), pile=CARDS)


def test_the_box_holds_sixty_cards_with_sixty_themes_six_tops_and_six_bottoms():
    assert len(set(CARDS)) == len(set(THEME_OF.values())) == 60
    assert len(set(TOPS)) == len(set(BOTTOMS) - set(TOPS)) == 6


def test_themes_are_turned_up_first_and_then_hands_are_filled_from_the_first_designer():
    deck = deal(unshuffled(), 1, themes=6, designers=(CY, ADA, BO))
    assert deck.turned == CARDS[:6]
    assert deck.themes[0] == Theme("rock-concert")
    assert deck.hands == (CARDS[11:16], CARDS[16:21], CARDS[6:11])


def test_used_cards_and_theme_cards_are_discarded_and_unused_cards_stay_in_hand():
    deck = deal(unshuffled(), 1, themes=6, designers=(ADA,))
    deck = clear(deck, [outfit(CARDS[6:8], ["cape", "shorts"])])
    assert set(deck.discards) == set(CARDS[:8])
    assert deck.hands[ADA] == CARDS[8:11]


def test_a_designer_draws_back_up_to_five():
    deck = replace(unshuffled(), pile=CARDS[3:], hands=(CARDS[:3], (), ()))
    assert deal(deck, 1, themes=0, designers=(ADA,)).hands[ADA] == CARDS[:5]


def test_the_discards_are_reshuffled_in_the_middle_of_a_draw():
    deck = replace(unshuffled(), pile=CARDS[:2], discards=CARDS[2:])
    deck = deal(deck, 1, themes=0, designers=(ADA,))
    assert deck.hands[ADA][:2] == CARDS[:2]
    assert (len(deck.hands[ADA]), len(deck.pile), deck.discards) == (5, 55, ())
    assert deck.pile != CARDS[5:]


def test_a_pack_supplies_the_themes_until_it_is_used_up():
    pack = [f"Theme {number}" for number in range(8)]
    first = deal(unshuffled(pack), 1, themes=6, designers=())
    second = deal(clear(first, []), 1, themes=6, designers=())
    shown = first.themes + second.themes
    assert {theme.name for theme in shown[:8] if theme.own} == set(pack)
    assert [theme.name for theme in shown[:8]] != pack
    assert shown[8:] == tuple(Theme(THEME_OF[card]) for card in CARDS[8:12])


def test_a_pack_is_tidied_and_a_repeat_counts_once():
    assert sorted(new_deck(3, 1, ["  Space   camp ", "SPACE CAMP", "Zoo"]).pack) == [
        "Space camp",
        "Zoo",
    ]


def test_a_game_carries_only_as_much_of_a_pack_as_it_could_use():
    assert len(new_deck(3, 1, map(str, range(2000))).pack) == 36


@pytest.mark.parametrize("theme", ["", " \u200b", "x" * 81, None])
def test_a_blank_or_over_long_theme_is_refused(theme):
    with refused("bad_theme", BadSetup):
        new_deck(3, 1, ["Zoo", theme])
