import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fashion.dressing.placements import stick_out
from game.fashion.model import Model
from game.fashion.outfit import PlacedCard
from game.fashion.wardrobe import TEMPLATES
from tests.conventions import language
from tests.game.fashion.dressing.outfits import dressed, outfits, quick
from web.plate.drawing import draw_outfit
from web.plate.export import CaptionedOutfit, line_up_svg, outfit_svg
from web.plate.model import breadth, model_art
from web.plate.pictures import template_picture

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
@given(outfits())
def test_a_drawing_is_self_contained_and_its_ids_are_its_own(outfit):
    ids = assert_self_contained(draw_outfit(outfit, prefix="mine"))
    assert all(each.startswith("mine-") for each in ids)


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_flat_sketch_is_self_contained(template):
    (picture,) = template_picture(template).gaps
    assert_self_contained(picture.file(100))


@quick
@given(outfits())
def test_the_model_is_drawn_once_and_whole_and_nothing_that_is_worn_moves_or_clips_it(outfit):
    root = ElementTree.fromstring(draw_outfit(outfit, prefix="a"))
    parents = {child: parent for parent in root.iter() for child in parent}
    (model,) = root.findall(".//*[@class='plate-model']")
    figure = parents[model]
    assert figure.attrib == {"transform": f"scale({breadth(outfit.model)} 1)"}
    assert parents[figure].attrib == {"clip-path": "url(#a-stage)"}
    assert not {"transform", "clip-path"} & set(model.attrib)
    whole = (model_art(outfit.model, hatted=hatted) for hatted in (False, True))
    assert ElementTree.tostring(model[0]) in [
        ElementTree.tostring(ElementTree.fromstring(art)) for art in whole
    ]


def test_things_are_drawn_from_behind_the_model_to_in_front_of_the_clothes():
    outfit = stick_out(stick_out(dressed("tartan", "denim"), "fur", "crown"), "zebra", "wings")
    drawn = re.findall(r'class="plate-(?:window" id="a-)?([\w-]+)', draw_outfit(outfit, prefix="a"))
    order = ["wings-of-zebra", "inside", "model", "blazer", "wide-trousers", "crown-of-fur"]
    assert [each for each in drawn if each in order] == order


def test_tall_hair_is_worn_low_only_under_a_hat():
    outfit = replace(dressed("tartan", "denim"), model=Model(hair="afro"))
    for shape, hatted in (("cap", True), ("corner", True), ("bag", False), ("wings", False)):
        picture = draw_outfit(stick_out(outfit, "fur", shape), prefix="a")
        assert model_art(outfit.model, hatted=hatted) in picture


def test_a_bad_prefix_or_an_unknown_card_is_refused_by_name():
    with pytest.raises(ValueError, match="a b"):
        draw_outfit(SUIT, prefix="a b")
    with pytest.raises(ValueError, match="icon"):
        draw_outfit(replace(SUIT, cards=(PlacedCard("../icon"),)), prefix="a")


def test_a_caption_stays_text():
    theme = '</text><script>"Fish" & chips</script>'
    picture = outfit_svg(CaptionedOutfit(SUIT, theme, "<b>Mia</b>"), language())
    assert "<script" not in picture.svg
    assert f"{theme} <b>Mia</b>" in captions(picture)


@quick
@given(st.text(st.characters(exclude_categories=()), max_size=80))
def test_any_caption_makes_a_readable_file(words):
    assert captions(outfit_svg(CaptionedOutfit(SUIT, words, words, "Won"), language())).endswith(
        "Won"
    )


@pytest.mark.parametrize(
    ("unit", "times"), [("月", 40), ("a", 80), ("กิ", 30), ("🇧🇷", 15), ("👩🏽‍🚀", 10)]
)
def test_a_caption_with_no_spaces_wraps_between_whole_letters(unit, times):
    root = ElementTree.fromstring(
        outfit_svg(CaptionedOutfit(SUIT, unit * times), language()).svg.encode()
    )
    lines = [each for each in root.iter("{http://www.w3.org/2000/svg}text") if unit in each.text]
    assert len(lines) > 1
    assert sum(line.text.count(unit) for line in lines) == times
    assert all(line.text.replace(unit, "") == "" for line in lines)
    assert min(float(line.get("font-size")) for line in lines) >= 28


@pytest.mark.parametrize("count", [1, 7, 36])
def test_a_line_up_holds_every_look_and_fits_an_ipads_canvas(count):
    picture = line_up_svg(
        [CaptionedOutfit(SUIT, f"Look {n}.") for n in range(count)], "Friday", language()
    )
    assert_self_contained(picture.svg)
    assert re.findall(r"Look (\d+)\.", captions(picture)) == [str(n) for n in range(count)]
    assert picture.width * picture.height < 4096 * 4096


def test_a_right_to_left_caption_keeps_its_own_direction():
    assert ">\u2068حفلة!\u2069</text>" in outfit_svg(CaptionedOutfit(SUIT, "حفلة!"), language()).svg
