"""Who is in each seat: ids, typed names, known players, guests and computers."""

import pytest

from game import GAMES
from game.fashion.bots.characters import CHARACTERS
from tests.fake_device import Tablet
from tests.web.pages.records.filling import finish
from tests.web.setting_up import names_at, open_seat, plays_in, to_computer, to_guest, wears
from tests.web.stored_game import StoredGame
from web.runtime.badges import USUAL_BADGES
from web.storage.models import model_of
from web.storage.players import Person, Roster, keep_roster, roster_in

DRESS = "dress_for_the_occasion"


def after_a_game(*names, game=DRESS):
    finish(tablet := Tablet(), game, names)
    tablet.app.open_address(f"setup/{game}")
    return tablet


def ids_at(tablet):
    return [each.person for each in tablet.app.page.players]


def known(tablet, name):
    return roster_in(tablet.app.store).called(name)


@pytest.mark.parametrize("game", GAMES)
def test_each_person_has_an_id_of_their_own_from_set_up_into_the_game(game):
    tablet = Tablet(f"setup/{game}")
    tablet.tap("Add a player")
    to_guest(tablet, 2)
    to_guest(tablet, 3)
    ids = ids_at(tablet)
    assert len(set(ids) - {""}) == 4
    assert ids_at(tablet.reloaded()) == ids
    tablet.go_on()
    assert [each.person for each in StoredGame(tablet).players] == ids


def test_typing_over_a_player_makes_one_new_person_who_is_nobody_known_along_the_way():
    tablet = after_a_game("Mia", "Leo", "Dad", "Al")
    tablet.tap("Remove player 4")
    seen = set()
    for typed in ("Mi", "", "A", "Al", "Ali", "Alice"):
        tablet.type("Name of player 1", typed)
        seen.add(ids_at(tablet)[0])
    (alice,) = seen
    assert not roster_in(tablet.app.store).known_as(alice)
    tablet.go_on()
    assert StoredGame(tablet).players[0].person == alice


def test_typing_over_someone_from_an_unplayed_game_makes_another_person():
    (tablet := Tablet("setup/trendy")).type("Name of player 1", "Mia")
    tablet.go_on()
    mia = StoredGame(tablet).players[0].person
    tablet.app.open_address("setup/trendy")
    assert ids_at(tablet)[0] == mia
    tablet.type("Name of player 1", "Zoe")
    assert ids_at(tablet)[0] != mia


def test_a_name_typed_exactly_is_that_player_at_start():
    tablet = after_a_game("Mia", "Leo", "Dad", "Gran")
    tablet.tap("Remove player 4")
    tablet.type("Name of player 1", " GRAN")
    tablet.go_on()
    first = StoredGame(tablet).players[0]
    assert (first.name, first.person) == ("Gran", known(tablet, "Gran").id)


@pytest.mark.parametrize(
    ("name", "typed"), [("İpek", "ipek"), ("أحمد", "احمد"), ("D'Arcy", "D’Arcy")]
)
@pytest.mark.parametrize("accepts", [True, False])
def test_a_nearly_known_name_offers_that_player(name, typed, accepts):
    tablet = after_a_game("Mia", "Leo", "Dad", name)
    tablet.tap("Remove player 4")
    tablet.type("Name of player 1", typed)
    assert "Is this" in tablet.text
    assert name in tablet.device.spoken[-1]
    if accepts:
        tablet.tap("Is this")
        assert "Is this" not in tablet.text
    tablet.go_on()
    first = StoredGame(tablet).players[0]
    assert (first.person == known(tablet, name).id) == accepts
    assert first.name == (name if accepts else typed)


def test_two_known_players_with_nearly_one_name_can_still_sit_together():
    people = tuple(map(Person, "ab", ("İpek", "ipek"), USUAL_BADGES))
    keep_roster((home := Tablet()).app.store, Roster(people))
    tablet = Tablet("setup/trendy", home.device.store)
    tablet.type("Name of player 1", "ipek")
    tablet.tap("Seat İpek")
    tablet.go_on()
    assert [each.person for each in StoredGame(tablet).players[:2]] == ["b", "a"]


def test_what_is_chosen_before_a_new_name_goes_with_the_newcomer_and_not_the_earlier_player():
    tablet = after_a_game("Mia", "Leo", "Dad")
    mia = known(tablet, "Mia")
    wears(tablet, 1, "Locs")
    plays_in(tablet, 1, "fr")
    tablet = tablet.reloaded()
    tablet.type("Name of player 1", "Zoe")
    tablet.go_on()
    game = StoredGame(tablet)
    assert (game.options.models[0].hair, game.players[0].language) == ("locs", "fr")
    assert known(tablet, "Mia") == mia


def test_a_known_player_takes_their_seats_choices_at_start_and_a_newcomer_inherits_none():
    tablet = after_a_game("Mia", "Leo", "Dad")
    wears(tablet, 1, "Locs")
    plays_in(tablet, 1, "fr")
    tablet.go_on()
    assert (model_of(known(tablet, "Mia")).hair, known(tablet, "Mia").language) == ("locs", "fr")
    tablet.app.open_address(f"setup/{DRESS}")
    tablet.type("Name of player 1", "Zoe")
    tablet.go_on()
    game = StoredGame(tablet)
    assert (game.options.models[0].hair != "locs", game.players[0].language) == (True, "")


def test_a_player_can_go_back_to_the_devices_language():
    plays_in(tablet := after_a_game("Mia", "Leo", "Dad"), 2, "fr")
    tablet.go_on()
    tablet.app.open_address(f"setup/{DRESS}")
    plays_in(tablet, 2, "device")
    tablet.go_on()
    assert known(tablet, "Leo").language == StoredGame(tablet).players[1].language == ""


def test_a_seat_is_chosen_by_face_and_whoever_sat_there_is_unchanged():
    tablet = after_a_game("Mia", "Leo", "Dad", "Gran")
    before = roster_in(tablet.app.store)
    tablet.tap("Remove player 4")
    wears(tablet, 1, "Locs")
    open_seat(tablet, 1).tap("Seat Gran")
    assert names_at(tablet) == ["Gran", "Leo", "Dad"]
    tablet.go_on()
    assert roster_in(tablet.app.store) == before


def test_a_default_name_is_never_a_known_players():
    tablet = after_a_game("Ruby", "Indigo", "Amber", "Jade", "Violet", "Teal")
    tablet.tap("Remove player 6")
    tablet.tap("Add a player")
    assert names_at(tablet)[5] == "Teal 2"


def test_half_an_emoji_is_left_out_of_a_name():
    (tablet := Tablet("setup/trendy")).type("Name of player 1", "Zo\ud83ee")
    assert names_at(tablet.reloaded())[0] == "Zoe"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("person", "label"), [("Mia", "Tweedy"), ("Tweedy", "Tweedy 2")])
def test_a_computer_is_a_character_whatever_the_people_are_called(game, person, label):
    (tablet := Tablet(f"setup/{game}")).type("Name of player 1", person)
    to_computer(tablet, 2, "expert")
    open_seat(tablet, 3).tap("Tweedy")
    tablet.tap("Add a computer")
    tablet.go_on()
    stored = StoredGame(tablet)
    assert stored.names == (person, "Bobbin", label, "Taffeta")
    assert [each.character for each in stored.players] == ["", "bobbin", "tweedy", "taffeta"]
    if game != "trendy":
        assert stored.options.models[2] == CHARACTERS[2].model
