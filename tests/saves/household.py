"""A store in which a family has left every kind of document, with its optional parts filled."""

from game.fashion.model import Model
from tests.fake_device import Tablet
from tests.web.link.room import Room
from tests.web.pages.challenges.attempts import RIGHT, walked
from tests.web.pages.lookbook.leafing import first_look, name_it
from tests.web.pages.records.filling import finish
from tests.web.pages.records.reading import merge, remove
from tests.web.pages.studio.dressing import in_the_wardrobe, wear
from tests.web.play.fashion.tapping import DRESS, QUICK, REQUEST, TEAM
from web.storage.models import keep_model, keep_studio_model
from web.storage.players import GUEST, roster_in
from web.storage.seats import Player
from web.storage.settings import change_settings

MIAS_MODEL = Model("peach", "locs", "ginger", build="broad")


def household():
    tablet = Room(linked=["Ada"]).tablet
    store = tablet.device.store
    _play_each_game(Tablet("", store, seed=1))
    _design_in_the_studio(Tablet("studio", store, seed=2))
    walked(RIGHT, store)
    _leave_forms_half_filled(store)
    merge(tablet, "Leon", "Leo")
    remove(tablet, "Visitor")
    change_settings(tablet.app.store, language="en", phones_address="https://example.org/")
    return store.texts


def _play_each_game(tablet):
    documents, ken = tablet.app.store, Player("Ken", language="ja")
    computer, guest = Player("Jade", "steady"), Player("Guest 1", person=GUEST)
    played = [finish(tablet, "trendy", ("Mia", "Leon", "Visitor", computer))]
    keep_model(documents, roster_in(documents).called("Mia").id, MIAS_MODEL)
    keep_studio_model(documents, MIAS_MODEL)
    played += [
        finish(tablet, DRESS, ("Mia", "Leo", ken, guest), scissors=True, **QUICK),
        finish(tablet, REQUEST, ("Mia", "Leo", computer), duel=True),
        finish(tablet, TEAM, ("Mia", "Leo", "Ken"), rounds=3),
    ]
    # Opening a game puts its outfits in the lookbook, and has Trendy's turns studied.
    for game_id, _ in played:
        tablet.app.open_address(f"game/{game_id}")
        tablet.device.pass_time(60_000)


def _design_in_the_studio(tablet):
    in_the_wardrobe(tablet, "Colours", "plain red")
    for place in range(5):
        wear(tablet, place)
    tablet.tap("Layers")
    tablet.tap("Behind")
    tablet.go_on()
    name_it(tablet, "Captain <Wow>")
    first_look(tablet).tap("Favourite")


def _leave_forms_half_filled(store):
    packs = Tablet("packs/new", store, seed=3)
    packs.choose_file("Gala\nCafé, late".encode(), "Ours.txt")
    packs.go_on()
    packs = Tablet("packs/new", store, seed=4)
    packs.choose_file(b"Theme,Notes\nSchool run,early\nRegatta,wet", "Unsaved.csv")
    setup = Tablet(f"setup/{TEAM}", store, seed=5)
    setup.type("Name of player 3", "Newcomer")
    for each in (packs, setup):
        each.app.hide()
