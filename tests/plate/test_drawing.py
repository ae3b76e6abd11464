import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion.outfit import PlacedCard
from game.fashion.wardrobe import TEMPLATES
from tests.plate.outfits import dressed, outfits, quick
from web.plate.drawing import draw_outfit
from web.plate.export import Look, line_up_svg, outfit_svg
from web.plate.pictures import template_picture
from web.plate.stage import id_of, transform_of

SUIT = dressed("tartan", "denim", "fur")


def assert_self_contained(svg):
    ids = [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]
    assert len(set(ids)) == len(ids)
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{each}" for each in ids}
    return ids


def captions(picture):
    texts = ElementTree.fromstring(picture.svg.encode()).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(element.text for element in texts)


@quick
@given(outfits)
def test_a_drawing_is_self_contained_and_its_ids_are_its_own(outfit):
    ids = assert_self_contained(draw_outfit(outfit, prefix="mine", editing=True))
    assert all(each.startswith("mine-") for each in ids)


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_flat_sketch_is_self_contained(template):
    assert_self_contained(template_picture(template))


@quick
@given(outfits)
def test_a_transform_alone_positions_each_piece(outfit):
    root = ElementTree.fromstring(draw_outfit(outfit, prefix="a", editing=True))
    drawn = {(e.get("data-piece"), e.get("transform")) for e in root.iterfind(".//*[@data-piece]")}
    assert drawn == {(id_of(p), transform_of(p)) for p in outfit.cards + outfit.templates}


def test_moving_a_card_leaves_the_heavy_parts_still():
    moved = replace(SUIT, cards=tuple(replace(placed, x=9) for placed in SUIT.cards))
    before, after = (
        re.findall(r'data-still="([^"]+)"', draw_outfit(each, prefix="a")) for each in (SUIT, moved)
    )
    assert before == after
    assert len(set(before)) == len(before) > len(SUIT.cards)


def test_board_edges_show_only_while_editing():
    assert "plate-edge" in draw_outfit(SUIT, prefix="a", editing=True)
    assert "plate-edge" not in draw_outfit(SUIT, prefix="a")


def test_a_bad_prefix_or_an_unknown_card_is_refused_by_name():
    with pytest.raises(ValueError, match="a b"):
        draw_outfit(SUIT, prefix="a b")
    with pytest.raises(ValueError, match="icon"):
        draw_outfit(replace(SUIT, cards=(PlacedCard("../icon"),)), prefix="a")


def test_a_caption_stays_text():
    theme = '</text><script>"Fish" & chips</script>'
    picture = outfit_svg(Look(SUIT, theme, "<b>Mia</b>"))
    assert "<script" not in picture.svg
    assert f"{theme} <b>Mia</b>" in captions(picture)


@quick
@given(st.text(st.characters(exclude_categories=()), max_size=80))
def test_any_caption_makes_a_readable_file(words):
    assert captions(outfit_svg(Look(SUIT, words, words, "Won"))).endswith("Won")


@pytest.mark.parametrize("count", [1, 7, 36])
def test_a_line_up_holds_every_look_and_fits_an_ipads_canvas(count):
    picture = line_up_svg([Look(SUIT, f"Look {n}.") for n in range(count)], "Friday")
    assert_self_contained(picture.svg)
    assert re.findall(r"Look (\d+)\.", captions(picture)) == [str(n) for n in range(count)]
    assert picture.width * picture.height < 4096 * 4096
