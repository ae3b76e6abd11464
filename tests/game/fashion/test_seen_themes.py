from dataclasses import replace

import pytest

from game import GAMES, BadSave, BadSetup, saves
from game.fashion.themes import Theme
from game.fashion.wardrobe import THEME_OF
from tests.game.fashion.playing import NAMES, refused, whole_game

DRESS = "dress_for_the_occasion"
MODES = (DRESS, "editors_request", "design_team")
EVERY = [Theme(name) for name in THEME_OF.values()]


def evening(games, **options):
    seen = []
    for seed in range(games):
        end = whole_game(DRESS, 4, seed, rounds=1, seen_themes=seen, **options)[-1]
        seen += end.history[0].themes
    return seen


def test_ten_quick_games_show_every_theme_once_and_then_the_oldest_come_back():
    seen = evening(11)
    assert len(set(seen[:60])) == 60
    assert set(seen[60:]) == set(seen[:6])


@pytest.mark.parametrize(("size", "games"), [(24, 4), (60, 10)])
def test_a_pack_is_used_up_before_any_of_it_comes_back(size, games):
    seen = evening(games + 1, themes=[f"Theme {number}" for number in range(size)])
    assert len(set(seen[:size])) == size
    assert set(seen[size:]) == set(seen[:6])


def test_a_packs_theme_is_known_in_another_letter_case():
    pack = [f"Theme {number}" for number in range(12)]
    seen = [Theme(words.upper(), own=True) for words in pack[:6]]
    state = GAMES[DRESS].start(NAMES[:3], seed=1, themes=pack, seen_themes=seen)
    assert {theme.name for theme in state.deck.themes} == set(pack[6:])


@pytest.mark.parametrize("key", MODES)
def test_every_round_prefers_fresh_themes_and_every_state_can_be_saved(key):
    states = whole_game(key, 3, seed=1, seen_themes=EVERY[:20])
    for state in states:
        assert saves.loads(saves.dumps(state)) == state
    assert {theme for s in states if len(s.history) < 2 for theme in s.deck.themes} <= set(
        EVERY[20:]
    )


@pytest.mark.parametrize("key", MODES)
def test_with_nothing_seen_the_deal_is_as_it_always_was(key):
    unknown = [Theme("Gala", own=True), Theme("no-such-theme")]
    game = GAMES[key]
    assert game.start(NAMES[:3], seed=1, seen_themes=unknown) == game.start(NAMES[:3], seed=1)


@pytest.mark.parametrize("seen", ["pirate-captain", ["pirate-captain"], None, [Theme(7, own=True)]])
def test_anything_but_a_list_of_themes_is_refused(seen):
    with refused("bad_option", BadSetup):
        GAMES[DRESS].start(NAMES[:3], seed=1, seen_themes=seen)


def test_a_save_that_has_seen_no_such_card_is_refused():
    state = GAMES[DRESS].start(NAMES[:3], seed=1)
    with refused("impossible", BadSave):
        GAMES[DRESS].check(replace(state, deck=replace(state.deck, seen=("nope",))))
