"""Every art file keeps the format in docs/art.md, and fits the model."""

import re
from xml.etree import ElementTree

import pytest

from game.fashion.dressing.outlines import BODY, CARD, box_of, hole_of, shape_of
from game.fashion.dressing.plane import Box, bounds, flattened
from game.fashion.dressing.stage import HEIGHT, LEFT, TOP, area_of, share
from game.fashion.model import BUILDS, GLASSES, HAIRS, SHOES, Model
from game.fashion.wardrobe import ACCESSORIES, BOTTOMS, CARDS, TEMPLATES, TOPS
from tests.web.plate.shipped_themes import THEMES
from web.plate.art import garment_art
from web.plate.backdrops import PLAIN_STAGE, themes_by_backdrop
from web.plate.model import breadth
from web.plate.pictograms import art_id
from web.plate.words import card_description, card_name, template_description, template_name
from web.ui.drawings import ART

SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
PAINTS = {"pattern", "linearGradient", "radialGradient", "stop"}
ELEMENTS = SHAPES | PAINTS | {"svg", "title", "defs", "g", "use", "clipPath"}
PARTS = [
    *("body", "head", "headscarf"),
    *(f"hair-{hair}" for hair in HAIRS),
    *(f"glasses-{glasses}" for glasses in GLASSES if glasses != "none"),
    *(f"shoes-{shoes}" for shoes in SHOES),
]
FOLDERS = {
    "patterns": CARDS,
    "templates": TEMPLATES,
    "accessories": ACCESSORIES,
    "model": PARTS,
    "backdrops": [*themes_by_backdrop(), PLAIN_STAGE],
    "themes": [art_id(theme) for theme in THEMES],
}
FILES = [f"{folder}/{name}" for folder, names in FOLDERS.items() for name in names]


def source_of(name):
    return (ART / f"{name}.svg").read_text(encoding="utf-8")


def layers_of(name):
    return {each.get("id") for each in ElementTree.fromstring(source_of(name)).findall(f"{SVG}g")}


def drawn_body():
    return area_of(
        flattened(re.search(r'id="body">\s*<path d="([^"]+)', source_of("model/body"))[1])
    )


def test_there_is_one_file_for_each_id_and_no_other():
    found = [path for folder in FOLDERS for path in (ART / folder).iterdir()]
    assert {path.relative_to(ART).as_posix() for path in found} == {f"{f}.svg" for f in FILES}


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_plain_self_contained_vector_art(name):
    source = source_of(name)
    elements = list(ElementTree.fromstring(source).iter())
    assert elements[0].tag == f"{SVG}svg"
    assert {element.tag.removeprefix(SVG) for element in elements} <= ELEMENTS
    attributes = [pair for element in elements for pair in element.attrib.items()]
    assert not [key for key, _ in attributes if re.match(r"style|class|mask|filter|on|\{", key)]
    ids = [value for key, value in attributes if key == "id"]
    assert len(set(ids)) == len(ids)
    # Spelled exactly so, because the drawing finds them by plain search.
    assert re.findall(r' id="([^"]*)"', source) == ids
    references = re.findall(r"""(?:href=["']|url\()([^"')]*)""", source)
    assert set(references) <= {f"#{each}" for each in ids}
    assert "href='" not in source
    assert len(elements) < 500, "a card of many loose shapes makes dragging stutter"


@pytest.mark.parametrize("card", CARDS)
def test_a_pattern_is_the_size_of_a_card(card):
    root = ElementTree.parse(ART / "patterns" / f"{card}.svg").getroot()
    assert root.get("viewBox") == "0 0 380 460"


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_garment_reaches_the_waist_and_fits_one_card(template):
    left, top, right, hem = box_of(template)
    assert CARD.left < left < right < CARD.right
    if template in TOPS:
        assert -340 < top < -1 <= hem <= 0
    else:
        assert 0 <= top <= 1 < hem < 460


@pytest.mark.parametrize("name", TEMPLATES + ACCESSORIES)
def test_a_garment_or_accessory_is_only_a_window_with_its_tailoring(name):
    folder = "templates" if name in TEMPLATES else "accessories"
    assert layers_of(f"{folder}/{name}") - {"inside"} == {"shading", "seams"}
    assert all("<path" in art for art in (garment_art(name).shading, garment_art(name).seams))


@pytest.mark.parametrize("name", TEMPLATES + ACCESSORIES)
def test_it_stays_on_the_stage_on_the_broadest_model(name):
    left, top, right, bottom = box_of(name)
    assert max(-left, right) * max(breadth(Model(build=build)) for build in BUILDS) <= -LEFT
    assert TOP <= top < bottom <= TOP + HEIGHT


@pytest.mark.parametrize("accessory", ACCESSORIES)
def test_its_card_fills_an_accessory(accessory):
    shape = shape_of(accessory)
    left, top, right, bottom = bounds(map(shape.card.inverse().lay, shape.outline))
    assert CARD.left <= left < right <= CARD.right
    assert CARD.top <= top < bottom <= CARD.bottom


SLEEVES = (Box(-190, -225, -56, -75), Box(56, -225, 150, -60))
FLANKS = (Box(-52, -170, -34, -50), Box(34, -170, 52, -5))
COVERS = {
    **{bottom: (Box(-110, 5, 120, box_of(bottom).bottom - 25),) for bottom in BOTTOMS},
    **dict.fromkeys(TOPS, FLANKS),
    **dict.fromkeys(("blazer", "hoodie", "cape"), FLANKS + SLEEVES),
    "boots": (Box(-110, 325, 120, 520),),
}


@pytest.mark.parametrize("name", COVERS)
def test_no_sliver_of_the_model_shows_beside_what_it_wears(name):
    for box in COVERS[name]:
        assert share(area_of(hole_of(name)), drawn_body() & area_of((box.corners,))) == 1


@pytest.mark.parametrize(
    ("inner", "outer", "parts"),
    [
        ("t-shirt", "blazer", FLANKS + SLEEVES),
        ("hoodie", "blazer", FLANKS + SLEEVES),
        ("boots", "mermaid-skirt", (Box(-110, 280, 120, 420),)),
        ("boots", "wide-trousers", (Box(-110, 280, 120, 420),)),
        ("hoodie", "t-shirt", (Box(-62, -130, 62, -15),)),
    ],
)
def test_no_sliver_of_one_layer_shows_beside_the_next(inner, outer, parts):
    for box in parts:
        under = area_of(hole_of(inner)) & area_of((box.corners,))
        assert share(area_of(hole_of(outer)), under) > 0.98


def test_the_rules_outline_of_the_body_is_near_the_drawn_one():
    drawn, measured = drawn_body(), 0
    for part in BODY[1:]:
        measured |= area_of((part,))
    assert share(drawn, measured) > 0.85 < share(measured, drawn)


@pytest.mark.parametrize("name", ["headscarf", *(f"hair-{hair}" for hair in HAIRS)])
def test_hair_has_only_layers_that_are_drawn(name):
    heights = {f"{height}-{side}" for height in ("tall", "hatted") for side in ("behind", "front")}
    assert set() < layers_of(f"model/{name}") <= heights | {"behind", "front", "loose"}


def test_every_piece_has_a_name_and_a_description_of_its_own():
    words = [say(card) for card in CARDS for say in (card_name, card_description)]
    words += [say(each) for each in TEMPLATES for say in (template_name, template_description)]
    assert len(set(words)) == len(words)
