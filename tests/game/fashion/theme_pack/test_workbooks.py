from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game import BadThemePack
from game.fashion import read_theme_pack
from tests.game.fashion.theme_pack.workbooks import workbook


def refusal(data):
    with pytest.raises(BadThemePack) as raised:
        read_theme_pack(data)
    return raised.value.code


def repacked(data, change):
    result = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(result, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return result.getvalue()


def test_a_form_export_gives_its_answers():
    when = datetime(2026, 11, 2, 18, 4)
    rows = [("Timestamp", "Who", "Idea"), (when, "Ann", "Gala"), (), (when, "Bo", "Beach\nday")]
    assert read_theme_pack(workbook(Answers=rows)) == ("Gala", "Beach day")


def test_a_cell_is_one_theme_whatever_it_holds():
    themes = ("Paris, France", "Rome, Italy", '"Casual" Friday', "a;b", "1984")
    assert read_theme_pack(workbook(One=[[each] for each in (*themes[:-1], 1984.0)])) == themes


def test_the_themes_sheet_is_found_or_asked_for():
    gala, zoo = [["Gala"]], [["Zoo"]]
    assert read_theme_pack(workbook(Empty=[], Two=zoo)) == ("Zoo",)
    assert read_theme_pack(workbook(Notes=gala, Themes=zoo)) == ("Zoo",)
    assert read_theme_pack(workbook(One=gala, Two=[["Theme"], *zoo])) == ("Zoo",)
    assert read_theme_pack(workbook(hidden="One", One=gala, Two=zoo)) == ("Zoo",)
    assert refusal(workbook(One=gala, Two=zoo)) == "which_sheet"
    assert refusal(workbook(One=[])) == "empty"


def test_rows_beyond_a_wrongly_recorded_size_are_read():
    data = workbook(One=[["Gala"], ["Zoo"]])
    wrong = repacked(data, lambda name, content: content.replace(b'"A1:A2"', b'"A1:A1"'))
    assert read_theme_pack(wrong) == ("Gala", "Zoo")


def test_a_small_file_that_unpacks_large_is_refused():
    data = workbook(One=[["Gala"]])
    padded = repacked(data, lambda name, content: content + b" " * 11_000_000 * ("sheet1" in name))
    assert refusal(padded) == "large_workbook"
    assert refusal(workbook(One=[{"XFD": "Gala"}] * 200)) == "large_workbook"


def test_a_damaged_workbook_or_another_archive_is_refused():
    data, letter = workbook(One=[["Gala"]]), BytesIO()
    with ZipFile(letter, "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    assert refusal(data[:-200]) == "damaged_workbook"
    assert refusal(repacked(data, lambda name, content: content[:-9])) == "damaged_workbook"
    assert refusal(letter.getvalue()) == "document"
