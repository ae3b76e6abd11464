"""The page shows what it understood of a list, and the player has the last word."""

import ast
import json
from pathlib import Path

import pytest

from game.fashion import theme_pack
from game.fashion.theme_pack.pieces import FAULTS
from tests.fake_device import FakeStore, Tablet
from tests.game.fashion.theme_pack.workbooks import workbook
from tests.web.pages.packs.stored import own_packs, with_pack
from web.storage.packs import PACKS, Pack
from web.words.text import has_text


def write(tablet, words, field=1):
    tablet.app.send(tablet.controls("data-input")[field].attributes["data-input"], words)
    tablet.device.pass_time(1000)
    return tablet


def new_list(words, store=None):
    return write(Tablet("packs/new", store), words)


def saved_themes(tablet):
    tablet.go_on()
    (themes,) = own_packs(tablet).values()
    return themes


def test_a_line_that_was_left_out_comes_back_at_a_tap_and_a_theme_goes():
    tablet = new_list("Warning:\nGala\nZoo\nSki")
    assert '<s dir="auto" translate="no">Warning:</s>' in tablet.device.page
    for name in ("Warning: heading", "Zoo", "Ski", "Ski left out"):
        tablet.tap(name)
    assert "3 themes, 1 left out" in tablet.text
    assert saved_themes(tablet) == ("Warning:", "Gala", "Ski")


def test_a_long_line_is_marked_in_its_place_and_its_start_can_be_kept_and_dropped_again():
    tablet = new_list("Gala\n" + "Dance " * 20 + "\nZoo")
    assert "Line 2 has 119 characters" in tablet.text
    assert "2 themes, 1 left out" in tablet.text
    tablet.tap("Line 2 has")
    tablet.tap("Dance Dance")
    tablet.tap("left out")
    assert saved_themes(tablet) == ("Gala", " ".join(["Dance"] * 13), "Zoo")


def test_a_bad_line_far_down_shows_at_once_and_the_rest_on_request():
    tablet = new_list("".join(f"Look {n}.\n" for n in range(300)) + '"Zoo')
    assert "Line 301 has a quotation mark" in tablet.text
    assert ">Look 299.<" not in tablet.device.page
    tablet.tap("Show more (200 to go)")
    tablet.tap("Show more (100 to go)")
    assert ">Look 299.<" in tablet.device.page


@pytest.mark.parametrize(
    ("words", "taps", "themes"),
    [
        ("No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf", ["“Right”"], ("Zoo", "Surf")),
        ("No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf", ["Column 3"], ("Gala", "Zoo", "Ski", "Surf")),
        ("Theme,Notes\nGala,Zoo\nSki,Polo", ["Column 2", "Column 1"], ("Zoo", "Polo")),
        ("Theme,Notes\nGala,Zoo\nSki,Polo", ["Polo"], ("Gala", "Ski", "Polo")),
        ("Gala,1\nSki,2", ["A list", "One theme"], ("Gala,1", "Ski,2")),
        ("Gala, Zoo\nSki, Polo", ["Several themes"], ("Gala", "Zoo", "Ski", "Polo")),
        ("Gala, Zoo\nSki, Polo", ["row of a table", "Column 2 Zoo"], ("Zoo", "Polo")),
        ("Ready, Steady, Go", ["Are part of a theme"], ("Ready, Steady, Go",)),
        ('["Gala"\nZoo', ["plain text"], ('["Gala"', "Zoo")),
    ],
)
def test_the_player_settles_columns_and_commas_and_is_not_asked_again(words, taps, themes):
    tablet = new_list(words)
    for name in taps:
        tablet.tap(name)
    assert saved_themes(tablet.reloaded()) == themes


def test_a_table_is_shown_whole_with_its_chosen_column_marked_and_a_reason_for_each_other():
    tablet = new_list("1\tset0\tGala\tMum\n2\tset1\tZoo\tMum")
    heads = {e.name: e.attributes["aria-pressed"] for e in tablet.controls() if "Column" in e.name}
    assert heads == {
        "Column 1 left out: not words": "false",
        "Column 2 left out: codes": "false",
        "Column 3 themes": "true",
        "Column 4 left out: repeats": "false",
    }
    assert tablet.device.page.count("<td") == 8
    assert "2 themes, 6 left out" in tablet.text


def test_every_cell_of_a_large_table_can_be_brought_into_sight():
    rows = [[f"Cell {row} {column}" for column in range(30)] for row in range(50)]
    tablet = new_list("\n".join(map("\t".join, [["Theme", *["Notes"] * 29], *rows])))
    assert ">Cell 49 29<" not in tablet.device.page
    while "Show more" in tablet.text:
        tablet.tap("Show more")
    assert all(f">{cell}<" in tablet.device.page for row in rows for cell in row)


def test_save_asks_what_is_still_in_doubt_with_the_likeliest_answer_first():
    tablet = new_list("Theme,Wording\nset0,Gala\nset0,Zoo\nset1,Ski")
    tablet.go_on()
    assert "Which column holds the themes?" in tablet.device.dialog
    assert own_packs(tablet) == {}
    assert tablet.controls("data-primary")[0].name.startswith("The column “")
    assert saved_themes(tablet) == ("Gala", "Zoo", "Ski")


def test_a_list_that_is_pasted_over_another_is_asked_about_afresh():
    tablet = new_list("No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf")
    tablet.tap("“Right”")
    assert "Which column" not in write(tablet, "No.,Left,Right\n1,Gala,Zoo\n2,Ski,Surf\n3,A,B").text
    assert "Which column" in write(tablet, "Kids\tAdults\tId\nPolo\tOpera\tx1\nProm\tGolf\tx2").text


@pytest.mark.parametrize(
    ("column", "themes"),
    [(1, ("Zoo",)), (-2, ("Gala", "Zoo", "Ski")), (-1, ("Gala Zoo", "Ski Polo"))],
)
def test_a_draft_that_was_stored_with_one_column_keeps_its_choices(column, themes):
    choices = {"column": column, "commas_divide": False, "wanted": [], "unwanted": ["Polo"]}
    listed = {"text": "Gala\tZoo\nSki\tPolo", "file_name": "a.txt", "is_western": True}
    body = {"name": "", "lists": [listed | {"choices": choices | {"settled": []}}]}
    draft = {"app": "haute-seat", "format": 2, "kind": "unfinished", "body": body}
    (store := FakeStore()).texts = {"haute-seat:unfinished:pack-new": json.dumps(draft)}
    assert saved_themes(Tablet("packs/new", store)) == themes


def test_a_paste_that_is_too_large_is_not_stored_and_the_list_stays_as_it_was():
    tablet = write(new_list("Gala"), "Gala\n" + "Zoo\n" * 250_000)
    assert "more than 1 MB of text" in tablet.text
    assert len(tablet.device.page) < 100_000
    assert sum(map(len, tablet.reloaded().device.store.texts.values())) < 1000
    assert "more than 1 MB" not in write(tablet, "Gala\nSki").text
    assert saved_themes(tablet) == ("Gala", "Ski")


@pytest.mark.parametrize("words", ["Gala \ud83c\nZoo", '["Gala \\ud83c", "Zoo"]'])
def test_half_an_emoji_reaches_neither_the_draft_nor_the_pack(words):
    tablet = write(new_list(words), "Ours \ud83c", field=0)
    tablet.tap("Line 1 has a letter or emoji that is broken")
    tablet = tablet.reloaded()
    tablet.go_on()
    assert own_packs(tablet) == {"Ours": ("Gala", "Zoo")}


@pytest.mark.parametrize("added", ["\nParty themes\nSki", "Theme,Notes\nSki,x", '["Ski"]'])
def test_what_is_added_to_a_saved_pack_leaves_its_themes_alone(added):
    themes = ("Theme", "1. Gala", "a, b, c, d", "Zoo:")
    tablet = Tablet()
    tablet.app.store.put(PACKS, Pack("Ours", themes), "0123456789ab")
    tablet.app.open_address("packs/0123456789ab")
    assert saved_themes(write(tablet, "\n".join([*themes, added]))) == (*themes, "Ski")


def test_each_file_is_read_by_itself_and_can_be_taken_out_again():
    tablet = new_list("Gala")
    tablet.choose_file("Theme;Notes\r\nCafé;x\r\ngala;y".encode("cp1252"), "a.csv")
    tablet.choose_file(b"Polo", "b.txt")
    tablet.choose_file(b"Zoo, Ski, Surf", "c.txt")
    tablet.tap("Remove b.txt")
    assert saved_themes(tablet) == ("Gala", "Café", "Zoo", "Ski", "Surf")


def test_the_player_chooses_among_a_workbooks_sheets():
    tablet = Tablet("packs/new")
    tablet.choose_file(workbook(A=[["Gala"]], B=[["Cake", 3]], C=[["Zoo"]]), "Party.xlsx")
    assert not tablet.controls("data-primary")
    for name in ("C Zoo", "A Gala", "Add"):
        tablet.tap(name)
    assert saved_themes(tablet) == ("Gala", "Zoo")


@pytest.mark.parametrize(
    ("data", "can_install", "cause"),
    [
        (b"%PDF-1.7", True, "text, CSV or .xlsx"),
        (bytes(range(256)), True, "doesn’t hold text"),
        (b"\n", True, "no themes"),
        (b"Zoo", False, "couldn’t be downloaded"),
    ],
)
def test_a_file_that_cant_be_read_gets_its_cause_and_changes_nothing(data, can_install, cause):
    tablet = new_list("Gala")
    tablet.device.can_install = can_install
    tablet.choose_file(data, "list")
    assert "list wasn’t added." in tablet.text
    assert cause in tablet.text
    assert saved_themes(tablet) == ("Gala",)


def test_every_refusal_of_the_reader_has_its_sentence():
    sources = Path(theme_pack.__file__).parent.glob("*.py")
    codes = {
        node.args[0].value
        for source in sources
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "BadThemePack"
        if isinstance(node.args[0], ast.Constant)
    }
    areas = ("refused", "doubt", "left_out")
    unsaid = {c for c in {*codes, *FAULTS} if not any(has_text(f"packs.{a}.{c}") for a in areas)}
    assert unsaid == {"which_sheet"}, "the page asks that in a dialog of its own"


def test_past_two_thousand_themes_the_first_two_thousand_are_offered():
    looks = [f"Look {n}" for n in range(2003)]
    tablet = new_list("\n".join(looks))
    assert "no room for the rest, from line 2,001 on" in tablet.text
    tablet.tap("Look 0")
    assert tablet.controls("data-primary")[0].name == "Save the first 2,000"
    assert saved_themes(tablet) == tuple(looks[1:2001])


def test_saving_before_a_long_list_was_read_again_loses_nothing_in_silence():
    tablet = new_list("Gala")
    field = tablet.controls("data-input")[1].attributes["data-input"]
    tablet.app.send(field, "\n".join(f"Look {n}" for n in range(2003)))
    tablet.go_on()
    assert own_packs(tablet) == {}
    assert len(saved_themes(tablet)) == 2000


def test_an_unsaved_list_outlasts_a_reload_until_it_is_saved_or_left():
    tablet = write(new_list("Gala\nZoo"), "Ours", field=0).reloaded()
    assert "is waiting here" in Tablet("packs", tablet.device.store).text
    tablet.go_on()
    assert own_packs(tablet) == {"Ours": ("Gala", "Zoo")}
    tablet.tap("Edit")
    tablet = write(tablet, "Ski").reloaded()
    tablet.tap("Back")
    tablet.tap("Leave")
    assert own_packs(tablet) == {"Ours": ("Gala", "Zoo")}
    assert tablet.app.store.names("unfinished") == []


@pytest.mark.parametrize("cause", ["full", "blocked"])
def test_a_pack_that_isnt_stored_is_never_said_to_be_and_can_still_be_played(cause):
    store = FakeStore(room=0)
    store.blocked = cause == "blocked"
    tablet = with_pack("Ours", "Gala", Tablet("packs", store))
    for heard_or_seen in (" ".join(tablet.device.spoken), tablet.text):
        assert "Ours is saved" not in heard_or_seen
        assert "isn’t saved" in heard_or_seen
    assert "Gala" in tablet.text


def test_a_pack_is_saved_in_the_room_that_its_unsaved_list_took():
    tablet = new_list("Gala\nZoo")
    store = tablet.device.store
    # And a little for the pack's version, though far too little for a second copy.
    store.room = sum(map(len, [*store.texts, *store.texts.values()])) + 30
    assert saved_themes(tablet) == ("Gala", "Zoo")
    assert "Our themes is saved." in tablet.device.spoken[-1]
