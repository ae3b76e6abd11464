"""A way to every page and dialog, on a tablet that a family has used."""

from functools import cache
from unittest.mock import patch

from game.fashion.challenges import challenges
from tests.fake_device import FakeBrowser, FakeStore, Tablet
from tests.fake_link import FakeWifi
from tests.game.fashion.theme_pack.workbooks import workbook
from tests.web.link.by_code import designing, phone_for, wear
from tests.web.link.room import Room
from tests.web.pages.records.filling import FAMILY, with_records
from tests.web.pages.records.reading import page_of
from tests.web.play.fashion.tapping import DRESS, intent_of, on_to, seated
from tests.web.playing import play, started
from tests.web.storage.backups import backup_of
from web.storage.lookbook.book import Lookbook
from web.storage.packs import Pack, save_pack
from web.storage.players import roster_in
from web.storage.settings import change_settings
from web.storage.stars import Best, keep_best

DAMAGED = "00000000dead"


@cache
def _used():
    """Records, outfits, a pack, stars, a game in progress and one that is damaged."""
    tablet = with_records(20, whole=4)
    documents = tablet.app.store
    for game_id in documents.names("game"):
        tablet.app.open_address(f"game/{game_id}")
    assert Lookbook(documents).count() > 24
    save_pack(documents, "0123456789ab", Pack("Ours", ("Gala", "家族旅行")))
    solo = roster_in(documents).people[0].id
    change_settings(documents, solo_player=solo)
    keep_best(documents, solo, next(iter(challenges())), Best(2))
    seated(DRESS, names=FAMILY, tablet=tablet)
    documents.write("game", DAMAGED, "{")
    return tablet.device.store.texts, backup_of(tablet)


def used_store():
    (store := FakeStore()).texts = dict(_used()[0])
    return store


def backup():
    return _used()[1]


def workbook_of_two():
    return workbook(A=[["Gala"]], B=[["Zoo"]])


def tapped(tablet, *names):
    """By a control's name, or else its intent's."""
    for name in names:
        tablet.tap(next((c for c in tablet.controls() if intent_of(c) == name), name))
    return tablet


def at(address, *names):
    return tapped(Tablet(address, used_store(), seed=3, wifi=FakeWifi(20)), *names)


def _results(game):
    return at("records", game)


def _finished_outfit():
    wear(tablet := at("studio"), 0)
    tablet.go_on()
    return tablet


def _full_lookbook():
    with patch.object(Lookbook, "room", return_value=0):
        return _finished_outfit()


def _question():
    (tablet := at("packs/new")).choose_file(b"Paris, France\nRome, Italy", "Places.txt")
    tablet.go_on()
    return tablet


def _sheets():
    (tablet := at("packs/new")).choose_file(workbook_of_two(), "Party.xlsx")
    return tablet


def _elsewhere():
    older = (browser := FakeBrowser(used_store())).open("studio")
    browser.open()
    return older


def _reworked_outfit():
    wear(tablet := tapped(_finished_outfit(), "carry_on"), 1)
    tablet.go_on()
    return tablet


def _in_safari():
    (tablet := at("")).device.is_safari = True
    tablet.app.act()
    return tapped(tablet, "How to keep them")


def _take_back_dialog():
    wear(tablet := designing(DRESS), 0)
    tablet.go_on()
    return tapped(tablet, "Not done yet?")


def _address_form():
    tablet = at("phones")
    tablet.device.site = "http://localhost:8000/"
    tablet.app.act()
    return tapped(tablet, "Set the address")


def _choosing_a_name():
    room = Room()
    room.show(room.scan("Ada", room.open_lobby()))
    return room.phones["Ada"]


def _theme_list():
    tablet = at("", "Continue")
    tablet.install_voices("en-GB")
    return tapped(tablet, "read_themes")


def _own_outfits():
    room = Room(linked=["Ada"])
    room.shorten()
    return tapped(room.start().play_out().phones["Ada"], "My outfits")


PLACES = {
    "HomePage": lambda: at(""),
    "_Installing": lambda: at("", "explain_installing"),
    "LanguageChooser": lambda: at("", "Language"),
    "_UnfinishedList": lambda: tapped(
        Tablet("", started(DRESS, used_store(), 4).device.store), "show_all"
    ),
    "Confirm": lambda: at("", "abandon"),
    "UnreadablePage": lambda: at(f"game/{DAMAGED}"),
    "OtherTabPage": _elsewhere,
    "KeepingItSafe": _in_safari,
    "KeepOrReplace": _reworked_outfit,
    "WhoIsDesigning": lambda: at("studio", "choose_model"),
    "SettingsPage": lambda: at("settings"),
    "RecordsPage": lambda: at("records"),
    "PlayerEditor": lambda: tapped(page_of(at(""), "Leo"), "Edit"),
    "_Doubles": lambda: tapped(page_of(at(""), "Leo"), "Edit", "Merge"),
    "LookbookPage": lambda: at("lookbook"),
    "Naming": lambda: at("lookbook", "open_look", "ask_for_name"),
    "Gallery": lambda: tapped(play(started("editors_request")), "show_gallery"),
    "ExportDialog": lambda: at("", "Last game", "share"),
    "LookbookFull": _full_lookbook,
    "StudioPage": _finished_outfit,
    "Wardrobe": lambda: at("studio", "Wardrobe"),
    "ModelChooser": lambda: at(f"setup/{DRESS}", "open_seat", "choose_model"),
    "SeatDialog": lambda: at("setup/trendy", "open_seat"),
    "PacksPage": lambda: at("packs"),
    "PackEditor": lambda: at("packs", "Edit"),
    "_WhichSheets": _sheets,
    "QuestionDialog": _question,
    "ChallengesPage": lambda: at("challenges"),
    "AttemptPage": lambda: at("challenges", "Play number"),
    "PastDaysPage": lambda: at("challenges", "Earlier days"),
    "SetupPage": lambda: at("setup/editors_request"),
    "RulesDialog": lambda: at("setup/trendy", "How to play"),
    "LessonPage": lambda: at(f"setup/{DRESS}", "How to play", "Learn it"),
    "PicturedPage": lambda: at("lesson/design_team"),
    "TrendyPage": lambda: _results("Trendy"),
    "FashionPage": lambda: _results("Dress for the Occasion"),
    "_GameMenu": lambda: at("", "Continue", "Menu"),
    "_Help": lambda: at("", "Continue", "show_help"),
    "ScoresSoFar": lambda: tapped(started("trendy", used_store(), 3), "Menu", "show_scores"),
    "AllThemes": lambda: tapped(on_to(at("", "Continue"), "design"), "show_themes"),
    "ThemeList": _theme_list,
    "TakeBackDialog": _take_back_dialog,
    "AddressForm": _address_form,
    "CodePage": lambda: phone_for(designing(DRESS), "Ada"),
    "HomeWithLobby": lambda: at("phones", "Close"),
    "LobbyDialog": lambda: at("setup/trendy", "show_phones"),
    "LinkedPhonePage": _choosing_a_name,
    "MyOutfits": _own_outfits,
}
