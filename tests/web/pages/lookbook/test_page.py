import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from game.fashion.themes import Theme
from tests.conventions import english
from tests.fake_device import Tablet
from tests.web.pages.lookbook.filling import MODES, filled, keep_round, kept, opened, some_round
from web.pages.lookbook.words import file_stem, look_name, result_words
from web.plate.describe import describe_outfit
from web.runtime.intents import Key
from web.storage.looks import Guessed, Judged, Matched

LOOK = some_round(random.Random(1))[0]
TRICKY = "<img src=x onerror=alert(1)> \"&' {name}"


def plates(tablet):
    return [each for each in tablet.controls() if "open_look" in each.attributes["data-do"]]


def names_shown(tablet):
    return [plate.name for plate in plates(tablet)]


def exported(tablet, kind):
    tablet.device.pass_time(0)
    tablet.tap(kind)
    tablet.tap("Save or share")
    return tablet.device.files[-1]


def test_an_empty_lookbook_leads_to_the_studio():
    [onward] = Tablet("lookbook").controls("data-primary")
    assert onward.attributes["data-do"] == '["Go","studio"]'


def test_the_pages_hold_every_outfit_once_with_the_newest_game_first():
    tablet = opened(filled(52))
    spread = tablet.text.partition("The studio")[2]
    assert spread.index("Editor’s Request") < spread.index("Dress for the Occasion")
    seen = names_shown(tablet)
    for _ in range(4):
        tablet.tap("Older outfits")
        seen += names_shown(tablet)
    assert seen == [english(look_name(look)) for look in kept(tablet)]
    assert "Older outfits" not in [each.name for each in tablet.controls()]


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (Guessed(0, 3), "Nobody guessed it"),
        (Guessed(2, 3), "Guessed by 2 of 3"),
        (Judged(won=True), "Won the token"),
        (Judged(won=False), "Walked the runway"),
        (Matched(right=True), "The Police matched it"),
        (Matched(right=False), "The Police missed it"),
    ],
)
def test_a_result_is_put_into_words(result, words):
    assert english(result_words(replace(LOOK, result=result))) == words


def test_favourites_come_from_every_page_and_last():
    tablet = opened(filled(100))
    chosen = []
    for page in ("Page 1 of 9", "Page 9 of 9"):
        tablet.tap(page)
        chosen.append(names_shown(tablet)[0])
        tablet.tap("Favourite:")
    tablet = tablet.reloaded()
    tablet.tap("Favourites")
    assert names_shown(tablet) == chosen


def test_an_outfit_that_loses_its_heart_stays_until_the_filter_is_chosen_again():
    tablet = opened(filled(4))
    for name in ("Favourite:", "Favourites", "Favourite:"):
        tablet.tap(name)
    assert len(plates(tablet)) == 1
    tablet.tap("Favourites")
    assert "Nothing has won your heart yet" in tablet.text


def test_the_close_up_steps_across_pages_and_goes_back_to_where_it_ended():
    tablet = opened(filled(40))
    looks = kept(tablet)
    tablet.tap(plates(tablet)[11])
    assert english(describe_outfit(looks[11].outfit)) in tablet.text
    tablet.tap("Next outfit")
    tablet.app.press(Key("ArrowRight"))
    assert "14 of 40" in tablet.text
    assert english(describe_outfit(looks[13].outfit)) in tablet.device.spoken[-1]
    tablet.app.open_address("")
    assert names_shown(tablet)[1] == english(look_name(looks[13]))
    assert tablet.device.focused == "#" + plates(tablet)[1].attributes["id"]


def test_deleting_an_outfit_asks_first_and_then_shows_the_next():
    tablet = opened(filled(2))
    first, second = kept(tablet)
    tablet.tap(plates(tablet)[0])
    tablet.tap("Delete")
    tablet.tap("Cancel")
    assert kept(tablet) == [first, second]
    tablet.tap("Delete")
    tablet.go_on()
    assert kept(tablet) == [second]
    assert "1 of 1" in tablet.text
    tablet.tap("Delete")
    tablet.go_on()
    assert "These pages are waiting for you" in tablet.text


def test_deleting_a_line_up_warns_of_its_favourites_and_leaves_the_other_games():
    tablet = opened(filled(16))
    others = kept(tablet)[4:]
    tablet.tap("Favourite:")
    tablet.tap("Delete the line-up")
    assert "Delete these 4 outfits?" in tablet.text
    assert "one of your favourites" in tablet.text
    tablet.go_on()
    assert kept(tablet) == others


def test_back_from_the_studio_and_a_reload_find_the_same_page_and_filter():
    tablet = opened(filled(120))
    tablet.type("Whose outfits", "bo")
    tablet.tap("Page 2 of 3")
    shown = names_shown(tablet)
    tablet.tap(plates(tablet)[3])
    tablet.tap("Open in the studio")
    tablet.tap("Back")
    assert names_shown(tablet) == names_shown(tablet.reloaded()) == shown
    assert all("by Bo" in name for name in shown)


@pytest.mark.parametrize("rest", ["page-999", "page-0", "page-²", "no/such/thing", ""])
def test_any_address_opens_some_page(rest):
    assert plates(Tablet(f"lookbook/{rest}", filled(16).device.store))


def test_a_line_up_has_the_whole_game_even_if_the_page_ends_within_it():
    tablet = opened(filled(16))
    tablet.tap("Save the line-up: Dress for the Occasion")
    name, svg = exported(tablet, "SVG")
    assert name == "haute-seat-dress-for-the-occasion.svg"
    assert svg.count(b'class="plate"') == 12


def test_the_file_is_made_first_and_offered_only_on_a_tap_of_its_own():
    tablet = opened(filled(4))
    tablet.tap("Save the line-up")
    assert not tablet.controls("data-primary")
    tablet.device.pass_time(0)
    assert tablet.device.files == []
    tablet.go_on()
    assert tablet.device.files[0][0].endswith(".png")


def test_a_png_that_fails_gets_a_message_a_retry_and_the_svg():
    tablet = opened(filled(4))
    tablet.device.make_png = lambda svg, width, height, done: done(None)
    tablet.tap("Save the line-up")
    assert "couldn’t make the picture" in tablet.text
    assert exported(tablet, "SVG")[1].startswith(b"<svg")
    del tablet.device.make_png
    tablet.tap("PNG")
    tablet.tap("Try again")
    assert exported(tablet, "PNG")[1].startswith(b"PNG")


def test_players_words_stay_text_on_the_page_in_the_svg_and_in_the_file_name():
    tablet = Tablet()
    look = replace(LOOK, theme=Theme(TRICKY, own=True), designer="../<b>\"&'")
    keep_round(tablet.app, "game", MODES[0], 0, [look])
    tablet = opened(tablet)
    for control in (TRICKY, "Save a picture"):
        assert TRICKY in tablet.text
        assert "<img src=x" not in tablet.device.page
        assert "<b>" not in tablet.device.page
        tablet.tap(control)
    name, svg = exported(tablet, "SVG")
    assert name == "haute-seat-img-src-x-onerror-alert-1-name-b.svg"
    lines = ElementTree.fromstring(svg).findall(".//{*}text")
    assert f"{TRICKY} by {look.designer}" in " ".join(line.text for line in lines)


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Editor’s Request", "haute-seat-editors-request"),
        ("Zoë 语", "haute-seat-zoë-语"),
        ("प्रिया", "haute-seat-प्रिया"),
        ("?/\\:*\u202e", "haute-seat"),
        ("语" * 80, "haute-seat-" + "语" * 49),
    ],
)
def test_a_file_name_suits_every_device(title, stem):
    assert file_stem(title) == stem
