"""A list far longer than a pack keeps only its start in the box, and is never cut in silence."""

import json

import pytest

from tests.fake_device import Tablet
from tests.web.pages.packs.stored import own_packs
from web.pages.packs.form import PackForm, ThemeList, first_without_room

LOOKS = [f"Look at {n} hats" for n in range(40_000)]
FORMS = {
    "lines": "\n".join(LOOKS),
    "old Mac lines": "\r".join(LOOKS),
    "spaced lines": "\r\n\r\n".join(LOOKS),
    "one line": ", ".join(LOOKS),
    "a table": "Theme,Votes,By\n" + "".join(f"{each},1,Ann\n" for each in LOOKS),
    "JSON": json.dumps({"themes": LOOKS}),
    "JSON records": json.dumps([{"theme": each, "by": "A, [b]"} for each in LOOKS], indent=1),
    "JSON lines": "\n".join(json.dumps({"theme": each}) for each in LOOKS),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_start_that_fills_a_pack_is_all_that_is_read_and_the_rest_is_kept(form):
    listed = ThemeList(FORMS[form]).cut_to_size()
    (reading,) = PackForm("", (listed,)).read(frozenset())
    assert (reading.themes, reading.doubt) == (tuple(LOOKS[:2000]), None)
    assert first_without_room(reading).text == LOOKS[2000]
    assert len(listed.text) < len(FORMS[form]) / 5
    assert listed.rest.after(listed.text) == FORMS[form]


def test_a_saved_theme_keeps_its_place_under_any_paste():
    saved = frozenset({"Gala"})
    listed = ThemeList(FORMS["lines"] + "\nGala").cut_to_size(saved)
    assert PackForm("", (listed,)).read(saved)[0].themes == (*LOOKS[:1999], "Gala")


def test_room_that_is_made_in_the_box_is_filled_from_the_rest_even_after_a_reload():
    tablet = Tablet("packs/new")
    tablet.app.send(tablet.controls("data-input")[1].attributes["data-input"], FORMS["lines"])
    assert "The list goes on" in tablet.text
    assert len(tablet.device.page) < 200_000
    box = tablet.controls("data-input")[1].attributes["data-input"]
    tablet.app.send(box, "\n".join(LOOKS[1000:2200]))
    tablet = tablet.reloaded()
    tablet.tap("Read the rest")
    tablet.tap("Save the first 2,000")
    assert own_packs(tablet) == {"Our themes": tuple(LOOKS[1000:3000])}


@pytest.mark.parametrize(
    ("answer", "themes"), [("Read the rest", ("Gala", "Zoo")), ("Leave the rest out", ("Gala",))]
)
def test_where_the_start_does_not_fill_a_pack_save_asks_about_the_rest(answer, themes):
    tablet = Tablet("packs/new")
    tablet.choose_file(b"Gala\n" * 3000 + b"Zoo", "a.txt")
    tablet.go_on()
    assert "we stopped at line 2,200" in tablet.text
    tablet.tap(answer)
    assert own_packs(tablet) == {"a": themes}
