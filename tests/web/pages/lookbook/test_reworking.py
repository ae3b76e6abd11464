"""Names, reopening in the studio, the studio's own cloth and themes, and the filters."""

import re
from xml.etree import ElementTree

import pytest

from game.fashion import seen
from game.fashion.cloths import PLAINS
from game.fashion.themes import Theme
from tests.fake_device import Tablet
from tests.web.pages.lookbook.filling import filled, kept, opened
from tests.web.pages.lookbook.leafing import first_look, name_it
from tests.web.pages.records.filling import finish
from tests.web.pages.records.reading import merge, rename
from tests.web.pages.studio.dressing import in_the_wardrobe, wear, work_of
from tests.web.storage.backups import backup_of, restored
from web.storage.players import GUEST, roster_in
from web.storage.seats import Player

DAY = 24 * 60 * 60 * 1000


def finished(cards=1):
    tablet = Tablet("studio")
    for place in range(cards):
        wear(tablet, place)
    tablet.go_on()
    return tablet


def titles(page):
    return re.findall("<h3><bdi[^>]*>(.*?)</bdi>", page.device.page)


def designers(page):
    return set(re.findall('player-name"[^>]*>(.*?)<', page.device.page))


def test_an_outfit_goes_by_its_own_name_until_that_is_rubbed_out():
    tablet = finished()
    (theme,) = titles(opened(tablet))
    name_it(tablet, "  Captain   <Wow> ")
    assert titles(opened(tablet)) == ["Captain &lt;Wow&gt;"]
    name_it(first_look(tablet), "\u200b", "Rename")
    tablet.reloaded().go_on()
    assert titles(opened(tablet)) == [theme]


def test_a_name_that_is_too_long_says_so_and_cannot_be_saved():
    tablet = finished()
    tablet.tap("Give it a name")
    tablet.type("Name this outfit", "x" * 41)
    assert "up to 40 letters" in tablet.text
    assert not tablet.controls("data-primary")


def test_an_outfit_is_replaced_if_the_player_says_so_even_after_a_reload_and_days_later():
    tablet = finished()
    first_look(tablet).tap("Favourite")
    for place in (1, 2):
        tablet = tablet.reloaded()
        tablet.device.clock += place * DAY
        wear(tablet, place)
        tablet.go_on()
        tablet.tap("Replace it")
        assert "updated in your lookbook" in tablet.text
    assert [len(look.outfit.cards) for look in kept(tablet)] == [3]
    assert opened(tablet).device.page.count('aria-pressed="true"') == 2
    tablet.tap("New deal")
    wear(tablet, 0)
    tablet.go_on()
    assert len(kept(tablet)) == 2


def test_a_different_outfit_never_takes_the_place_the_name_or_the_heart_of_the_last():
    name_it(tablet := finished(), "Mine")
    first_look(tablet).tap("Favourite")
    (first,) = kept(tablet)
    wear(tablet := tablet.reloaded(), 1)
    tablet.go_on()
    assert kept(tablet) == [first]
    tablet.go_on()
    assert (kept(tablet)[0], kept(tablet)[1].name) == (first, "")
    assert opened(tablet).device.page.count('aria-pressed="true"') == 2


@pytest.mark.parametrize("is_a_games", [False, True])
def test_undoing_a_rework_adds_no_twin(is_a_games):
    page = first_look(filled(4) if is_a_games else finished(2))
    page.device.clock += DAY
    page.tap("Open in the studio")
    in_the_wardrobe(page, "Swap ", "cobweb")
    for _ in range(2 - is_a_games):
        page.go_on()
    both = kept(page)
    for label in ("Keep designing", "Undo", "Done"):
        page.tap(label)
    assert (page.screen, kept(page)) == ("studio-finished", both)
    assert len(both) == (5 if is_a_games else 2)


def test_a_reopened_outfit_is_updated_and_back_leads_to_the_lookbook():
    tablet = finished(2)
    name_it(tablet, "Mine")
    tablet.tap("New deal")
    page = first_look(tablet)
    page.tap("Open in the studio")
    assert (page.device.address, work_of(page).look) == ("studio", kept(page)[0])
    wear(page, 4)
    page.go_on()
    page.tap("Replace it")
    assert [(look.name, len(look.outfit.cards)) for look in kept(page)] == [("Mine", 3)]
    page.tap("Back")
    page.tap("Back")
    assert page.screen == "lookbook"


def test_a_games_outfit_stays_as_it_was_played_and_its_reworking_is_kept_once():
    tablet = filled(4)
    before, page = kept(tablet), first_look(tablet)
    page.tap("Open in the studio")
    page.go_on()
    assert kept(page) == before
    for hair in ("Locs", "Afro"):
        for label in ("Keep designing", "My model", "My model", hair, "Close", "Done"):
            page.tap(label)
    page.tap("Replace it")
    reworked, *rest = kept(page)
    assert (rest, reworked.outfit.cards) == (before, before[0].outfit.cards)
    assert reworked.outfit.model.hair == "afro"


def test_reopening_asks_before_it_throws_unfinished_work_away():
    tablet = filled(4)
    wear(studio := Tablet("studio", tablet.device.store), 0)
    unfinished, page = work_of(studio), first_look(tablet)
    page.tap("Open in the studio")
    assert work_of(page) == unfinished
    page.go_on()
    assert work_of(page).outfit == kept(page)[0].outfit


def test_naming_an_outfit_makes_no_double_of_it_in_an_older_backup():
    backup = backup_of(tablet := filled(4))
    name_it(first_look(tablet), "Mine")
    assert [look.name for look in kept(restored(backup, tablet.device.store))] == [
        "Mine",
        "",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("rail", "cloth", "card"),
    [("Patterns", "cobweb", "cobweb"), ("Colours", "plain red", "plain-red")],
)
def test_one_cloth_can_fill_the_hand_and_be_worn_five_times(rail, cloth, card):
    tablet = Tablet("studio")
    in_the_wardrobe(tablet, rail, *[cloth] * 6)
    for place in range(5):
        wear(tablet, place)
    tablet.go_on()
    (look,) = kept(restored(backup_of(tablet)))
    assert set(seen(look.outfit)) == {card, *(f"{card}--{n}" for n in range(2, 6))}
    for label in ("Save a picture", "Drawing (SVG)", "Save or share"):
        tablet.tap(label)
    svg = tablet.device.files[-1][1].decode()
    ids = [each.get("id") for each in ElementTree.fromstring(svg).iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"url\(#(.*?)\)", svg)) <= set(ids)
    assert (PLAINS["plain-red"] in svg) == (rail == "Colours")


def test_the_studio_offers_a_pack_of_the_players_own_and_deals_from_it():
    tablet = Tablet("packs")
    tablet.tap("New pack")
    tablet.choose_file(b"Gala\nSchool run", "Ours.txt")
    tablet.go_on()
    (pack,) = tablet.app.store.names("pack")
    tablet = Tablet("studio", tablet.device.store)
    tablet.tap("Wardrobe")
    tablet.tap("Themes")
    tablet.app.send(tablet.controls("data-input")[0].attributes["data-input"], pack)
    tablet.tap("School run")
    tablet.tap("Ready")
    wear(tablet, 0)
    tablet.go_on()
    assert kept(tablet)[0].theme == Theme("School run", own=True)
    tablet.tap("New deal")
    assert work_of(tablet).theme in ("Gala", "School run")


def test_old_outfits_follow_their_players_and_can_be_filtered_by_player_and_by_game():
    tablet = filled(24)
    rename(tablet, "Ada", "Adele")
    merge(tablet, "Bo", "Adele")
    page = opened(tablet)
    page.type("Whose outfits", roster_in(page.app.store).called("Adele").id)
    assert (designers(page), len(titles(page))) == ({"Adele"}, 12)
    page.type("From which game", "editors_request")
    assert len(titles(page)) == 6
    assert "Delete the line-up" not in page.device.page
    page.type("From which game", "studio")
    page.tap("See all the outfits")
    assert designers(page) == {"Adele", "Mia", "Sam"}


def test_a_guests_outfits_are_not_those_of_the_player_with_that_name():
    finish(tablet := Tablet(), "trendy", ("Mia", "Leo"))
    finish(tablet, "design_team", ("Leo", Player("Mia", person=GUEST)))
    tablet.tap("Last game")
    for name, shown in (("Mia", set()), ("Leo", {"Leo"})):
        page = opened(tablet)
        page.type("Whose outfits", roster_in(page.app.store).called(name).id)
        assert designers(page) == shown


def test_a_line_up_is_exported_in_the_order_shown():
    tablet = finished()
    for name in ("First", "Second", "Third"):
        name_it(tablet, name)
        tablet.tap("New deal")
        wear(tablet, 0)
        tablet.go_on()
    page = opened(tablet)
    shown = titles(page)[1:]
    for label in ("Save the line-up", "Drawing (SVG)", "Save or share"):
        page.tap(label)
    assert re.findall("First|Second|Third", page.device.files[-1][1].decode()) == shown
    assert shown == ["Third", "Second", "First"]
