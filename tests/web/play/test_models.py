"""Choosing a model, and remembering it for its player."""

from dataclasses import replace
from random import Random

import pytest

from game.fashion.model import CHOICES, Model, cast_for
from game.saves.codec import encode
from tests.conventions import english
from tests.fake_device import Tablet
from tests.web.playing import play
from tests.web.setting_up import plays_in, to_guest, wears
from tests.web.storage.family import play_on
from tests.web.stored_game import StoredGame
from web.plate.model import portrait
from web.play.models.button import model_button
from web.play.models.chooser import ModelChooser
from web.runtime.badges import USUAL_BADGES
from web.runtime.intents import do
from web.storage.backup import offer_backup
from web.storage.models import keep_model, model_of
from web.storage.players import Person, Roster, keep_roster, roster_in
from web.words.text import text

RED_HEAD = Model("peach", "locs", "ginger", build="broad")


def choosing(name="Mia", changed=lambda model: None):
    tablet = Tablet()
    chooser = ModelChooser(name, cast_for(0), changed)
    tablet.app.act(lambda: tablet.app.show_dialog(chooser))
    return tablet


def ticked(tablet):
    return [each.name for each in tablet.controls("checked")]


@pytest.mark.parametrize("feature", CHOICES)
def test_each_swatch_changes_its_feature_and_the_picture(feature):
    heard = []
    tablet = choosing(changed=heard.append)
    for option in CHOICES[feature]:
        name, wanted = (
            english(text(f"model.{feature}.{option}")),
            replace(cast_for(0), **{feature: option}),
        )
        tablet.tap(name)
        assert name in ticked(tablet)
        assert len(ticked(tablet)) == len(CHOICES)
        assert portrait(wanted, "whole") in tablet.device.dialog
        assert heard[-1] == wanted


def test_no_two_options_of_a_feature_look_the_same():
    for feature, options in CHOICES.items():
        pictures = {portrait(replace(Model(), **{feature: each}), "whole") for each in options}
        assert len(pictures) == len(options)


@pytest.mark.parametrize("swatch", ["Locs", "Pink hair"])
def test_choosing_hair_takes_a_headscarf_off(swatch):
    tablet = choosing()
    tablet.tap("Plum")
    tablet.tap("Sunglasses")
    assert "Plum" in ticked(tablet)
    tablet.tap(swatch)
    assert {swatch, "No headscarf"} <= set(ticked(tablet))


def with_players(*names, store=None):
    documents = (tablet := Tablet("settings", store)).app.store
    keep_roster(documents, Roster(tuple(map(Person, names, names, USUAL_BADGES))))
    return tablet, documents


def test_a_model_chosen_before_the_name_is_typed_follows_that_player_to_any_seat():
    tablet = Tablet("setup/design_team")
    wears(tablet, 1, "Locs")
    assert not tablet.app.store.names("players")
    tablet.type("Name of player 1", "Zoë: 2")
    tablet.go_on()
    play_on(tablet.app, StoredGame(tablet).id, Random(0), rounds=1)
    later = Tablet("setup/design_team", tablet.device.store, seed=1)
    later.type("Name of player 1", "Zoe: 2")
    later.type("Name of player 3", " ZOE\u0308:  2")
    later.go_on()
    models = StoredGame(later).options.models
    assert models[2] == replace(cast_for(0), hair="locs")
    assert models[0].hair != "locs"


def test_a_name_stays_text():
    name = '<b x="1">'
    assert name not in model_button(Model(), name, do(print))
    assert f"{name}’s model" in choosing(name).text
    assert "My model" in choosing("").text


def test_the_cast_stands_in_for_a_model_that_cannot_be_drawn():
    leo = roster_in(with_players("Mia", "Leo")[1]).called("Leo")
    for damaged in (encode(Model(hair="../body")), [1]):
        assert model_of(replace(leo, model=damaged)) == cast_for(1)


def test_a_backup_fills_in_only_the_players_who_have_no_model_here():
    (old, there), (new, here) = with_players("Mia", "Leo"), with_players("Mia", "Leo")
    for person in roster_in(there).people:
        keep_model(there, person.id, RED_HEAD)
    keep_model(here, roster_in(here).called("Mia").id, Model())
    offer_backup(there, old.app.device)
    new.choose_file(old.device.files[-1][1])
    new.device.pass_time(1000)
    assert list(map(model_of, roster_in(here).people)) == [Model(), RED_HEAD]


def test_a_newcomers_model_outlasts_a_reload_a_new_pack_and_a_change_of_seat():
    wears(tablet := Tablet("setup/design_team"), 2, "Locs")
    tablet = tablet.reloaded()
    tablet.tap("More choices")
    tablet.tap("Write your own themes")
    tablet.tap("Back")
    tablet.tap("Remove player 1")
    plays_in(tablet, 1, "fr")
    tablet.go_on()
    assert [each.hair == "locs" for each in StoredGame(tablet).options.models] == [True, False]
    play_on(tablet.app, StoredGame(tablet).id, Random(0), rounds=1)
    assert model_of(roster_in(tablet.app.store).called("Indigo")).hair == "locs"


def test_a_guest_keeps_their_model_for_a_rematch():
    tablet = Tablet("setup/editors_request")
    tablet.tap("Duel")
    to_guest(tablet, 2)
    wears(tablet, 2, "Locs")
    tablet.go_on()
    play(tablet).tap("Play again")
    assert StoredGame(tablet).options.models[1].hair == "locs"
