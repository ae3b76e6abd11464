"""Who is here, and the options that each kind of table starts with."""

import re
from random import Random

import pytest

from game import GAMES
from game.fashion.wardrobe import ACCESSORIES
from tests.fake_device import Tablet
from tests.web.pages.records.filling import finish
from tests.web.play.fashion.tapping import DRESS, REQUEST, TEAM
from tests.web.playing import play, step
from tests.web.setting_up import names_at
from tests.web.stored_game import StoredGame
from web.games.description import description_of
from web.storage.models import solo_player

MODES = (DRESS, REQUEST, TEAM)


def set_up(game, *taps, store=None):
    tablet = Tablet(f"setup/{game}", store, seed=1)
    for name in taps:
        tablet.tap(name)
    return tablet


def shapes_in(tablet):
    """How many shapes each designer may cut, once they are designing."""
    game = StoredGame(play(tablet, until="design"))
    brief = description_of(game.game).kind.brief
    return {len(brief(game.view({seat}), seat).shapes) for seat in game.view().designers}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("party", "people"), [("Just me", 1), ("Pass the tablet", 3)])
def test_three_taps_from_a_first_visit_start_any_game(game, party, people):
    tablet = Tablet()
    tablet.tap(next(c for c in tablet.controls("data-game") if c.attributes["data-game"] == game))
    tablet.tap(party)
    tablet.go_on()
    players = StoredGame(tablet).players
    assert (len(players), sum(not each.bot for each in players)) == (3, people)
    assert party != "Just me" or "curtain" not in tablet.screen


def test_changing_to_just_me_and_back_loses_nothing():
    tablet = set_up(DRESS, "Add a player", "Scissors")
    tablet.type("Name of player 2", "Leo")
    before = tablet.app.page.players, tablet.app.page.options
    tablet.tap("Just me")
    assert names_at(tablet) == ["Ruby", "Bobbin", "Taffeta"]
    tablet.tap("Pass the tablet")
    assert (tablet.app.page.players, tablet.app.page.options) == before


def test_someone_who_began_with_the_challenges_is_the_me_of_their_first_game():
    challenges = Tablet("challenges")
    challenges.type("Your name", "Mia")
    challenges.go_on()
    tablet = set_up(DRESS, store=challenges.device.store)
    assert names_at(tablet) == ["Mia", "Indigo", "Amber"]
    tablet.tap("Just me")
    tablet.go_on()
    assert StoredGame(tablet).players[0].person == solo_player(tablet.app.store).id


def test_after_a_game_alone_pass_the_tablet_brings_the_family_back():
    finish(home := Tablet(), DRESS, ("Mia", "Leo", "Dad", "Gran"))
    set_up(DRESS, "Just me", store=home.device.store).go_on()
    tablet = set_up(DRESS, store=home.device.store)
    assert names_at(tablet) == ["Mia", "Bobbin", "Taffeta"]
    tablet.tap("Pass the tablet")
    assert names_at(tablet) == ["Mia", "Leo", "Dad", "Gran"]
    assert not tablet.app.page.options.scissors


def test_on_our_phones_opens_the_phones_for_a_table_whose_ids_outlast_the_page():
    tablet = set_up(DRESS, "On our phones")
    assert "Open the Camera app" in tablet.text
    for game in (DRESS, "trendy"):
        again = Tablet(f"setup/{game}", tablet.device.store, seed=9)
        assert again.app.page.players == tablet.app.page.players


@pytest.mark.parametrize("game", MODES)
@pytest.mark.parametrize(
    ("taps", "shapes"),
    [
        ((), 0),
        (("Scissors",), 3),
        (("Just me",), 3),
        (("Just me", "Scissors"), 0),
        (("Just me", "Add a player"), 0),
        (("Scissors", "Just me", "Add a player"), 3),
        (("More choices", "Every shape"), len(ACCESSORIES)),
    ],
)
def test_people_play_by_the_book_and_scissors_deal_three_shapes(game, taps, shapes):
    tablet = set_up(game, *taps)
    assert ("as in the box" in tablet.text) == (shapes == 0)
    tablet.go_on()
    assert shapes_in(tablet) == {shapes}


def test_a_duel_is_not_said_to_be_in_the_box():
    assert "as in the box" not in set_up(REQUEST, "Duel").text


def test_a_stored_table_keeps_every_shape_and_its_turns_and_says_so():
    names = ("Mia", "Leo", "Dad")
    finish(home := Tablet(), TEAM, names, scissors=True, seating="in_turn")
    tablet = set_up(TEAM, "Add a player", store=home.device.store)
    assert "More choices Every shape" in tablet.text
    tablet.go_on()
    assert (shapes_in(tablet), StoredGame(tablet).options.seating) == ({14}, "in_turn")


@pytest.mark.parametrize(
    ("game", "seating"), [(DRESS, "in_turn"), (REQUEST, "side_by_side"), (TEAM, "side_by_side")]
)
def test_two_at_once_is_in_view_and_starts_on_where_neighbours_have_no_secrets(game, seating):
    tablet = set_up(game)
    assert ("Side by side" in tablet.text, tablet.app.page.options.seating) == (True, seating)
    tablet.tap("Just me")
    assert "Side by side" not in tablet.text


def said_in_a_quick_game(game, party):
    tablet, rng = set_up(game, party, "Quick game", "More choices"), Random(0)
    seen = {tablet.text}
    tablet.go_on()
    while tablet.screen != "results":
        seen.add(tablet.text)
        tablet.tap(next(c for c in tablet.controls() if "show_help" in c.attributes["data-do"]))
        seen.add(tablet.text)
        tablet.tap("Close")
        step(tablet, rng)
    return " ".join(seen)


@pytest.mark.parametrize("game", MODES)
def test_nobody_alone_is_told_to_fetch_pencils_keep_quiet_or_pitch(game):
    for_a_group = re.compile(
        "pencil|paper|no hints|quiet|no talking|don’t say|to yourself|talk it over, but"
        "|your pitch!|tell the editor|everyone can see|gather round|look away",
        re.IGNORECASE,
    )
    assert for_a_group.search(said_in_a_quick_game(game, "Pass the tablet"))
    assert for_a_group.findall(said_in_a_quick_game(game, "Just me")) == []
